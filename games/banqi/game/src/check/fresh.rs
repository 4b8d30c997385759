//! A campaign's requests.

use std::collections::BTreeSet;

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::{fresh, searches, tags};
use banqi_protocol::Request;
use oracle_harness::{Fresh, Hazard};
use serde_json::{Value, json};

use super::protocol::{Banqi, extent};
use super::simpler;

impl Fresh for Banqi {
    const RULES: &[&str] = &tags::RULES;
    const SEARCH_OPS: &[&str] = &["perft", "value", "scores"];

    fn draw_case(seed: u64, number: u64, ops: &[&str], wants: &dyn Fn(&Request) -> bool) -> Vec<Request> {
        fresh::case(seed, number, ops, wants)
    }

    fn draw_searches(
        hazard: Hazard,
        seed: u64,
        number: u64,
        units: u64,
    ) -> impl Iterator<Item = Vec<Request>> {
        let mut random = oracle_fixture_gen::random(seed, number);
        std::iter::repeat_with(move || searches::draw(hazard, units, &mut random))
    }

    fn rules_met(request: &Request) -> Vec<&'static str> {
        tags::rules_met(request)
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
