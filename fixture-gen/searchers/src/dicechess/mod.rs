//! The subject of Dice Chess as a port.

mod board;
mod large;
mod search;
mod turns;

use dicechess_game::DiceChess;
use dicechess_optimized::Position;
use dicechess_protocol::{Color, Request};
use oracle_harness::{Hazard, Scored};
use serde_json::{Value, json};

use crate::{Mutant, Subject};
use search::Searcher;

impl Subject for DiceChess {
    const FILES: &[(&str, &str)] = &[
        ("dicechess/board.rs", include_str!("board.rs")),
        ("dicechess/turns.rs", include_str!("turns.rs")),
        ("dicechess/search.rs", include_str!("search.rs")),
        ("src/table.rs", include_str!("../table.rs")),
    ];
    const SURVIVORS: &str = include_str!("survivors.txt");

    fn searcher(mutant: Mutant) -> impl FnMut(&Request) -> Option<Value> {
        let mut searcher = Searcher::new(mutant);
        move |request| {
            let is_taken = request.budget().is_none() && !DiceChess::is_unreachable(request);
            let position: Position = request.dfen().filter(|_| is_taken)?.parse().ok()?;
            searcher.load(&position);
            match *request {
                Request::Perft { depth, .. } => {
                    Some(json!({ "nodes": searcher.perft(position.dice(), depth as u32) }))
                }
                Request::Chance { perspective, depth, .. } => {
                    let numerator = searcher.value(usize::from(perspective == Color::Black), depth as u32);
                    Some(json!({ "numerator": numerator, "denominator": 216_i64.pow(depth as u32) }))
                }
                Request::Search { depth, candidates, .. } if position.king_capture_path().is_none() => {
                    let (numerator, paths) = searcher.root(&position, depth as u32, candidates)?;
                    let denominator = 216_i64.pow(depth as u32 - 1);
                    Some(
                        json!({ "outcome": "best", "paths": paths, "numerator": numerator, "denominator": denominator }),
                    )
                }
                _ => None,
            }
        }
    }

    fn constructed() -> Vec<(Hazard, Vec<Request>)> {
        large::sequences().into_iter().map(|requests| (Hazard::LargeTree, requests)).collect()
    }
}
