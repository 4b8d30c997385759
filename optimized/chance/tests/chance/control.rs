//! Budgets, deadlines and statistics.

use std::cell::Cell;
use std::time::Duration;

use oracle_chance::{Budget, ChanceNode, Control, Counter, Score, Window};

use crate::node::Fixed;

#[test]
fn a_deadline_stops_a_node_between_classes() {
    let reads = Cell::new(0);
    let clock = || Duration::from_secs(reads.replace(reads.get() + 1));
    let mut control = Control::new().with_deadline(&clock, Duration::from_secs(2));
    let node = ChanceNode::new(&[1, 1, 1]);
    let report = node.search(&mut Fixed(0..=9, Score::Exact(4)), Window::FULL, &mut control).unwrap();
    assert_eq!((report.score(), report.classes_resolved()), (Score::Incomplete, 1));
    assert!(control.check().is_err());
    assert_eq!(reads.get(), 3);
}

#[test]
fn the_greatest_budget_can_be_spent_exactly() {
    let mut budget = Budget::new(u64::MAX);
    assert!(budget.charge(u64::MAX).is_complete() && !budget.is_exhausted());
    assert!(!budget.charge(1).is_complete() && budget.is_exhausted());
    assert!(Control::new().with_budget(&mut budget).is_cancelled());
}

#[test]
fn statistics_add_up_across_controls() {
    let (mut total, mut worker) = (Control::new(), Control::new());
    total.count(Counter::Leaves, 5);
    let before = total.stats();
    worker.count(Counter::Leaves, 2);
    worker.count(Counter::TableHits, 3);
    total.add_stats(worker.stats());
    assert_eq!((total.stats().leaves(), total.stats().table_hits()), (7, 3));
    assert_eq!(total.stats().since(before), worker.stats());
}

#[test]
fn a_stop_flag_cancels_at_the_next_check_and_latches() {
    let is_set = std::cell::Cell::new(false);
    let stop = || is_set.get();
    let mut control = Control::new().with_stop(&stop);
    let checks = [false, true, false].map(|value| {
        is_set.set(value);
        control.check().is_ok()
    });
    assert_eq!(checks, [true, false, false]);
}
