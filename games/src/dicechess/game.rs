//! Dice Chess for the harness.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use dicechess_explain::kind::Kind;
use dicechess_explain::{board, difference};
use dicechess_faulty as faulty;
use dicechess_fixture_gen::dicechess::case::{Case, is_checkable_by_eye, piece_count};
use dicechess_fixture_gen::dicechess::questions::with_budget;
use dicechess_fixture_gen::dicechess::setup::Setup;
use dicechess_fixture_gen::dicechess::{MOST_UNITS, fresh, tags};
use dicechess_optimized::Position;
use dicechess_protocol::{self as protocol, Answer, Op, Order, Request};
use oracle_harness::{Engine, Fault, FaultEntry, Game, Skip};
use oracle_wire::difference::{Description, Difference};
use serde_json::{Value, json};

use super::hello::Abilities;
use super::{house_rules, normalise, rules_met, simpler};
use crate::Served;

#[derive(Clone)]
pub struct DiceChess;

fn order(ordered: bool) -> Order {
    if ordered { Order::Canonical } else { Order::Any }
}

fn first_dfen(request: &Request) -> Option<&str> {
    request.queries().first()?.dfen()
}

impl Served for DiceChess {
    fn answer_line<A: serde::Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
        protocol::answer_line(line, answer)
    }

    fn served_answer(request: &Request, faults: &[Fault]) -> Value {
        faulty::served_answer(request, faults.iter().map(|fault| faulty::Fault::ALL[fault.0]).collect())
    }

    /// A digest has a second hash.
    fn has_unordered_part(request: &Request, expect: &Answer) -> bool {
        !Order::Any.hides(request, expect)
    }
}

impl Game for DiceChess {
    const TITLE: &str = "Dice Chess";
    const POSITION_KEY: &str = "dfen";
    const PROTOCOL_SECTION: u8 = 10;
    const COMPUTED_TAGS: &[&str] = &tags::COMPUTED;
    const RULES: &[&str] = &rules_met::RULES;
    const MOST_UNITS: u64 = MOST_UNITS;
    const ALTERNATIVES: &[(&str, &str)] = &[("successors", "turn_states")];

    type Request = Request;
    type Answer = Answer;
    type Abilities = Abilities;
    type Kind = Kind;

    fn ops() -> Vec<&'static str> {
        Op::ALL.iter().map(|op| op.name()).collect()
    }

    fn op(request: &Request) -> &'static str {
        request.op().name()
    }

    fn published_files() -> Vec<(&'static str, &'static str)> {
        dicechess_fixtures::files().collect()
    }

    fn abilities(hello: &Value) -> Result<Abilities, String> {
        Abilities::from_json(hello)
    }

    fn empty_hello() -> Value {
        json!({ "protocol": 1, "name": "", "ops": [], "ordered": false, "budgets": false })
    }

    fn skip(abilities: &Abilities, request: &Request, expect: &Answer) -> Option<Skip> {
        abilities.skip(request, expect)
    }

    fn answer(engine: Engine, request: &Request) -> Answer {
        match engine {
            Engine::Reference => protocol::Engine::Reference.answer(request),
            Engine::Optimized => protocol::Engine::Optimized.answer(request),
        }
    }

    fn refusal(answer: &Answer) -> Option<(String, String)> {
        Some((json!(answer.error?).as_str()?.to_owned(), answer.message.clone().unwrap_or_default()))
    }

    fn has_no_one_answer(request: &Request) -> Option<&'static str> {
        let is_pruned = matches!(request, Request::Search { depth: 2.., budget: Some(2..), .. });
        is_pruned.then_some("each search counts its own work")
    }

    fn abridged(answer: Answer) -> Answer {
        answer.abridged()
    }

    fn has_tag(tag: &str, request: &Request, answer: &Answer) -> bool {
        tags::applies(tag, request, answer)
    }

    fn rules_met(request: &Request) -> Vec<&'static str> {
        rules_met::rules_met(request)
    }

    fn catalogue() -> &'static [FaultEntry] {
        static ENTRIES: LazyLock<Vec<FaultEntry>> = LazyLock::new(|| {
            let entry = |fault: &faulty::Fault| FaultEntry {
                name: fault.name(),
                section: fault.section(),
                summary: fault.summary(),
                hint: fault.hint(),
                is_stateful: fault.is_stateful(),
            };
            faulty::Fault::ALL.iter().map(entry).collect()
        });
        &ENTRIES
    }

    fn faulty_answer(request: &Request, faults: &[Fault]) -> (Value, Vec<Fault>) {
        let switches = faults.iter().map(|fault| faulty::Fault::ALL[fault.0]).collect();
        let (answer, consulted) = faulty::answer_in_proportion(request, switches);
        (answer, consulted.iter().map(|fault| Fault(fault as usize)).collect())
    }

    fn stale_faults(previous: &Request, request: &Request) -> Vec<Fault> {
        faulty::stale_faults(previous, request).iter().map(|fault| Fault(fault as usize)).collect()
    }

    fn compare(request: &Request, expect: &Answer, actual: &Value, ordered: bool) -> Vec<Difference> {
        let plain = |protocol::Difference { query, key, expected, actual, .. }| Difference {
            query,
            key,
            expected,
            actual,
        };
        protocol::compare(request, expect, actual, order(ordered)).into_iter().map(plain).collect()
    }

    fn compare_unordered_under(
        rules: &[Fault],
        request: &Request,
        expect: &Answer,
        actual: &Value,
    ) -> Vec<Difference> {
        // Under a budget, a capture hangs on order, so `shared_budget` needs no such care.
        let mut differences = Self::compare(request, expect, actual, false);
        if let Some(is_right) =
            house_rules::is_a_capture(request, expect, actual, |asked| Self::faulty_answer(asked, rules).0)
        {
            differences.retain(|found| found.key != "path");
            differences.extend((!is_right).then(|| Difference::at("path", &expect.to_json(), actual)));
        }
        differences
    }

    fn skip_unordered_under(rules: &[Fault], request: &Request) -> Option<Skip> {
        house_rules::skip(request, |asked| Self::faulty_answer(asked, rules).0)
    }

    fn normalised(request: &Request, answer: &Value, ordered: bool) -> Value {
        normalise::normalised(request, answer, ordered)
    }

    /// A port that runs out too soon is asked what it counts.
    fn follow_up(request: &Request, differences: &[Difference]) -> Option<Request> {
        let ran_out = |found: &Difference| found.key == "status" && found.actual == Some(json!("incomplete"));
        // Large enough for any miscount, and small enough for a port with 32-bit integers.
        differences.iter().any(ran_out).then(|| with_budget(request, 1_000_000_000))
    }

    fn describe(case: &Case, actual: &Value, ordered: bool, follow_up: Option<&Value>) -> Description<Kind> {
        difference::describe(&case.request, &case.expect, actual, order(ordered), follow_up)
            // The specification allows this capture, and the house rules do not.
            .or_else(|| {
                difference::describe(&case.request, &case.expect, actual, Order::Canonical, follow_up)
            })
            .expect("the answer is wrong")
    }

    fn is_fundamental(kind: &Kind) -> bool {
        kind.mismatch.is_about_turns()
    }

    fn position(request: &Request) -> Option<String> {
        Some(first_dfen(request)?.parse::<Position>().ok()?.to_string())
    }

    fn draw(position: &str) -> Vec<String> {
        position.parse().as_ref().map(board::draw).unwrap_or_default()
    }

    fn cost(request: &Request, cap: u64) -> Option<u64> {
        request.units(cap)
    }

    fn is_direct(request: &Request) -> bool {
        matches!(request.op(), Op::Parse | Op::TurnPaths | Op::TurnStates | Op::PlayTurn | Op::Successors)
            && request.budget().is_none()
    }

    fn reading_effort(case: &Case) -> impl Ord + Send + use<> {
        let units = case.request.units(MOST_UNITS).unwrap_or(u64::MAX);
        (!is_checkable_by_eye(case), units.max(1).ilog(8), piece_count(&case.request), units)
    }

    fn draw_case(seed: u64, number: u64, ops: &[&str], wants: &dyn Fn(&Request) -> bool) -> Vec<Request> {
        fresh::case(seed, number, &|op| ops.contains(&op), wants)
    }

    fn simpler(request: &Request) -> Vec<Request> {
        simpler::simpler(request)
    }

    /// The kinds of piece that are left, and whether there are a budget, targets and rights.
    fn signature(request: &Request, broke_down: bool) -> Value {
        let board = first_dfen(request).and_then(Setup::parse).filter(|_| !broke_down).map(|setup| {
            // With one piece or none, which piece it is rarely matters.
            let pieces = setup.board.iter().flatten().filter(|_| setup.piece_count() > 1);
            let kinds: BTreeSet<u8> = pieces.map(u8::to_ascii_uppercase).collect();
            (kinds, !setup.targets.is_empty(), setup.rights.contains(&true))
        });
        json!([request.budget().is_some(), board])
    }
}
