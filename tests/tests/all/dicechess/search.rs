//! The search kit against unpruned expectimax.

use std::num::NonZeroUsize;
use std::ops::RangeInclusive;

use dicechess_fixture_gen::setup::Setup;
use dicechess_fixture_gen::themes::Theme;
use dicechess_optimized::search::{
    ChanceNode, Control, Evaluator, Goal, Policy, Replies, Report, Score, Searcher, TranspositionTable,
    Window, replies,
};
use dicechess_optimized::{Color, Position};
use dicechess_protocol::Request;
use dicechess_reference::{self as reference, Expectimax};
use dicechess_tests::searching::{Leaves, as_reference, assert_true_answer};
use proptest::prelude::*;
use rand::seq::SliceRandom;

use crate::dicechess::strategies::{seeded, setup};

const MOST_UNITS: u64 = 60_000;

fn leaves() -> impl Strategy<Value = Leaves> {
    prop::sample::select(&Leaves::ALL[..])
}

/// Half are endgames, the only positions that the reference can search deeply.
fn searchable() -> impl Strategy<Value = Setup> {
    let endgame =
        any::<u64>().prop_map(|seed| Theme::Endgame.position(&mut oracle_fixture_gen::random(seed, 0)));
    prop_oneof![setup(5), endgame]
}

/// The greatest of the depths that the reference can afford.
fn affordable(depths: RangeInclusive<u32>, most_units: u64, request: impl Fn(u64) -> Request) -> Option<u32> {
    depths.rev().find(|depth| request((*depth).into()).units(most_units).is_some())
}

fn chance_depth(setup: &Setup) -> Option<u32> {
    let perspective = dicechess_protocol::Color::White;
    affordable(1..=2, MOST_UNITS, |depth| Request::Chance {
        dfen: setup.to_string(),
        perspective,
        depth,
        budget: None,
    })
}

/// A window at or near the value, where a cut that is not strict shows.
fn window_near(value: i64, offsets: [i64; 2]) -> Window {
    let [low, high] = offsets.map(|offset| value + offset);
    Window::new(low.min(high), low.max(high)).unwrap()
}

fn offsets() -> impl Strategy<Value = [i64; 2]> {
    let offset = || prop_oneof![-1..=1_i64, -300_000..300_000_i64, -(1_i64 << 46)..1 << 46];
    [offset(), offset()]
}

/// A caller's own policy, one level above the kit's search.
struct OwnPolicy<'a> {
    position: Position,
    perspective: Color,
    below: u32,
    evaluator: &'a (dyn Evaluator + Sync),
}

impl Policy for OwnPolicy<'_> {
    fn goal(&self) -> Goal {
        if self.position.side_to_move() == self.perspective { Goal::Maximize } else { Goal::Minimize }
    }

    fn range(&self, _class: usize) -> RangeInclusive<i64> {
        let scale = 216_i64.pow(self.below);
        -1_000_000_000 * scale..=10_001 * scale
    }

    fn decide(&mut self, class: usize, _window: Window, control: &mut Control<'_>) -> Report {
        let rolled = self.position.with_dice(self.position.roll_classes()[class].dice());
        let maximising = self.goal() == Goal::Maximize;
        let afters = match replies(&rolled, control) {
            Replies::Positions(afters) => afters,
            Replies::Pass(after) => vec![after],
            Replies::KingCapture if maximising => {
                return Report::new(Score::Exact(*self.range(class).end()));
            }
            Replies::KingCapture => return Report::new(Score::Exact(*self.range(class).start())),
            Replies::Incomplete => return Report::new(Score::Incomplete),
        };
        let values = afters.iter().map(|after| {
            let report = Searcher::new(self.evaluator).chance(
                after,
                self.perspective,
                self.below,
                Window::FULL,
                control,
            );
            report.unwrap().score().exact().unwrap()
        });
        Report::new(Score::Exact(if maximising { values.max() } else { values.min() }.unwrap()))
    }
}

proptest! {
    #![proptest_config(seeded(250))]

    #[test]
    fn the_root_is_the_same_with_every_shortcut_on_and_off(
        setup in searchable(), leaves in leaves(), candidates in prop::option::of(1..6_u64),
    ) {
        let request = |depth| Request::Search { dfen: setup.to_string(), depth, candidates, budget: None };
        let Some(depth) = affordable(1..=3, MOST_UNITS, request) else { return Ok(()) };
        let (position, kept) = (setup.position(), candidates.and_then(|kept| NonZeroUsize::new(kept as usize)));
        let expected = leaves.true_root(&position, depth, kept);
        let table = TranspositionTable::new(1 << 10);
        for switches in 0..16 {
            let [star1, star2, caches, threads] = [1, 2, 4, 8].map(|switch| switches & switch != 0);
            let mut searcher = Searcher::new(leaves.evaluator()).with_star1(star1).with_star2(star2);
            searcher = kept.map_or(searcher, |kept| searcher.with_candidates(kept));
            if caches {
                searcher = searcher.with_table(&table).with_eval_cache(256);
            }
            let result = if threads {
                searcher.search_parallel(&position, depth)
            } else {
                searcher.search(&position, depth, &mut Control::new())
            };
            prop_assert_eq!(&result.ok().as_ref().map(as_reference), &expected, "depth {}, switches {:04b}", depth, switches);
        }
    }

    #[test]
    fn under_any_window_a_score_is_exact_or_a_true_strict_bound(
        setup in searchable(), leaves in leaves(), white: bool, windows in prop::collection::vec(offsets(), 12),
    ) {
        let (position, perspective) = (setup.position(), if white { Color::White } else { Color::Black });
        let Some(depth) = chance_depth(&setup) else { return Ok(()) };
        let Some(value) = leaves.true_chance(&position, perspective, depth) else { return Ok(()) };
        // The table outlives the windows, so that one's bounds are offered to the next.
        let table = TranspositionTable::new(1 << 10);
        for (switches, offsets) in windows.into_iter().enumerate() {
            let window = window_near(value, offsets);
            let mut searcher = Searcher::new(leaves.evaluator()).with_star1(switches & 1 == 0).with_star2(switches & 2 == 0);
            if switches >= 4 {
                searcher = searcher.with_table(&table);
            }
            let report = searcher.chance(&position, perspective, depth, window, &mut Control::new()).unwrap();
            assert_true_answer(report.score(), value, window);
        }
    }

    #[test]
    fn no_class_order_changes_what_is_true(
        setup in searchable(), leaves in leaves(), white: bool, offsets in offsets(), seed: u64,
    ) {
        let (position, perspective) = (setup.position(), if white { Color::White } else { Color::Black });
        let Some(depth) = chance_depth(&setup) else { return Ok(()) };
        let Some(value) = leaves.true_chance(&position, perspective, depth) else { return Ok(()) };
        let weights: Vec<u32> = position.roll_classes().iter().map(|class| class.weight()).collect();
        let mut order: Vec<usize> = (0..weights.len()).collect();
        order.shuffle(&mut oracle_fixture_gen::random(seed, 0));
        let mut policy = OwnPolicy { position, perspective, below: depth - 1, evaluator: leaves.evaluator() };
        for window in [Window::FULL, window_near(value, offsets)] {
            let report = ChanceNode::new(&weights).with_order(&order).search(&mut policy, window, &mut Control::new());
            assert_true_answer(report.unwrap().score(), value, window);
        }
    }
}

/// The generated positions rarely allow depth 3, where both sides prune.
#[test]
fn depth_3_agrees_for_every_evaluator() {
    for dfen in ["8/1k6/3p3K/8/8/8/8/8 w - - 0 1 K", "k7/8/8/1p6/8/P7/8/7K b - - 126 9 p"] {
        for leaves in [Leaves::Material, Leaves::Hashed, Leaves::Coarse] {
            let position: Position = dfen.parse().unwrap();
            let table = TranspositionTable::new(1 << 16);
            let searcher = Searcher::new(leaves.evaluator()).with_table(&table);
            let result = searcher.search_parallel(&position, 3).unwrap();
            assert_eq!(
                Some(as_reference(&result)),
                leaves.true_root(&position, 3, None),
                "{dfen} {leaves:?}"
            );
        }
    }
}

#[test]
fn each_shortcut_really_saves_work() {
    let position: Position = "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KK".parse().unwrap();
    let plain = Searcher::new(&Leaves::Hashed).with_star1(false).with_star2(false);
    let stats =
        |searcher: Searcher<'_, Leaves>| searcher.search(&position, 3, &mut Control::new()).unwrap().stats();
    let table = TranspositionTable::new(1 << 16);
    let [none, star1, star2, with_table, with_cache] = [
        plain,
        plain.with_star1(true),
        plain.with_star2(true),
        plain.with_table(&table),
        plain.with_eval_cache(1 << 16),
    ]
    .map(stats);
    assert_eq!((none.star1_cuts(), none.star2_cuts(), none.table_hits(), none.cache_hits()), (0, 0, 0, 0));
    assert!(star1.star1_cuts() > 0 && star1.leaves() < none.leaves(), "{star1:?} {none:?}");
    assert!(star2.star2_cuts() > 0 && star2.leaves() < none.leaves(), "{star2:?} {none:?}");
    assert!(with_table.table_hits() > 0 && with_table.chance_nodes() < none.chance_nodes());
    assert!(with_cache.cache_hits() > 0 && with_cache.leaves() < none.leaves());
}

/// Black's knight is safe where it stands, and attacked wherever it goes; with a Knight die it must go.
#[test]
fn the_value_of_passing_is_no_bound_when_a_move_is_mandatory() {
    const TRAP: &str = "n6k/8/3P4/P7/8/8/8/7K b - - 0 1";
    let threats = |position: &Position, color: Color| {
        let hanging = |side| position.hanging_pieces(side).len() as i64;
        position.material(color) + 300 * (hanging(!color) - hanging(color))
    };
    let reference_threats = |position: &reference::Position, color| {
        let hanging = |side| reference::hanging_pieces(position, side).len() as i64;
        let for_black = 300 * (hanging(reference::Color::White) - hanging(reference::Color::Black));
        reference::material(position, color)
            + if color == reference::Color::Black { for_black } else { -for_black }
    };
    let (position, same): (Position, reference::Position) = (TRAP.parse().unwrap(), TRAP.parse().unwrap());
    let truth = Expectimax::new(&same, &reference_threats).unwrap();
    for (perspective, same_side) in
        [(Color::Black, reference::Color::Black), (Color::White, reference::Color::White)]
    {
        let value = i64::try_from(truth.chance(same_side, 1)).unwrap();
        let passing = 216 * threats(&position.end_turn(), perspective);
        assert_eq!(value < passing, perspective == Color::Black);
        let between = (value + passing) / 2;
        for (low, high) in
            [(value, value), (between, between), (passing, passing), (i64::MIN, between), (between, i64::MAX)]
        {
            let window = Window::new(low, high).unwrap();
            let report =
                Searcher::new(&threats).chance(&position, perspective, 1, window, &mut Control::new());
            assert_true_answer(report.unwrap().score(), value, window);
        }
    }
}
