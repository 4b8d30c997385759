//! Budgets, deadlines and the two caches under them.

use std::cell::Cell;
use std::time::Duration;

use dicechess_optimized::Color::{Black, White};
use dicechess_optimized::search::{
    Control, EvalCache, Material, Replies, Report, Role, RootOutcome, Score, Searcher, SystemClock, TableKey,
    TranspositionTable, Window, charge_unpruned_chance, replies,
};
use dicechess_optimized::{Budget, Color, Outcome, Position};

use crate::position;

/// A clock that reads 0, 1, 2... seconds.
fn ticking(reads: &Cell<u64>) -> impl Fn() -> Duration {
    || Duration::from_secs(reads.replace(reads.get() + 1))
}

fn cancelled() -> Control<'static> {
    Control::new().with_deadline(&|| Duration::ZERO, Duration::ZERO)
}

#[test]
fn a_deadline_latches_and_the_clock_is_then_left_alone() {
    let reads = Cell::new(0);
    let clock = ticking(&reads);
    let mut control = Control::new().with_deadline(&clock, Duration::from_secs(2));
    assert!(control.check().is_ok() && control.charge(5).is_ok() && control.check().is_ok());
    assert!(control.check().is_err());
    reads.set(0);
    assert!(control.check().is_err() && control.charge(0).is_err() && control.is_cancelled());
    assert_eq!((reads.get(), control.used()), (0, 5));
}

#[test]
fn a_budget_latches_only_past_its_limit() {
    let mut budget = Budget::new(3);
    let mut control = Control::new().with_budget(&mut budget);
    assert!(control.charge(3).is_ok() && control.check().is_ok());
    assert!(control.charge(1).is_err() && control.check().is_err());
    assert!(Control::new().with_budget(&mut budget).is_cancelled());
}

#[test]
fn extreme_deadlines_do_not_overflow() {
    assert!(Control::new().with_timeout(&SystemClock, Duration::MAX).check().is_ok());
    assert!(Control::new().with_timeout(&SystemClock, Duration::ZERO).check().is_err());
    assert!(Control::new().with_timeout(&|| Duration::MAX / 2, Duration::MAX).check().is_ok());
    assert!(Control::new().with_timeout(&|| Duration::MAX, Duration::MAX).check().is_err());
}

#[test]
fn an_interrupted_search_ranks_only_finished_candidates() {
    // Every turn is worth 0, so the best paths are the candidates valued so far.
    let root = position("7k/8/8/8/8/8/8/K7 w - - 0 1 K");
    let mut seen = Vec::new();
    for ticks in 0..200 {
        let reads = Cell::new(0);
        let clock = ticking(&reads);
        let mut control = Control::new().with_deadline(&clock, Duration::from_secs(ticks));
        let result = Searcher::new(&Material).search(&root, 2, &mut control).unwrap();
        let valued = result.stats().candidates_valued() as usize;
        assert_eq!(result.paths(), &root.turn_paths()[..valued.max(1)]);
        assert_eq!(result.outcome() == RootOutcome::Fallback, valued == 0);
        assert_eq!(result.was_cancelled(), valued < 3);
        seen.push(valued);
    }
    seen.dedup();
    assert_eq!(seen, [0, 1, 2, 3]);
}

#[test]
fn a_warm_table_does_not_rescue_budgets_0_and_1() {
    let root = position("7k/8/8/8/8/8/8/K7 w - - 0 1 K");
    let table = TranspositionTable::new(1 << 12);
    let searcher = Searcher::new(&Material).with_table(&table);
    let outcomes = [(1 << 20, RootOutcome::Best), (0, RootOutcome::Fallback), (1, RootOutcome::Fallback)];
    for (limit, outcome) in outcomes {
        let mut budget = Budget::new(limit);
        let result = searcher.search(&root, 2, &mut Control::new().with_budget(&mut budget));
        assert_eq!(result.unwrap().outcome(), outcome);
    }
    assert_eq!(searcher.search(&root, 2, &mut Control::new()).unwrap().stats().table_hits(), 3);
}

#[test]
fn the_table_answers_only_the_same_question() {
    let (early, late) =
        (Position::START, position("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 9 9"));
    let opaque = |_: &Position, _: Color| 0;
    let role = Role::Chance(White);
    assert_eq!(TableKey::new(&early, role, &Material), TableKey::new(&late, role, &Material));
    assert_ne!(TableKey::new(&early, role, &opaque), TableKey::new(&late, role, &opaque));

    // With one slot, only the comparison of keys tells entries apart.
    let mut table = TranspositionTable::new(0);
    let key = TableKey::new(&early, role, &Material);
    let get = |key, depth, alpha| {
        table.get(key, depth, Window::new(alpha, 99).unwrap(), &mut Control::new()).unwrap()
    };
    let (bound, exact) = (Report::new(Score::AtMost(5)).with_loss(true), Report::new(Score::Exact(4)));
    table.insert(key, 2, bound);
    table.insert(key, 2, Report::new(Score::Incomplete));
    assert_eq!(
        [get(key, 2, 6), get(key, 2, 5), get(key, 1, 6), get(key, 3, 6)],
        [Some(bound), None, None, None]
    );
    for other in [Role::Chance(Black), Role::Decision(White)] {
        assert_eq!(get(TableKey::new(&early, other, &Material), 2, 6), None);
    }
    table.insert(key, 2, exact);
    table.insert(key, 2, bound);
    assert_eq!(get(key, 2, 6), Some(exact));
    assert!(table.get(key, 2, Window::FULL, &mut cancelled()).is_err());
    table.clear();
    assert_eq!(table.get(key, 2, Window::FULL, &mut Control::new()), Ok(None));
}

#[test]
fn the_roles_and_depths_of_a_position_do_not_evict_each_other() {
    let table = TranspositionTable::new(16);
    assert_eq!(table.capacity(), 16);
    let roles = [Role::Chance(White), Role::Chance(Black), Role::Decision(White), Role::Decision(Black)];
    let keys = roles.map(|role| TableKey::new(&Position::START, role, &Material));
    let questions = (1..=4).flat_map(|depth| keys.map(|key| (key, depth)));
    let entries: Vec<_> = questions.zip((0..).map(|value| Report::new(Score::Exact(value)))).collect();
    entries.iter().for_each(|&((key, depth), report)| table.insert(key, depth, report));
    for ((key, depth), report) in entries {
        assert_eq!(table.get(key, depth, Window::FULL, &mut Control::new()), Ok(Some(report)));
    }
}

#[test]
fn a_result_reports_its_own_work_and_evaluations() {
    let calls = Cell::new(0);
    let counting = |_: &Position, _: Color| {
        calls.set(calls.get() + 1);
        0
    };
    let (root, mut control) = (position("8/1k6/3p3K/8/8/8/8/8 w - - 0 1 K"), Control::new());
    for _ in 0..2 {
        let used_before = control.used();
        let result = Searcher::new(&counting).search(&root, 2, &mut control).unwrap();
        assert!(result.work() > 0);
        assert_eq!((result.work(), result.stats().leaves()), (control.used() - used_before, calls.take()));
    }
}

#[test]
fn the_evaluation_cache_keys_on_the_whole_position_and_colour() {
    let calls = Cell::new(0);
    let evaluator = |position: &Position, color| {
        calls.set(calls.get() + 1);
        if color == White { i64::from(position.half_move_clock()) } else { i64::MIN }
    };
    let (a, b) = (position("7k/8/8/8/8/8/8/K7 w - - 1 1"), position("7k/8/8/8/8/8/8/K7 w - - 2 1"));
    let (mut cache, mut control) = (EvalCache::new(&evaluator, 8), Control::new());
    for (position, color, value) in [(a, White, 1), (b, White, 2), (a, Black, -10_000), (a, White, 1)] {
        assert_eq!(cache.evaluate(&position, color, &mut control), Ok(value));
    }
    assert_eq!((calls.get(), control.stats().cache_hits()), (3, 1));
    assert!(cache.evaluate(&a, White, &mut cancelled()).is_err());
}

#[test]
fn replies_never_mistake_an_empty_budget_for_a_pass() {
    let ask = |dice: &str, limit| {
        let rolled = position(&format!("7k/8/8/8/8/8/8/K6R w - - 0 1 {dice}"));
        replies(&rolled, &mut Control::new().with_budget(&mut Budget::new(limit)))
    };
    let passed = Replies::Pass(position("7k/8/8/8/8/8/8/K6R b - - 0 1"));
    assert_eq!([ask("N", 0), ask("N", 1), ask("-", 0)], [Replies::Incomplete, passed.clone(), passed]);
    assert_eq!(ask("R", 99), Replies::KingCapture);
    // One generator call, then a candidate and a call for each of three moves.
    let after =
        ["8/8/1K5R", "8/K7/7R", "8/1K6/7R"].map(|rest| position(&format!("7k/8/8/8/8/{rest} b - - 1 1")));
    assert_eq!([ask("K", 6), ask("K", 7)], [Replies::Incomplete, Replies::Positions(after.to_vec())]);
    assert_eq!(replies(&Position::START, &mut cancelled()), Replies::Incomplete);
}

#[test]
fn the_unpruned_cost_is_that_of_the_definition() {
    fn walk(position: &Position, depth: u32, control: &mut Control<'_>) {
        for class in position.roll_classes().iter().filter(|_| depth > 0) {
            match replies(&position.with_dice(class.dice()), control) {
                Replies::Positions(all) => all.iter().for_each(|next| walk(next, depth - 1, control)),
                Replies::Pass(next) => walk(&next, depth - 1, control),
                Replies::KingCapture | Replies::Incomplete => {}
            }
        }
    }
    let start = position("8/8/8/3k4/8/8/P7/K7 w - - 0 1");
    for depth in 1..=2 {
        let mut control = Control::new();
        walk(&start, depth, &mut control);
        let exact = control.used();
        for (limit, outcome) in [(exact - 1, Outcome::Incomplete), (exact, Outcome::Complete(()))] {
            let mut budget = Budget::new(limit);
            assert_eq!(charge_unpruned_chance(&start, depth, &mut budget), Ok(outcome));
            assert_eq!(budget.used(), limit);
        }
    }
    assert_eq!(charge_unpruned_chance(&Position::START, 4, &mut Budget::new(9999)), Ok(Outcome::Incomplete));
}
