//! What `serve` must answer, and what it refuses as `too_large`.

use crate::extent::Extent;
use banqi_optimized::Position;
use banqi_protocol::{Engine, ErrorCode, Evaluation, Game, Options, Request};
use dicechess_tests::banqi::agree;
use rayon::prelude::*;

use crate::banqi::recorded::recordings;

const TOO_LARGE: Option<ErrorCode> = Some(ErrorCode::TooLarge);

sample_and_whole!(depth_5_is_served_on_test_positions: one in 40);

fn depth_5_is_served_on_test_positions(extent: Extent) {
    let all = (0..=32).flat_map(|revealed| [(revealed, Evaluation::Static), (revealed, Evaluation::Dynamic)]);
    let all = all.flat_map(|(revealed, evaluation)| [1, 2].map(|seed| (seed, revealed, evaluation)));
    let taken: Vec<(u64, u32, Evaluation)> = all.filter(|asked| extent.includes(asked)).collect();
    assert!(!taken.is_empty());
    taken.into_par_iter().for_each(|(seed, revealed, evaluation)| {
        let position = Position::start().test_position(seed, revealed).unwrap();
        let answer =
            Engine::Optimized.answer(&Request::scores(Game::new(position.to_string()), 5, evaluation));
        assert_eq!(answer.message, None, "{position} {evaluation:?}");
        assert_eq!(answer.scores.unwrap().len(), position.actions().count());
    });
}

#[test]
fn every_recorded_count_is_served() {
    let counts = recordings("perft.jsonl");
    assert_eq!(counts.len(), 14);
    counts.par_iter().for_each(|count| assert_eq!(Engine::Optimized.answer(&count.request), count.expect));
}

#[test]
fn the_greatest_depth_is_64() {
    let game = || Game::new("G1 r -").with_rules(Options::default());
    assert_eq!(agree::on(&Request::value(game(), 64, Evaluation::Static)).error, None);
    for depth in [65, (1 << 32) + 1, (1 << 53) - 1] {
        assert_eq!(agree::on(&Request::perft("G1 r -", depth)).error, TOO_LARGE);
        assert_eq!(agree::on(&Request::value(game(), depth, Evaluation::Static)).error, TOO_LARGE);
        assert_eq!(agree::on(&Request::scores(game(), depth, Evaluation::Static)).error, TOO_LARGE);
    }
}

#[test]
fn at_most_20000_actions_are_played() {
    let after = |actions: usize| {
        let words: Vec<&str> = ["a1b1", "h1g1", "b1a1", "g1h1"].into_iter().cycle().take(actions).collect();
        agree::on(&Request::play(
            Game::new("G6g r -").with_rules(Options::default()).with_played(words.join(" ")),
        ))
    };
    assert_eq!(after(20_000).bfen.as_deref(), Some("G6g r - 9999 9999"));
    assert_eq!(after(20_001).error, TOO_LARGE);
}

#[test]
fn the_greatest_depth_is_6_with_12_tiles_and_5_with_26() {
    // The limit of plies ends each search at once.
    let error = |revealed, depth| {
        let bfen = Position::start().test_position(1, revealed).unwrap().to_string();
        let game = Game::new(format!("{} 511", bfen.rsplit_once(' ').unwrap().0));
        Engine::Optimized.answer(&Request::value(game, depth, Evaluation::Static)).error
    };
    assert_eq!([error(20, 6), error(20, 7), error(21, 7)], [None, TOO_LARGE, None]);
    assert_eq!([error(6, 5), error(6, 6), error(7, 6)], [None, TOO_LARGE, None]);
}

#[test]
fn the_reference_refuses_what_it_cannot_afford() {
    let start = Position::start().to_string();
    assert_eq!(Engine::Reference.answer(&Request::perft(&start, 3)).error, TOO_LARGE);
    assert_eq!(
        Engine::Reference.answer(&Request::scores(Game::new(start), 3, Evaluation::Static)).error,
        TOO_LARGE
    );
}

#[test]
fn a_count_past_the_limit_is_refused() {
    assert_eq!(Engine::Optimized.answer(&Request::perft(Position::start().to_string(), 5)).error, TOO_LARGE);
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn a_search_that_spends_its_budget_is_refused() {
    let game = Game::new(Position::start().test_position(1, 24).unwrap().to_string());
    let answer = Engine::Optimized.answer(&Request::scores(game, 14, Evaluation::Dynamic));
    assert_eq!(answer.error, TOO_LARGE);
    assert!(answer.message.unwrap().contains("units"));
}
