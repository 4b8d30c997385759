//! Banqi for the harness.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use banqi_explain::board;
use banqi_explain::difference::{self, Kind};
use banqi_faulty as faulty;
use banqi_protocol::{self as protocol, Answer, Op, Request};
use dicechess_fixture_gen::banqi::question::Question;
use dicechess_fixture_gen::banqi::{Case, MOST_POSITIONS, fresh, tags};
use oracle_harness::{Engine, Fault, FaultEntry, Game, Skip};
use oracle_wire::difference::{Description, Difference};
use serde_json::{Value, json};

use super::hello::Abilities;
use super::{normalise, simpler};
use crate::Served;

#[derive(Clone)]
pub struct Banqi;

fn switches(faults: &[Fault]) -> faulty::Faults {
    faults.iter().map(|fault| faulty::Fault::ALL[fault.0]).collect()
}

fn indices(faults: faulty::Faults) -> Vec<Fault> {
    faults.iter().map(|fault| Fault(fault as usize)).collect()
}

/// How many squares are occupied, and how many actions are played.
pub(super) fn extent(request: &Request) -> (usize, usize) {
    let board = request.bfen().and_then(|bfen| bfen.split(' ').next()).unwrap_or_default();
    (
        board.chars().filter(char::is_ascii_alphabetic).count(),
        request.game().map_or(0, |game| game.words().count()),
    )
}

impl Served for Banqi {
    fn answer_line<A: serde::Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
        protocol::answer_line(line, answer)
    }

    fn served_answer(request: &Request, faults: &[Fault]) -> Value {
        faulty::answer(&request.to_json(), switches(faults)).0
    }
}

impl Game for Banqi {
    const TITLE: &str = "Banqi";
    const POSITION_KEY: &str = "bfen";
    const PROTOCOL_SECTION: u8 = 8;
    const COMPUTED_TAGS: &[&str] = &tags::COMPUTED;
    const RULES: &[&str] = &tags::RULES;
    const MOST_UNITS: u64 = MOST_POSITIONS;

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
        dicechess_fixtures::banqi().collect()
    }

    fn abilities(hello: &Value) -> Result<Abilities, String> {
        Abilities::from_json(hello)
    }

    fn empty_hello() -> Value {
        json!({ "protocol": 1, "game": "banqi", "name": "", "ops": [], "ordered": false, "rules": "any", "boards": "any" })
    }

    fn skip(abilities: &Abilities, request: &Request, _expect: &Answer) -> Option<Skip> {
        abilities.skip(request).filter(|_| *request != Request::Hello)
    }

    fn answer(engine: Engine, request: &Request) -> Answer {
        match engine {
            Engine::Reference => protocol::Engine::Reference.answer(request),
            Engine::Optimized => protocol::Engine::Optimized.answer(request),
        }
    }

    fn abridged(mut answer: Answer) -> Answer {
        answer.message = None;
        answer
    }

    fn has_tag(tag: &str, request: &Request, answer: &Answer) -> bool {
        tags::applies(tag, request, answer)
    }

    fn rules_met(request: &Request) -> Vec<&'static str> {
        tags::rules_met(request)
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

    /// It refuses a request that the faults make far costlier than it is: one that hides the end of a game, for
    /// example, turns a refusal into a deep search. A diagnosis would repeat that search for every rival.
    fn faulty_answer(request: &Request, faults: &[Fault]) -> (Value, Vec<Fault>) {
        const ALWAYS_ALLOWED: u64 = 20_000;
        const TIMES_ITS_COST: u64 = 10;
        let json = request.to_json();
        let within = |positions| faulty::answer_within(&json, switches(faults), positions);
        let (mut answer, mut consulted) = within(ALWAYS_ALLOWED);
        if answer["error"] == "too_large" {
            let cost = request.positions(MOST_POSITIONS);
            (answer, consulted) =
                within(cost.map_or(u64::MAX, |cost| ALWAYS_ALLOWED + TIMES_ITS_COST * cost));
        }
        (answer, indices(consulted))
    }

    fn stale_faults(previous: &Request, request: &Request) -> Vec<Fault> {
        if previous.op() != request.op() {
            return Vec::new();
        }
        indices(faulty::stale_faults(&previous.to_json(), &request.to_json()))
    }

    fn compare(_request: &Request, expect: &Answer, actual: &Value, ordered: bool) -> Vec<Difference> {
        let keys = protocol::compare(expect, actual, ordered);
        keys.iter().map(|key| Difference::at(key, &expect.to_json(), actual)).collect()
    }

    fn normalised(request: &Request, answer: &Value, ordered: bool) -> Value {
        normalise::normalised(request, answer, ordered)
    }

    fn describe(case: &Case, actual: &Value, ordered: bool, _follow_up: Option<&Value>) -> Description<Kind> {
        difference::describe(&case.request, &case.expect, actual, ordered)
    }

    fn is_fundamental(kind: &Kind) -> bool {
        kind.is_about_actions()
    }

    fn position(request: &Request) -> Option<String> {
        difference::position(request)
    }

    fn draw(position: &str) -> Vec<String> {
        position.parse().as_ref().map(board::draw).unwrap_or_default()
    }

    fn cost(request: &Request, cap: u64) -> Option<u64> {
        request.positions(cap)
    }

    fn is_direct(request: &Request) -> bool {
        request.depth().is_none()
    }

    fn reading_effort(case: &Case) -> impl Ord + Send + use<> {
        let ((occupied, played), depth) = (extent(&case.request), case.request.depth());
        (occupied > 8 || played > 14, depth, occupied + played, case.request.bfen().map(str::len))
    }

    fn draw_case(seed: u64, number: u64, ops: &[&str], wants: &dyn Fn(&Request) -> bool) -> Vec<Request> {
        fresh::case(seed, number, ops, wants)
    }

    fn simpler(request: &Request) -> Vec<Request> {
        simpler::simpler(request)
    }

    /// The rules that it meets, and the kinds of piece if few are left.
    fn signature(request: &Request, broke_down: bool) -> Value {
        let question = Question::of(request).filter(|_| !broke_down);
        let kinds = question
            .map(|asked| BTreeSet::from_iter(asked.setup.alive().map(|letter| letter.to_ascii_uppercase())));
        json!([tags::rules_met(request), kinds.filter(|_| extent(request).0 == 2)])
    }
}
