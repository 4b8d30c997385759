//! Games for proptest. Shrinking takes their pieces and actions away one at a time.

use std::collections::HashSet;

use banqi_fixture_gen::question::Question;
use banqi_protocol::{Evaluation, Options};
use dicechess_tests::banqi::choices::{Choices, sizes};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

/// An endgame as often as a crowded board, after up to `most_plays` runs of actions.
pub fn game(most_plays: usize) -> impl Strategy<Value = Question> {
    let pair = any::<(u8, u8)>;
    let pieces = prop_oneof![vec(pair(), 2..=7), vec(pair(), 0..=80)];
    (any::<(u8, u8, [u8; 4], [u8; 2])>(), pieces, vec(pair(), 0..=most_plays)).prop_map(
        |((size, side, rules, counters), pieces, plays)| {
            Choices { size, pieces, side, rules, counters, plays }.question()
        },
    )
}

/// With an evaluation, and a depth that takes a plain search through at most `most_positions`.
pub fn search(most_positions: u64) -> impl Strategy<Value = Question> {
    (game(1), 0..=8_u64, select(&[Evaluation::Static, Evaluation::Dynamic][..])).prop_map(
        move |(game, depth, evaluation)| Question { depth, evaluation, ..game }.within(most_positions),
    )
}

#[test]
fn the_games_reach_every_size_and_every_ending() {
    let (strategy, mut runner) = (game(12), TestRunner::deterministic());
    let games: Vec<Question> = (0..1000).map(|_| strategy.new_tree(&mut runner).unwrap().current()).collect();
    let reached: HashSet<_> = games.iter().map(|game| (game.setup.files, game.setup.ranks())).collect();
    assert_eq!(reached, HashSet::from_iter(sizes()));
    let count = |wanted: &str| {
        let ends_so = |game: &&Question| {
            let repetition = Options::from(game.rules.unwrap_or_default()).repetition;
            format!("{:?} {repetition:?}", game.game().map(|game| game.ending())).contains(wanted)
        };
        games.iter().filter(ends_so).count()
    };
    let draws = ["PlyLimit", "Clock", "Repetition)) Position", "Repetition)) Cycle"];
    for ending in draws.into_iter().chain(["Some(None)", "Eliminated", "Blocked"]) {
        assert!(count(ending) >= 10, "{ending}: {}", count(ending));
    }
}
