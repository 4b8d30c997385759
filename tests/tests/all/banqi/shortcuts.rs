//! Each shortcut of the optimized search against the reference, on searches aimed at it.

use std::collections::HashSet;

use banqi_optimized::search::Search;
use banqi_optimized::{Control, Ending, Evaluation, Position, Recorded, Rules};
use dicechess_tests::banqi::shortcuts::{self, Aim, MOST_BYTES};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::common::seeded;

fn bytes() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>(), MOST_BYTES)
}

macro_rules! tests {
    ($($name:ident: $aim:ident, $cases:literal;)*) => {$(
        mod $name {
            use super::*;

            proptest! {
                #![proptest_config(seeded($cases))]

                #[test]
                fn agrees(data in bytes()) {
                    shortcuts::$aim.check(&data);
                }
            }

            #[test]
            fn reaches_its_edges() {
                check_reach(&shortcuts::$aim);
            }
        }
    )*};
}

tests! {
    flip: FLIP, 300;
    table: TABLE, 200;
    ordering: ORDERING, 150;
    ledger: LEDGER, 150;
    last_ply: LAST_PLY, 3000;
    last_flip: LAST_FLIP, 300;
    two_plies: TWO_PLIES, 600;
    three_plies: THREE_PLIES, 300;
    other_flips: OTHER_FLIPS, 300;
    four_plies: FOUR_PLIES, 300;
}

/// The searches whose game has not ended, as the root, the rules and the depth.
fn sample(aim: &Aim, count: usize) -> Vec<(Position, Rules, u32)> {
    let mut runner = TestRunner::deterministic();
    let questions = (0..count).map(|_| aim.question(&bytes().new_tree(&mut runner).unwrap().current()));
    let games = questions.map(|question| (question.game().unwrap(), question.depth as u32));
    let going = games.filter(|(game, _)| game.ending().is_none());
    going.map(|(game, depth)| (*game.position(), game.rules(), depth)).collect()
}

fn children(position: Position, rules: Rules) -> Vec<Position> {
    let records = position.actions().flat_map(|action| match Recorded::of_move(action) {
        Some(recorded) => vec![recorded],
        None => position.outcomes().map(|(piece, _)| Recorded::flip(action.from(), piece)).collect(),
    });
    records.map(|recorded| position.play(recorded, &rules).unwrap()).collect()
}

/// The different positions that are `plies` below `root`, and how many lines lead to them.
fn below(root: Position, rules: Rules, plies: u32) -> (HashSet<Position>, usize) {
    let lines = (0..plies).fold(vec![root], |level, _| {
        let going = level.into_iter().filter(|position| position.ending(&rules).is_none());
        going.flat_map(|position| children(position, rules)).collect()
    });
    (lines.iter().copied().collect(), lines.len())
}

fn check_reach(aim: &Aim) {
    let searches = sample(aim, 400);
    let occurs = |what: &str, is_wanted: &dyn Fn(&Position, &Rules, u32) -> bool| {
        let wanted = searches.iter().filter(|(root, rules, depth)| is_wanted(root, rules, *depth));
        assert!(wanted.take(2).count() == 2, "too few searches have {what}");
    };
    for tiles in aim.tiles.clone() {
        let is_deep = |depth: u32| u64::from(depth) >= *aim.depth.end().min(&(aim.depth.start() + 1));
        occurs(&format!("{tiles} tiles"), &|root, _, depth| root.tiles() as usize == tiles && is_deep(depth));
    }
    for wanted in aim.depth.clone() {
        occurs(&format!("depth {wanted}"), &|_, _, depth| u64::from(depth) == wanted);
    }
    for beyond in [0, 1] {
        let is_edge = |count: u16, limit: u16, depth| u32::from(count) + depth + beyond == u32::from(limit);
        occurs("the clock at its edge", &|root, rules, depth| is_edge(root.clock(), rules.draw_plies, depth));
        occurs("the ply at its edge", &|root, rules, depth| is_edge(root.ply(), rules.max_plies, depth));
    }
    occurs("an elimination ahead", &|root, rules, depth| {
        let is_eliminated = |leaf: &Position| matches!(leaf.ending(rules), Some(Ending::Eliminated(_)));
        (1..=depth.min(2)).any(|plies| below(*root, *rules, plies).0.iter().any(is_eliminated))
    });
    // A side with a tile to flip is not blocked.
    if *aim.tiles.start() <= 1 {
        occurs("a win by blocking", &|root, rules, depth| {
            let value = Search::new(*rules, Evaluation::Static).value(root, depth, &mut Control::new());
            !rules.elimination && value.unwrap().numerator() == 1000
        });
    }
}

#[test]
fn the_searches_aimed_at_the_table_transpose_where_it_is_used() {
    let transposing = sample(&shortcuts::TABLE, 200).into_iter().filter(|&(root, rules, depth)| {
        let (positions, lines) = below(root, rules, depth.saturating_sub(3));
        positions.len() < lines
    });
    assert!(transposing.count() >= 50);
}
