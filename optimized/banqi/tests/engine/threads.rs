//! Root actions on several threads.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{Budget, Control, Evaluation, Position, Rules, SystemClock};

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn search() -> Search {
    Search::new(Rules::STANDARD, Evaluation::Dynamic)
}

#[test]
fn answers_and_units_do_not_depend_on_the_threads() {
    for (seed, revealed, depth) in [(1, 12, 4), (2, 20, 4), (3, 28, 5), (4, 32, 6)] {
        let root = Position::start().test_position(seed, revealed).unwrap();
        let answers = |mut search: Search| {
            let control = &mut Control::new();
            let scores = search.scores(&root, depth, control).unwrap();
            let (value, best) = (search.value(&root, depth, control), search.best(&root, depth, control));
            ((scores, value.unwrap(), best.unwrap()), control.used())
        };
        let shared = answers(search().parallel());
        assert_eq!(shared.0, answers(search()).0);
        for threads in [1, 2, 5] {
            assert_eq!(on_threads(threads, || answers(search().parallel())), shared);
        }
    }
}

#[test]
fn the_same_budget_suffices_on_any_threads() {
    let (root, mut free) = (Position::start().test_position(5, 20).unwrap(), Control::new());
    let scores = search().parallel().scores(&root, 4, &mut free);
    let within = |units| {
        search().parallel().scores(&root, 4, &mut Control::new().with_budget(&mut Budget::new(units)))
    };
    for (threads, units) in [1, 3].map(|threads| (threads, free.used())) {
        assert_eq!(on_threads(threads, || within(units)), scores);
        assert_eq!(on_threads(threads, || within(units - 1)), Err(SearchError::Cancelled));
    }
}

#[test]
fn a_deadline_stops_every_thread() {
    let scores = on_threads(3, || {
        let mut control = Control::new().with_timeout(&SystemClock, Duration::from_millis(20));
        search().parallel().scores(&Position::start(), 6, &mut control)
    });
    assert_eq!(scores, Err(SearchError::Cancelled));
}

#[test]
fn a_panic_in_the_evaluator_reaches_the_caller() {
    let mut search = Search::with_evaluator(Rules::STANDARD, |_: &Position| panic!("no value")).parallel();
    let scores = || on_threads(3, || search.scores(&Position::start(), 4, &mut Control::new()));
    assert!(catch_unwind(AssertUnwindSafe(scores)).is_err());
}
