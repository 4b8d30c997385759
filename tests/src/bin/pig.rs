//! The whole command for a game that it has never heard of: a turn of Pig, in which the rolls add up unless one of
//! them is a 1. Start here to add a game.

use std::process::ExitCode;

use oracle_arena::{Arena, End, Entrant, Lineup, Player, Random, Spec, Termination};
use oracle_fixture_gen::Source;
use oracle_harness::terminal::say;
use oracle_harness::{
    Case, Conclusion, Engine, Fault, Faulty, Followed, Fresh, Greeting, Protocol, Row, Rule, Scored, Suite,
    Words,
};
use oracle_wire::difference::{Description, only_keys};
use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

fn main() -> ExitCode {
    let games = [dicechess_oracle::register::<Pig, _>(run)];
    dicechess_oracle::run_with(&games, &Vec::from_iter(std::env::args_os().skip(1))).into()
}

#[derive(clap::Subcommand)]
enum Command {
    /// Score some rolls
    Score { rolls: Vec<u64> },
}

fn run(Command::Score { rolls }: Command) -> anyhow::Result<Conclusion> {
    say(&Pig::answer(Engine::Optimized, &Turn::Score { rolls }).to_string())?;
    Ok(Conclusion::Success)
}

#[derive(Clone)]
struct Pig;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "op", rename_all = "lowercase")]
enum Turn {
    Score { rolls: Vec<u64> },
}

impl oracle_wire::Request for Turn {
    const GAME: Option<&str> = Some("pig");
}

impl Protocol for Pig {
    const NAME: &str = "pig";
    const TITLE: &str = "Pig";

    type Request = Turn;
    type Answer = Value;

    fn ops() -> Vec<&'static str> {
        vec!["hello", "score"]
    }

    fn op(_: &Turn) -> &'static str {
        "score"
    }

    fn published_files() -> Vec<(&'static str, &'static str)> {
        let files = Suite::<Pig> { cases: Pig::seeded("turns", 0), seed: None }.to_files(Pig::TITLE);
        files.into_iter().map(|(name, text)| (&*name.leak(), &*text.leak())).collect()
    }

    fn answer(engine: Engine, Turn::Score { rolls }: &Turn) -> Value {
        // The optimized engine has a bug, far from any drawn turn.
        let counted = rolls.iter().take(if engine == Engine::Optimized { 50 } else { usize::MAX });
        json!({ "score": if rolls.contains(&1) { 0 } else { counted.sum::<u64>() } })
    }
}

impl Greeting for Pig {
    type Abilities = ();

    fn abilities(_: &Value) -> Result<(), String> {
        Ok(())
    }
}

impl Scored for Pig {
    const SCORECARD: &[Rule] = &[Rule::of_play("scoring", 1, &["score"])];

    type Part = ();

    fn rule_of(_: &Turn) -> Option<&'static str> {
        Some("scoring")
    }

    fn suspects(_: &Case<Pig>, _: &Value) -> Vec<Vec<&'static str>> {
        vec![vec!["scoring"]]
    }
}

impl Followed for Pig {}

impl Faulty for Pig {
    fn catalogue() -> &'static [Row] {
        const EXAMPLE: &str = r#"{"op":"score","rolls":[1]}"#;
        &[Row {
            name: "one-counts",
            section: 1,
            rules: &["scoring"],
            summary: "A 1 is added too.",
            hint: "Score nothing.",
            example: EXAMPLE,
            ..Row::BLANK
        }]
    }

    fn faulty_answer(turn @ Turn::Score { rolls }: &Turn, faults: &[Fault]) -> (Value, Vec<Fault>) {
        let sum = json!({ "score": rolls.iter().sum::<u64>() });
        let consulted = Vec::from_iter(rolls.contains(&1).then_some(Fault(0)));
        (if faults.is_empty() { Pig::answer(Engine::Reference, turn) } else { sum }, consulted)
    }

    fn normalised(_: &Turn, answer: &Value, _: bool) -> Value {
        only_keys(answer, &["score"])
    }
}

impl Words for Pig {
    const POSITION_KEY: &str = "rolls";
    const PROTOCOL_SECTION: u8 = 2;

    type Kind = &'static str;

    fn describe(case: &Case<Pig>, actual: &Value, _: bool, _: Option<&Value>) -> Description<&'static str> {
        Description::new(
            "the score is wrong",
            1,
            [format!("{}, not {}", actual["score"], case.expect["score"])],
        )
    }

    fn position(Turn::Score { rolls }: &Turn) -> Option<String> {
        Some(format!("{rolls:?}"))
    }
}

impl Fresh for Pig {
    fn draw_case(seed: u64, number: u64, _: &[&str], _: &dyn Fn(&Turn) -> bool) -> Vec<Turn> {
        vec![Turn::Score {
            rolls: (0..4).map(|place| 1 + (seed + 37 * number) / 6_u64.pow(place) % 6).collect(),
        }]
    }

    fn simpler(Turn::Score { rolls }: &Turn) -> Vec<Turn> {
        (0..rolls.len())
            .map(|gone| Turn::Score { rolls: [&rolls[..gone], &rolls[gone + 1..]].concat() })
            .collect()
    }
}

impl Source for Pig {
    fn seeded_topics() -> Vec<&'static str> {
        vec!["turns"]
    }

    fn seeded(topic: &str, seed: u64) -> Vec<Case<Pig>> {
        (1..=40).map(|number| Pig::draft(topic, &[], "Four rolls.", Pig::fresh(seed, number))).collect()
    }
}

#[derive(clap::Args)]
struct NoOptions {}

/// Each player says how often to roll in one turn, and the higher score wins. A game is the scores so far.
impl Arena for Pig {
    const KINDS: &[&str] = &["roll"];
    const PLAYERS: &str = "roll, with :times=N";
    const DEFAULT_PLAYERS: [&str; 2] = ["roll", "roll"];
    const MOVE_KEY: &str = "times";

    type Options = NoOptions;
    type Setup = ();
    type Game = Vec<u64>;
    type Luck = [Vec<u64>; 2];

    fn setup(_: &NoOptions, _: &Lineup<Pig>) -> anyhow::Result<()> {
        Ok(())
    }

    fn rules_in_words((): &()) -> String {
        "rules: one turn each".to_owned()
    }

    fn entrant(spec: &Spec, _: &NoOptions, (): &()) -> anyhow::Result<Entrant<Vec<u64>>> {
        let times = spec.limits(&["times=N"])?.count("times", 99)?.unwrap_or(3);
        Ok(Entrant::new(format!("roll:times={times}"), move || Roller(times)))
    }

    fn begin((): &(), mut random: Random) -> (Vec<u64>, Self::Luck) {
        (Vec::new(), [(); 2].map(|()| (0..20).map(|_| random.random_range(1..=6)).collect()))
    }

    fn request((): &(), scores: &Vec<u64>, (): &()) -> Value {
        json!({ "scores": scores })
    }

    fn play(scores: &mut Vec<u64>, rolls: &mut Self::Luck, text: &str) -> Result<(), String> {
        let rolls =
            text.parse().ok().and_then(|times| rolls[scores.len()].get(..times)).ok_or("at most 20 rolls")?;
        scores
            .extend(Pig::answer(Engine::Optimized, &Turn::Score { rolls: rolls.to_vec() })["score"].as_u64());
        Ok(())
    }

    fn end(scores: &Vec<u64>) -> Option<End> {
        let &[first, second] = &scores[..] else { return None };
        let winner = (first != second).then_some(usize::from(second > first));
        Some(End { termination: Termination::Decided, winner, reason: format!("{first} to {second}") })
    }

    fn moves(scores: &Vec<u64>) -> Value {
        json!({ "scores": scores })
    }
}

struct Roller(u32);

impl Player<Vec<u64>> for Roller {
    fn choose(&mut self, _: &Vec<u64>, _: &mut Random) -> anyhow::Result<String> {
        Ok(self.0.to_string())
    }
}
