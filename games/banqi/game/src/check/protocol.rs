//! Requests and their right answers.

use banqi_fixture_gen::{MOST_POSITIONS, tags};
use banqi_protocol::{self as protocol, Answer, Op, Request};
use oracle_harness::{Engine, Protocol};
use oracle_wire::difference::Difference;
use serde_json::Value;

#[derive(Clone)]
pub struct Banqi;

/// How many squares are occupied, and how many actions are played.
pub(super) fn extent(request: &Request) -> (usize, usize) {
    let board = request.bfen().and_then(|bfen| bfen.split(' ').next()).unwrap_or_default();
    (
        board.chars().filter(char::is_ascii_alphabetic).count(),
        request.game().map_or(0, |game| game.words().count()),
    )
}

impl Protocol for Banqi {
    const NAME: &str = "banqi";
    const TITLE: &str = "Banqi";
    const COMPUTED_TAGS: &[&str] = &tags::COMPUTED;
    const MOST_UNITS: u64 = MOST_POSITIONS;
    type Request = Request;
    type Answer = Answer;

    fn ops() -> Vec<&'static str> {
        Op::ALL.iter().map(|op| op.name()).collect()
    }

    fn op(request: &Request) -> &'static str {
        request.op().name()
    }

    fn published_files() -> Vec<(&'static str, &'static str)> {
        dicechess_fixtures::banqi().collect()
    }

    fn deep_files() -> Vec<(&'static str, &'static str)> {
        dicechess_fixtures::banqi_deep().collect()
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

    fn abridged(mut answer: Answer) -> Answer {
        answer.message = None;
        answer
    }

    fn has_tag(tag: &str, request: &Request, answer: &Answer) -> bool {
        tags::applies(tag, request, answer)
    }

    fn compare(_request: &Request, expect: &Answer, actual: &Value, ordered: bool) -> Vec<Difference> {
        let keys = protocol::compare(expect, actual, ordered);
        keys.iter().map(|key| Difference::at(key, &expect.to_json(), actual)).collect()
    }

    fn cost(request: &Request, cap: u64) -> Option<u64> {
        request.positions(cap)
    }
}
