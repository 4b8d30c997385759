//! Banqi's subject as a port.

mod board;
mod search;

use banqi_game::Banqi;
use banqi_optimized::{Game, Position, Rules};
use banqi_protocol::{Evaluation, Request};
use oracle_harness::{Fresh, Hazard};
use serde_json::{Map, Value, json};

use crate::{Mutant, Subject};
use search::Searcher;

impl Subject for Banqi {
    const FILES: &[(&str, &str)] = &[
        ("banqi/board.rs", include_str!("board.rs")),
        ("banqi/search.rs", include_str!("search.rs")),
        ("src/table.rs", include_str!("../table.rs")),
    ];
    const SURVIVORS: &str = include_str!("survivors.txt");

    fn searcher(mutant: Mutant) -> impl FnMut(&Request) -> Option<Value> {
        let mut searcher = Searcher::new(mutant);
        move |request| match request {
            Request::Perft { bfen, depth, .. } => {
                searcher.load(&bfen.parse::<Position>().ok()?, Rules::STANDARD, false);
                Some(json!({ "nodes": searcher.perft(*depth as usize) }))
            }
            Request::Value { game, depth, evaluation, .. }
            | Request::Scores { game, depth, evaluation, .. } => {
                let game = Game::try_from(game).ok().filter(|game| game.ending().is_none())?;
                searcher.load(game.position(), game.rules(), *evaluation == Evaluation::Dynamic);
                if matches!(request, Request::Value { .. }) {
                    return Some(json!({ "value": searcher.root(*depth as usize) }));
                }
                let files = usize::from(game.position().size().files());
                let name = |square: usize| {
                    format!("{}{}", char::from(b'a' + (square % files) as u8), square / files + 1)
                };
                let scores = searcher.scores(*depth as usize).into_iter();
                let scores =
                    Map::from_iter(scores.map(|((from, to), score)| (name(from) + &name(to), json!(score))));
                Some(json!({ "scores": scores }))
            }
            _ => None,
        }
    }

    /// banqi-minimax keeps a table whose key has neither the evaluation nor the depth.
    fn seen_in_the_field() -> Vec<Vec<Request>> {
        use Evaluation::{Dynamic, Static};
        let scores = |bfen: &str, asked: [(u64, Evaluation); 4]| {
            asked
                .map(|(depth, evaluation)| {
                    Request::scores(banqi_protocol::Game::new(bfen), depth, evaluation)
                })
                .to_vec()
        };
        vec![
            scores("8/8/8/K5gp r - 0 0", [(5, Dynamic), (5, Static), (4, Static), (4, Dynamic)]),
            scores("PG5k/8/8/8 b - 0 0", [(4, Static), (5, Static), (5, Dynamic), (4, Dynamic)]),
        ]
    }

    fn large_counts() -> Vec<Request> {
        let hazards = [Hazard::LargeTree, Hazard::LossyKey, Hazard::Symmetry].into_iter().cycle().zip(0..);
        let drawn =
            hazards.flat_map(|(hazard, number)| Banqi::draw_searches(hazard, 1, number, 50_000_000).next());
        let is_large = |request: &Request| {
            matches!(request, Request::Perft { .. }) && request.positions(12_000_000).is_none()
        };
        drawn.flatten().filter(is_large).take(10).collect()
    }
}
