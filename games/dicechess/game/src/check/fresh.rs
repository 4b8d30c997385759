//! A campaign's requests.

use std::collections::BTreeSet;

use dicechess_fixture_gen::setup::Setup;
use dicechess_fixture_gen::{fresh, searches};
use dicechess_protocol::Request;
use oracle_harness::{Fresh, Hazard};
use serde_json::{Value, json};

use super::protocol::{DiceChess, first_dfen};
use super::{rules_met, simpler};

impl Fresh for DiceChess {
    const RULES: &[&str] = &rules_met::RULES;
    const SEARCH_OPS: &[&str] = &["perft", "chance", "search", "king_capture_rolls"];

    fn draw_case(seed: u64, number: u64, ops: &[&str], wants: &dyn Fn(&Request) -> bool) -> Vec<Request> {
        fresh::case(seed, number, &|op| ops.contains(&op), wants)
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
        rules_met::rules_met(request)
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
