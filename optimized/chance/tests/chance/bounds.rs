//! The node's arithmetic, for a caller that schedules the classes itself.

use oracle_chance::{ChanceError, Goal, NodeBounds, Report, Score, Window};

use crate::node::Fixed;

const DIGITS: Fixed = Fixed(0..=9, Score::Incomplete);

#[test]
fn reports_in_any_order_narrow_the_node_to_its_value() {
    let window = Window::new(20, 30).unwrap();
    let mut bounds = NodeBounds::new(&[3, 1], &DIGITS).unwrap();
    assert_eq!(bounds.window_of(0, window), Window::new(4, 10).unwrap());
    assert!(bounds.is_worth_probing(Goal::Maximize, window));

    bounds.narrow(1, Report::new(Score::Exact(1))).unwrap();
    assert!(bounds.is_answered(1) && !bounds.is_worth_probing(Goal::Maximize, window));
    bounds.narrow(0, Report::new(Score::Incomplete)).unwrap();
    assert_eq!((bounds.is_answered(0), bounds.cut(window), bounds.value()), (false, None, None));
    bounds.narrow(0, Report::new(Score::AtMost(6))).unwrap();
    assert_eq!(bounds.cut(window), Some(Score::AtMost(19)));
    assert_eq!(bounds.narrow(0, Report::new(Score::Exact(7))), Err(ChanceError::Contradiction));
    bounds.narrow(0, Report::new(Score::Exact(5))).unwrap();
    assert_eq!((bounds.cut(window), bounds.value()), (None, Some(16)));
}

#[test]
fn bad_weights_are_refused() {
    for weights in [&[][..], &[1, 0]] {
        assert_eq!(NodeBounds::new(weights, &DIGITS).err(), Some(ChanceError::InvalidWeights));
    }
}
