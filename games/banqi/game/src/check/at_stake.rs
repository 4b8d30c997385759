//! The rules of the scorecard that a request's answer turns on.

use banqi_fixture_gen::tags::rules_met;
use banqi_optimized::Position;
use banqi_protocol::{Op, Request};
use oracle_harness::{NOTATION, ORDER};

use super::suspects::rule_of;

/// Its own first, and then the rarer ones.
pub fn rules(request: &Request) -> Vec<&'static str> {
    if request.bfen().is_none_or(|bfen| bfen.parse::<Position>().is_err()) {
        return vec![NOTATION];
    }
    let met = rules_met(request).into_iter().rev().map(|tag| match tag {
        "first-flip" | "flip" => "flips",
        "capture" | "king-and-pawn" => "ranks",
        "jump" => "cannon",
        "clock" => "draw-clock",
        "elimination" | "blocked" => "loss",
        rule => rule,
    });
    let of_the_op: &[&str] = match request.op() {
        Op::Actions => &["steps", ORDER],
        Op::Play => &["steps", "counters"],
        Op::Outcome => &["loss"],
        _ => &[],
    };
    let mut rules = Vec::new();
    for rule in rule_of(request).into_iter().chain(met).chain(of_the_op.iter().copied()) {
        rules.extend((!rules.contains(&rule)).then_some(rule));
    }
    rules
}
