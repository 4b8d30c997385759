//! The root search and `chance`, against the specification's definition written out.

use std::convert::Infallible;
use std::ops::ControlFlow::Continue;

use dicechess_optimized::Color::{Black, White};
use dicechess_optimized::search::{
    Control, Evaluator, IgnoresCounters, Material, RootOutcome, RootResult, Score, SearchError, Searcher,
    TranspositionTable, UtilityBounds, Window,
};
use dicechess_optimized::{Budget, Color, Path, Position, rand_core};

use crate::position;

fn search(dfen: &str, depth: u32, limit: u64) -> RootResult {
    let mut budget = Budget::new(limit);
    Searcher::new(&Material)
        .search(&position(dfen), depth, &mut Control::new().with_budget(&mut budget))
        .unwrap()
}

/// Noise from the whole position, counters included, that often passes the range of a leaf.
fn noise(position: &Position, perspective: Color) -> i64 {
    (position.zobrist().rotate_left(perspective as u32) % 22_000) as i64 - 11_000
}

fn definition(evaluator: &dyn Evaluator, position: &Position, us: Color, depth: u32) -> i64 {
    let Some(below) = depth.checked_sub(1) else {
        return evaluator.evaluate(position, us).clamp(-10_000, 10_000);
    };
    let ours = position.side_to_move() == us;
    let decide = |rolled: Position| {
        if rolled.king_capture_path().is_some() {
            return if ours { 10_001 } else { -1_000_000_000 } * 216_i64.pow(below);
        }
        let (best, _) = rolled.fold_turns(None, |best: Option<i64>, turn| {
            let value = definition(evaluator, &turn.position(), us, below);
            Continue(Some(best.map_or(value, |best| if ours { best.max(value) } else { best.min(value) })))
        });
        best.unwrap_or_else(|| definition(evaluator, &rolled.end_turn(), us, below))
    };
    let classes = position.roll_classes().iter();
    classes.map(|class| i64::from(class.weight()) * decide(position.with_dice(class.dice()))).sum()
}

#[test]
fn chance_is_exact_or_a_true_strict_bound_under_every_setting() {
    let cases = [
        ("8/8/8/3k4/8/8/P7/K7 w - - 0 1", 2),
        ("7k/p7/8/1P6/8/8/8/K7 b - - 126 9", 2),
        ("n6k/8/3P4/P7/8/8/8/7K b - - 0 1", 1),
    ];
    for ((dfen, depth), evaluator) in
        cases.into_iter().flat_map(|case| [(case, &Material as &dyn Evaluator), (case, &noise)])
    {
        let (start, table) = (position(dfen), TranspositionTable::new(1 << 10));
        for us in Color::ALL {
            let truth = definition(evaluator, &start, us, depth);
            for switches in 0..16 {
                let on = |bit: usize| switches >> bit & 1 != 0;
                let plain = Searcher::new(evaluator)
                    .with_star1(on(0))
                    .with_star2(on(1))
                    .with_eval_cache(switches & 4);
                let searcher = if on(3) { plain.with_table(&table) } else { plain };
                for (low, high) in
                    [(90_000, 1 << 50), (-1 << 50, -90_000), (1, 9), (-9, -1), (0, 0), (-999, 999)]
                {
                    let window = Window::new(truth + low, truth + high).unwrap();
                    match searcher.chance(&start, us, depth, window, &mut Control::new()).unwrap().score() {
                        Score::Exact(value) => assert_eq!(value, truth),
                        Score::AtMost(bound) => assert!(truth <= bound && bound < window.alpha()),
                        Score::AtLeast(bound) => assert!(truth >= bound && bound > window.beta()),
                        Score::Incomplete => panic!("nothing cancels this search"),
                    }
                }
            }
        }
    }
}

#[test]
fn each_switch_saves_work_and_changes_no_answer() {
    let root = position("8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB");
    let plain = Searcher::new(&Material).with_star1(false).with_star2(false);
    let table = TranspositionTable::new(1 << 14);
    let searchers = [
        plain,
        plain.with_star1(true),
        plain.with_star2(true),
        plain.with_table(&table),
        plain.with_eval_cache(1 << 14),
    ];
    let [none, star1, star2, tabled, cached] = searchers.map(|searcher| {
        let result = searcher.search(&root, 3, &mut Control::new()).unwrap();
        // The tie of section 9 of the specification.
        assert_eq!(result.paths(), ["h6g5", "h6g6"].map(|path| path.parse::<Path>().unwrap()));
        #[cfg(feature = "rayon")]
        {
            let table = TranspositionTable::new(1 << 10);
            let parallel = searcher.with_table(&table).search_parallel(&root, 3).unwrap();
            assert_eq!((parallel.paths(), parallel.numerator()), (result.paths(), result.numerator()));
            assert!(!parallel.was_cancelled());
        }
        result.stats()
    });
    assert_eq!(none.star1_cuts() + none.star2_cuts() + none.table_hits() + none.cache_hits(), 0);
    assert!(star1.star1_cuts() > 0 && star2.star2_cuts() > 0);
    assert!(tabled.table_hits() > 0 && cached.cache_hits() > 0);
    assert!([star1, tabled].iter().all(|stats| stats.leaves() < none.leaves()));
    // With a cache, material is evaluated leaf by leaf.
    let by_leaves = IgnoresCounters::new(Position::material);
    let uncached =
        Searcher::new(&by_leaves).with_star1(false).with_star2(false).search(&root, 3, &mut Control::new());
    assert!(cached.leaves() < uncached.unwrap().stats().leaves());
}

#[test]
fn the_loss_mark_belongs_to_the_perspective() {
    let start = position("7k/8/8/8/8/8/8/K6R w - - 0 1");
    for (us, loses) in [(White, false), (Black, true)] {
        let report = Searcher::new(&Material).chance(&start, us, 1, Window::FULL, &mut Control::new());
        assert_eq!(report.unwrap().any_loss(), loses);
    }
}

#[test]
fn the_four_outcomes_hold_with_no_budget_and_only_best_draws() {
    /// Counts its draws, which are all the greatest.
    struct Draws(u32);

    impl rand_core::TryRng for Draws {
        type Error = Infallible;

        fn try_next_u32(&mut self) -> Result<u32, Infallible> {
            panic!("a choice draws only with `next_u64`")
        }

        fn try_next_u64(&mut self) -> Result<u64, Infallible> {
            self.0 += 1;
            Ok(u64::MAX)
        }

        fn try_fill_bytes(&mut self, _: &mut [u8]) -> Result<(), Infallible> {
            panic!("a choice draws only with `next_u64`")
        }
    }

    for (dfen, depth, outcome, path, draws) in [
        ("7k/8/8/8/8/8/8/K7 w - - 0 1 NNN", 2, RootOutcome::Pass, "", 0),
        ("8/8/8/2k5/8/1N6/2P5/K7 w - - 0 1 NPP", 2, RootOutcome::KingCapture, "b3c5", 0),
        ("7k/8/8/8/8/8/1p6/K7 w - - 0 1 K", 2, RootOutcome::Fallback, "a1b2", 0),
        ("7k/8/8/8/8/8/1p6/K7 w - - 0 1 K", 1, RootOutcome::Best, "a1b2", 1),
        ("7k/8/8/8/8/8/8/K7 w - - 0 1 K", 1, RootOutcome::Best, "a1b2", 1),
    ] {
        let (result, mut rng) = (search(dfen, depth, 0), Draws(0));
        assert_eq!((result.outcome(), result.choose(&mut rng).to_string()), (outcome, path.to_owned()));
        assert_eq!((rng.0, result.was_cancelled()), (draws, outcome == RootOutcome::Fallback));
    }
}

#[test]
fn a_candidate_limit_keeps_the_first_among_equals() {
    let root = position("7k/8/8/8/8/8/8/K7 w - - 0 1 K");
    let searcher = Searcher::new(&Material).with_candidates(2.try_into().unwrap());
    for depth in 1..=2 {
        assert_eq!(
            searcher.search(&root, depth, &mut Control::new()).unwrap().paths(),
            &root.turn_paths()[..2]
        );
    }
}

#[test]
fn finished_games_and_bad_depths_are_errors() {
    let error =
        |dfen, depth| Searcher::new(&Material).search(&position(dfen), depth, &mut Control::new()).err();
    assert_eq!(error("8/8/8/8/8/8/8/K7 w - -", 1), Some(SearchError::GameOver));
    assert_eq!(error("k7/8/8/8/8/8/8/8 w - -", 1), Some(SearchError::GameOver));
    for depth in [0, 6, u32::MAX] {
        assert_eq!(error("k7/8/8/8/8/8/8/K7 w - -", depth), Some(SearchError::InvalidDepth));
    }
    assert_eq!(search("k7/8/8/8/8/8/8/K7 w - - 0 1 K", 5, 10_000).denominator(), 2_176_782_336);
}

#[test]
fn bounds_are_ordered_and_set_the_depth_limit() {
    for [a, b, c, d] in [[0, 0, 1, 2], [0, 2, 1, 3], [0, 1, 2, 2]] {
        assert!(UtilityBounds::new(a, b, c, d).is_err());
    }
    assert_eq!(UtilityBounds::new(-1_000_000_000, -10_000, 10_000, 10_001), Ok(UtilityBounds::STANDARD));
    // 216^8 is about half of `i64::MAX`.
    for (win, depth) in [(1, 8), (2, 7), (i32::MAX.into(), 4), (i64::MAX, 0)] {
        assert_eq!(UtilityBounds::new(-1, 0, 0, win).unwrap().max_depth(), depth);
    }
}

/// The root rebuilds each candidate's position from its path, so every special move must be among them.
#[test]
fn the_root_values_castling_en_passant_and_promotion_like_the_definition() {
    let roots = [
        "7k/8/8/8/8/8/P6P/R3K2R w KQ - 0 1 RK",
        "7k/8/3n4/2PpP3/8/8/8/K7 w - d6 0 1 P",
        "7k/8/8/2PpP3/8/8/8/K7 w - d6 0 1 P",
        "8/P7/8/7k/1p6/8/P7/K7 w - - 0 1 P",
    ];
    for root in roots.map(position) {
        let value = |path: &Path| definition(&noise, &root.play_turn(path).unwrap().position(), White, 1);
        for wanted in root.turn_paths().into_iter().rev().take(4) {
            // Only the right squares after `wanted` earn the bonus.
            let after = root.play_turn(&wanted).unwrap().position();
            let is_wanted = |leaf: &Position| leaf.occupied_by(White) == after.occupied_by(White);
            let bonus = |leaf: &Position, _: Color| i64::from(is_wanted(leaf)) * 100 + leaf.material(White);
            let with_bonus =
                |path: &Path| definition(&bonus, &root.play_turn(path).unwrap().position(), White, 1);
            let result = Searcher::new(&bonus).search(&root, 2, &mut Control::new()).unwrap();
            assert_eq!(
                result.numerator(),
                root.turn_paths().iter().map(with_bonus).max(),
                "{root}: {wanted}"
            );
        }
        let result = Searcher::new(&noise).search(&root, 2, &mut Control::new()).unwrap();
        assert_eq!(result.numerator(), root.turn_paths().iter().map(value).max(), "{root}");
    }
}

#[cfg(feature = "rayon")]
#[test]
fn a_pool_of_one_thread_searches_what_the_plain_search_does() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let (root, searcher) = (position("8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KK"), Searcher::new(&noise));
    let alone = searcher.search(&root, 3, &mut Control::new()).unwrap();
    let shared = pool.install(|| searcher.search_parallel(&root, 3)).unwrap();
    assert_eq!(shared.stats(), alone.stats());
}

#[cfg(feature = "rayon")]
#[test]
fn threads_give_the_value_and_paths_of_one_at_depth_3() {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(2).build().unwrap();
    for root in ["8/1k6/3p3K/8/8/8/8/8 w - - 0 1 K", "7k/8/8/1n6/8/P7/8/K7 w - - 0 1 P"].map(position) {
        let alone = Searcher::new(&Material).search(&root, 3, &mut Control::new()).unwrap();
        let shared = pool.install(|| Searcher::new(&Material).search_parallel(&root, 3)).unwrap();
        assert_eq!((shared.numerator(), shared.paths()), (alone.numerator(), alone.paths()), "{root}");
    }
}
