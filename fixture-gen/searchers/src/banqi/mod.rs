//! Banqi's subject as a port.

mod board;
mod search;

use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::setup::Setup;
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
        let scores = |bfen: &str, asked: &[(u64, Evaluation)]| {
            asked
                .iter()
                .map(|&(depth, evaluation)| {
                    Request::scores(banqi_protocol::Game::new(bfen), depth, evaluation)
                })
                .collect()
        };
        vec![
            scores("8/8/8/K5gp r - 0 0", &[(5, Dynamic), (5, Static), (4, Static), (4, Dynamic)]),
            scores("PG5k/8/8/8 b - 0 0", &[(4, Static), (5, Static), (5, Dynamic), (4, Dynamic)]),
            scores("8/8/8/4G1np r - 0 0", &[(5, Static), (4, Static)]),
            scores("PN1g4/8/8/8 b - 0 0", &[(4, Static), (5, Static)]),
        ]
    }

    fn constructed() -> Vec<(Hazard, Vec<Request>)> {
        let mut counts = large_counts(1, 12_000_000).take(10).map(|count| vec![count]).collect::<Vec<_>>();
        // The second of each is found in a table, whose counts may have too few bits.
        for count in large_counts(2, 25_000_000).take(3) {
            let question = Question::of(&count).expect("it is valid");
            let setup = Setup { ply: question.setup.ply + 2, ..question.setup.clone() };
            counts.push(vec![count, Question { setup, ..question }.request()]);
        }
        let drawn =
            (0..1_500).flat_map(|number| Banqi::draw_searches(Hazard::Symmetry, 2, number, 20_000).next());
        let is_undecided =
            |request: &Request| Question::of(request).is_some_and(|asked| asked.setup.side == b'-');
        let undecided = drawn.filter(|requests| requests.iter().any(is_undecided));
        let counts = counts.into_iter().map(|requests| (Hazard::LargeTree, requests));
        counts.chain(undecided.map(|requests| (Hazard::Symmetry, requests))).collect()
    }
}

fn large_counts(seed: u64, least: u64) -> impl Iterator<Item = Request> {
    let hazards = [Hazard::LargeTree, Hazard::LossyKey, Hazard::Symmetry].into_iter().cycle().zip(0..);
    let drawn = hazards
        .flat_map(move |(hazard, number)| Banqi::draw_searches(hazard, seed, number, 50_000_000).next());
    drawn
        .flatten()
        .filter(move |request| matches!(request, Request::Perft { .. }) && request.positions(least).is_none())
}
