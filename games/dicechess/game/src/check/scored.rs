//! The scorecard of Dice Chess.

use dicechess_fixture_gen::ordinary::has_odd_board;
use dicechess_protocol::{Case, Op, Request};
use oracle_harness::{Declared, Fact, Measures, NOTATION, ORDER, Probe, Rule, Scored};
use serde_json::Value;

use super::part::{self, Part};
use super::protocol::{DiceChess, first_dfen};
use super::{at_stake, probes, suspects};

const TURNS: &[&str] = &["turn_paths", "turn_states"];
const STATES: &[&str] = &["turn_states", "play_turn"];

impl Scored for DiceChess {
    const SCORECARD: &[Rule] = &[
        Rule::other(NOTATION, 2, &["parse"]),
        Rule::of_play("pieces", 3, TURNS),
        Rule::of_play("pawns", 3, TURNS),
        Rule::of_play("promotion", 3, TURNS),
        Rule::of_play("castling", 3, TURNS),
        Rule::of_play("en-passant", 3, TURNS),
        Rule::of_play("dice", 4, TURNS),
        Rule::of_play("maximum", 4, TURNS),
        Rule::of_play("king-capture", 4, TURNS),
        Rule::of_play("counters", 3, STATES),
        Rule::of_play("turn-end", 4, STATES),
        Rule::other(ORDER, 3, &["turn_paths"]).needing("`\"ordered\": true`"),
        Rule::other("budgets", 5, &[]).needing("`\"budgets\": true`"),
        Rule::other("rolls", 6, &["roll_classes", "king_capture_rolls"]).needing("three dice"),
        Rule::other("features", 7, &["features", "attacker_types"]),
        Rule::other("perft", 10, &["perft"]),
        Rule::other("search", 8, &["chance", "search"]),
    ];
    const PROBES_SINCE: u32 = 9;

    type Part = Part;

    fn probes(port: Declared<DiceChess>) -> Vec<Probe<DiceChess>> {
        probes::probes(&port)
    }

    fn probes_from(
        port: Declared<DiceChess>,
        request: &Request,
        answer: &Value,
        is_broken: &dyn Fn(&str) -> bool,
    ) -> Vec<Probe<DiceChess>> {
        probes::from_answer(&port, request, answer, is_broken)
    }

    fn look(fact: &Fact<DiceChess>, answer: &Value) -> Option<Value> {
        part::look(&fact.request, &fact.part, answer)
    }

    fn contrast(fact: &Fact<DiceChess>, right: &Value, given: &Value) -> Vec<String> {
        part::contrast(&fact.request, &fact.part, right, given)
    }

    fn rule_of(request: &Request) -> Option<&'static str> {
        suspects::rule_of(request)
    }

    fn rules_at_stake(request: &Request) -> Vec<&'static str> {
        at_stake::rules(request)
    }

    fn suspects(case: &Case, answer: &Value) -> Vec<Vec<&'static str>> {
        suspects::suspects(case, answer)
    }

    fn reading(_port: Declared<DiceChess>, request: &Request) -> Option<Request> {
        Some(Request::Parse { dfen: first_dfen(request)?.to_owned() })
    }

    fn is_unreachable(request: &Request) -> bool {
        request.op() != Op::Parse && has_odd_board(request)
    }

    fn measure(
        port: Declared<DiceChess>,
        is_broken: &dyn Fn(&str) -> Option<bool>,
        ask: &mut dyn FnMut(&Request) -> Option<Value>,
    ) -> Measures {
        probes::measure(&port, is_broken("dice"), ask)
    }
}
