//! Requests and their right answers.

use dicechess_fixture_gen::{MOST_UNITS, tags};
use dicechess_protocol::{self as protocol, Answer, Op, Order, Request};
use oracle_harness::{Engine, Protocol};
use oracle_wire::difference::Difference;
use serde_json::{Value, json};

#[derive(Clone)]
pub struct DiceChess;

pub(super) fn order(ordered: bool) -> Order {
    if ordered { Order::Canonical } else { Order::Any }
}

pub(super) fn first_dfen(request: &Request) -> Option<&str> {
    request.queries().first()?.dfen()
}

impl Protocol for DiceChess {
    const NAME: &str = "dicechess";
    const TITLE: &str = "Dice Chess";
    const COMPUTED_TAGS: &[&str] = &tags::COMPUTED;
    const MOST_UNITS: u64 = MOST_UNITS;
    type Request = Request;
    type Answer = Answer;

    fn ops() -> Vec<&'static str> {
        Op::ALL.iter().map(|op| op.name()).collect()
    }

    fn op(request: &Request) -> &'static str {
        request.op().name()
    }

    fn published_files() -> Vec<(&'static str, &'static str)> {
        dicechess_fixtures::files().collect()
    }

    fn deep_files() -> Vec<(&'static str, &'static str)> {
        dicechess_fixtures::deep().collect()
    }

    fn answer(engine: Engine, request: &Request) -> Answer {
        match engine {
            Engine::Reference => protocol::Engine::Reference.answer(request),
            Engine::Optimized => protocol::Engine::Optimized.answer(request),
        }
    }

    fn answer_line<A: serde::Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
        protocol::answer_line(line, answer)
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

    fn compare(request: &Request, expect: &Answer, actual: &Value, ordered: bool) -> Vec<Difference> {
        protocol::compare(request, expect, actual, order(ordered))
    }

    /// A digest has a second hash.
    fn has_unordered_part(request: &Request, expect: &Answer) -> bool {
        !Order::Any.hides(request, expect)
    }

    fn cost(request: &Request, cap: u64) -> Option<u64> {
        request.units(cap)
    }
}
