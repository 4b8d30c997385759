//! Banqi's scorecard.

use banqi_protocol::{Case, Game, Op, Request};
use oracle_harness::{Declared, Fact, Measures, NOTATION, ORDER, Probe, Rule, Scored};
use serde_json::Value;

use super::part::{self, Part};
use super::protocol::Banqi;
use super::{at_stake, probes, reachable, suspects};

impl Scored for Banqi {
    const SCORECARD: &[Rule] = &[
        Rule::other(NOTATION, 2, &["parse", "play"]),
        Rule::of_play("steps", 3, &["actions"]),
        Rule::of_play("ranks", 3, &["actions"]),
        Rule::of_play("cannon", 3, &["actions"]),
        Rule::of_play("flips", 3, &["actions", "play"]),
        Rule::of_play("counters", 3, &["play"]),
        Rule::of_play("draw-clock", 4, &["outcome"]).needing("a limit that its games can reach"),
        Rule::of_play("ply-limit", 4, &["outcome"]).needing("a limit that its games can reach"),
        Rule::of_play("repetition", 4, &["outcome"]),
        Rule::of_play("loss", 4, &["outcome"]),
        Rule::other(ORDER, 3, &["actions"]).needing("`\"ordered\": true`"),
        Rule::other("perft", 5, &["perft"]),
        Rule::other("evaluation", 5, &["value"]),
        Rule::other("search", 5, &["value", "scores"]),
        Rule::other("state", 6, &[])
            .needing("the ops of section 6, which only a port of banqi-minimax has a use for"),
    ];
    const PROBES_SINCE: u32 = 2;

    type Part = Part;

    fn probes(port: Declared<Banqi>) -> Vec<Probe<Banqi>> {
        probes::probes(&port)
    }

    fn probes_from(
        port: Declared<Banqi>,
        request: &Request,
        answer: &Value,
        _: &dyn Fn(&str) -> bool,
    ) -> Vec<Probe<Banqi>> {
        probes::from_answer(&port, request, answer)
    }

    fn look(fact: &Fact<Banqi>, answer: &Value) -> Option<Value> {
        part::look(&fact.part, answer)
    }

    fn contrast(fact: &Fact<Banqi>, right: &Value, given: &Value) -> Vec<String> {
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

    fn reading(port: Declared<Banqi>, request: &Request) -> Option<Request> {
        let mut game = Game::new(request.bfen()?);
        game.rules = port.abilities.rules().first().copied();
        Some(if port.ops.contains(&Op::Parse.name()) {
            Request::parse(game.bfen)
        } else {
            Request::play(game)
        })
    }

    fn is_unreachable(request: &Request) -> bool {
        reachable::is_unreachable(request)
    }

    fn measure(
        port: Declared<Banqi>,
        is_broken: &dyn Fn(&str) -> Option<bool>,
        ask: &mut dyn FnMut(&Request) -> Option<Value>,
    ) -> Measures {
        probes::measure(&port, is_broken, ask)
    }
}
