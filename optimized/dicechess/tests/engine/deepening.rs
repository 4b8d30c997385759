//! Iterative deepening and the value of every candidate, against `search` and `chance`.

use std::cell::Cell;
use std::cmp::Reverse;
use std::num::NonZeroUsize;
use std::time::Duration;

use dicechess_optimized::search::{
    Control, Evaluator, IgnoresCounters, Material, RootOutcome, RootResult, SearchError, Searcher, Window,
};
use dicechess_optimized::{Budget, Color, Path, Position};

use crate::position;

const ENDINGS: [&str; 4] = [
    "8/1k6/3p3K/8/8/8/8/8 w - - 0 1 KNB",
    "7k/6p1/8/8/2n5/8/1P6/K5N1 w - - 0 1 PNQ",
    "k7/1p6/8/8/8/5n2/P7/2B4K b - - 0 1 NKR",
    "4k3/8/8/3p4/4P3/8/8/4K3 w - d6 0 1 PPK",
];

fn deepen(evaluator: &dyn Evaluator, position: &Position, max_depth: u32, limit: u64) -> RootResult {
    let mut budget = Budget::new(limit);
    Searcher::new(evaluator)
        .deepen(position, max_depth, &mut Control::new().with_budget(&mut budget))
        .unwrap()
}

fn value(position: &Position, path: &Path, depth: u32) -> i64 {
    let (after, us) = (position.play_turn(path).unwrap().position(), position.side_to_move());
    let report = Searcher::new(&Material).chance(&after, us, depth - 1, Window::FULL, &mut Control::new());
    report.unwrap().score().exact().unwrap()
}

#[test]
fn a_finished_deepening_is_the_search_at_that_depth() {
    let clock = |position: &Position, us| position.material(us) + i64::from(position.half_move_clock() % 3);
    for position in ENDINGS.map(position) {
        for (evaluator, depths) in [(&Material as &dyn Evaluator, 1..=3), (&clock, 1..=2)] {
            for (depth, kept) in depths.flat_map(|depth| [(depth, 2), (depth, usize::MAX)]) {
                let searcher = Searcher::new(evaluator).with_candidates(NonZeroUsize::new(kept).unwrap());
                let deep = searcher.deepen(&position, depth, &mut Control::new()).unwrap();
                let fixed = searcher.search(&position, depth, &mut Control::new()).unwrap();
                let all = position.count_turns().min(kept as u64);
                for result in [&deep, &fixed] {
                    assert_eq!((result.depth(), result.was_cancelled()), (depth, false));
                    assert_eq!((result.candidates(), result.candidates_valued()), (all, all));
                }
                assert_eq!(
                    (deep.paths(), deep.numerator()),
                    (fixed.paths(), fixed.numerator()),
                    "{position}"
                );
            }
        }
    }
}

#[test]
fn more_budget_gives_a_turn_that_is_as_good_at_a_depth_as_great() {
    let mut unfinished_depths = 0;
    for position in ENDINGS.map(position) {
        let whole = deepen(&Material, &position, 3, u64::MAX);
        let mut last = deepen(&Material, &position, 3, 0);
        let mut limit = 1;
        while last.was_cancelled() {
            limit += limit / 4 + 1;
            let result = deepen(&Material, &position, 3, limit);
            assert_eq!(result, deepen(&Material, &position, 3, limit));
            assert_eq!((result.outcome(), result.was_cancelled()), (RootOutcome::Best, limit < whole.work()));
            assert!(result.depth() >= last.depth() && result.work() <= limit);
            let at_depth = |path| Some(value(&position, path, result.depth()));
            assert!(result.paths().iter().all(|path| at_depth(path) == result.numerator()), "{position}");
            if result.depth() > 1 && result.depth() <= last.depth() + 1 {
                assert!(last.paths().iter().any(|path| at_depth(path) <= result.numerator()), "{position}");
            }
            unfinished_depths += u32::from(result.depth() == 3 && result.was_cancelled());
            last = result;
        }
        assert_eq!(last, whole);
    }
    assert!(unfinished_depths > 3, "{unfinished_depths}");
}

#[test]
fn a_deadline_is_overrun_by_few_evaluations() {
    let position = position("r3k3/ppp5/8/8/8/8/5PPP/3QK2R w - - 0 1 QRP");
    // Time passes only in the evaluator, a microsecond a call.
    let calls = Cell::new(0);
    let clock = || Duration::from_micros(calls.get());
    let slow = |position: &Position, us: Color| {
        calls.set(calls.get() + 1);
        position.material(us)
    };
    for evaluator in [&slow as &dyn Evaluator, &IgnoresCounters::new(slow)] {
        let mut depths = Vec::new();
        for deadline in (0..48).map(|step| step * step * step * 3) {
            calls.set(0);
            let mut control = Control::new().with_deadline(&clock, Duration::from_micros(deadline));
            let result = Searcher::new(evaluator).deepen(&position, u32::MAX, &mut control).unwrap();
            assert!((deadline..=deadline + 64).contains(&calls.get()), "{} for {deadline}", calls.get());
            assert!(result.was_cancelled() && position.play_turn(&result.paths()[0]).is_ok());
            assert_eq!(result.candidates(), position.count_turns());
            depths.push((result.depth(), result.candidates_valued()));
        }
        assert!(depths[0] == (1, 64) && depths[47].0 >= 2, "{depths:?}");
    }
}

#[test]
fn the_king_is_kept_safe_before_depth_2_has_an_answer() {
    // Taking the pawn on e4 wins the most material, but only a retreat is out of the black king's reach.
    let position = position("8/8/4k3/8/4p3/4K3/8/8 w - - 0 1 K");
    let risk = |path: &Path| position.play_turn(path).unwrap().position().king_capture_rolls(Color::White);
    let least = position.turn_paths().iter().map(risk).min().unwrap();
    let results = (0..400).map(|limit| deepen(&Material, &position, 2, limit));
    let shallow: Vec<_> = results.filter(|result| result.depth() == 1).collect();
    let (greedy, careful) = (&shallow[0], shallow.last().unwrap());
    assert!(risk(&greedy.paths()[0]) > least && risk(&careful.paths()[0]) == least);
    assert!(careful.candidates_valued() < greedy.candidates_valued());
}

#[test]
fn a_roll_with_no_choice_is_not_deepened() {
    for (dfen, outcome) in [
        ("7k/8/8/8/8/8/8/K7 w - - 0 1 QQQ", RootOutcome::Pass),
        ("7k/8/8/8/8/8/8/K6R w - - 0 1 R", RootOutcome::KingCapture),
    ] {
        let result = deepen(&Material, &position(dfen), u32::MAX, 0);
        assert_eq!((result.outcome(), result.depth(), result.was_cancelled()), (outcome, 1, false));
        let (ranked, values) =
            Searcher::new(&Material).rank(&position(dfen), 1, &mut Control::new()).unwrap();
        assert_eq!((ranked, values), (result, Vec::new()));
    }
    let refusal = |dfen, depth| Searcher::new(&Material).deepen(&position(dfen), depth, &mut Control::new());
    assert_eq!(refusal(ENDINGS[0], 0), Err(SearchError::InvalidDepth));
    assert_eq!(refusal("8/8/8/8/8/8/8/K7 w - - 0 1 K", 1), Err(SearchError::GameOver));
}

#[test]
fn rank_gives_the_value_of_every_candidate() {
    let searcher = Searcher::new(&Material);
    for (position, depth) in ENDINGS.map(position).into_iter().zip([3, 2, 2, 1]) {
        let mut expected: Vec<_> =
            position.turn_paths().into_iter().map(|path| (path, value(&position, &path, depth))).collect();
        expected.sort_by_key(|&(_, value)| Reverse(value));
        let (result, values) = searcher.rank(&position, depth, &mut Control::new()).unwrap();
        assert_eq!(values, expected);
        assert_eq!(result.paths(), searcher.search(&position, depth, &mut Control::new()).unwrap().paths());

        if depth > 1 {
            let mut budget = Budget::new(result.work() - 1);
            let mut control = Control::new().with_budget(&mut budget);
            let (result, some) = searcher.rank(&position, depth, &mut control).unwrap();
            assert!(result.was_cancelled() && some.iter().all(|entry| expected.contains(entry)));
            assert!(some.len() < expected.len() && some.len() as u64 == result.candidates_valued());
        }
    }
}
