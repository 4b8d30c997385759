//! The search's refusals and limits.

use std::time::Duration;

use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{Budget, Control, Evaluation, Position, Rules};

use crate::position;

fn search() -> Search {
    Search::new(Rules::STANDARD, Evaluation::Dynamic)
}

#[test]
fn what_has_no_answer_is_refused() {
    let control = &mut Control::new();
    assert_eq!(search().value(&position("K1 b -"), 0, control), Err(SearchError::GameOver));
    assert_eq!(search().scores(&Position::start(), 0, control), Err(SearchError::ZeroDepth));
    assert_eq!(search().value(&Position::start(), 7, control), Err(SearchError::TooDeep));
    for depth in [65, u32::MAX] {
        assert_eq!(search().value(&position("K1k r -"), depth, control), Err(SearchError::TooDeep));
    }
    assert_eq!(search().value(&position("K1k r -"), 64, control).unwrap().to_string(), "-1000");
}

#[test]
fn a_budget_is_spent_the_same_way_each_time() {
    let (root, mut search, mut free) =
        (Position::start().test_position(1, 24).unwrap(), search(), Control::new());
    let scores = search.scores(&root, 3, &mut free);
    let mut within =
        |units| search.scores(&root, 3, &mut Control::new().with_budget(&mut Budget::new(units)));
    assert_eq!(within(free.used()), scores);
    assert_eq!(within(free.used() - 1), Err(SearchError::Cancelled));
}

#[test]
fn a_deadline_stops_the_search() {
    let ticks = std::cell::Cell::new(0);
    let clock = || Duration::from_millis(ticks.replace(ticks.get() + 1));
    let mut control = Control::new().with_timeout(&clock, Duration::from_millis(20));
    assert_eq!(search().scores(&Position::start(), 6, &mut control), Err(SearchError::Cancelled));
}
