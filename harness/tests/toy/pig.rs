//! A turn of the dice game Pig: the rolls add up, unless one of them is a 1.

use oracle_harness::{Case, Engine, Fault, FaultEntry, Game, Suite};
use oracle_wire::difference::{Description, only_keys};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Clone)]
pub struct Pig;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "op", rename = "score")]
pub struct Turn {
    pub rolls: Vec<u64>,
}

impl oracle_wire::Request for Turn {}

impl Game for Pig {
    const TITLE: &str = "Pig";
    const POSITION_KEY: &str = "rolls";
    const PROTOCOL_SECTION: u8 = 2;
    type Request = Turn;
    type Answer = Value;
    type Abilities = ();
    type Kind = &'static str;

    fn ops() -> Vec<&'static str> {
        vec!["hello", "score"]
    }
    fn op(_: &Turn) -> &'static str {
        "score"
    }
    fn published_files() -> Vec<(&'static str, &'static str)> {
        let case = |turn| Case::<Pig>::new(Turn::clone(&turn), Pig::answer(Engine::Reference, &turn));
        let files =
            Suite::<Pig> { cases: (1..=40).map(|number| case(Pig::fresh(0, number))).collect(), seed: None };
        files.to_files(Pig::TITLE).into_iter().map(|(name, text)| (&*name.leak(), &*text.leak())).collect()
    }
    fn abilities(_: &Value) -> Result<(), String> {
        Ok(())
    }
    fn answer(engine: Engine, Turn { rolls }: &Turn) -> Value {
        // The optimized engine has a bug, far from any drawn turn.
        let counted = rolls.iter().take(if engine == Engine::Optimized { 50 } else { usize::MAX });
        json!({ "score": if rolls.contains(&1) { 0 } else { counted.sum::<u64>() } })
    }
    fn catalogue() -> &'static [FaultEntry] {
        &[FaultEntry {
            name: "one-counts",
            section: 1,
            summary: "A 1 is added too.",
            hint: "Score nothing.",
            is_stateful: false,
        }]
    }
    fn faulty_answer(turn: &Turn, faults: &[Fault]) -> (Value, Vec<Fault>) {
        let sum = json!({ "score": turn.rolls.iter().sum::<u64>() });
        let consulted = Vec::from_iter(turn.rolls.contains(&1).then_some(Fault(0)));
        (if faults.is_empty() { Pig::answer(Engine::Reference, turn) } else { sum }, consulted)
    }
    fn normalised(_: &Turn, answer: &Value, _: bool) -> Value {
        only_keys(answer, &["score"])
    }
    fn describe(case: &Case<Pig>, actual: &Value, _: bool, _: Option<&Value>) -> Description<&'static str> {
        Description::new(
            "the score is wrong",
            1,
            [format!("{}, not {}", actual["score"], case.expect["score"])],
        )
    }
    fn position(turn: &Turn) -> Option<String> {
        Some(format!("{:?}", turn.rolls))
    }
    fn draw_case(seed: u64, number: u64, _: &[&str], _: &dyn Fn(&Turn) -> bool) -> Vec<Turn> {
        vec![Turn { rolls: (0..4).map(|place| 1 + (seed + 37 * number) / 6_u64.pow(place) % 6).collect() }]
    }
    fn simpler(Turn { rolls }: &Turn) -> Vec<Turn> {
        (0..rolls.len()).map(|gone| Turn { rolls: [&rolls[..gone], &rolls[gone + 1..]].concat() }).collect()
    }
}
