//! What a chance node asks of a game.

use std::ops::RangeInclusive;

use crate::control::Control;
use crate::score::{Goal, Report, Window};

/// The game below a [`ChanceNode`](crate::ChanceNode). A class is an index into the node's weights.
pub trait Policy {
    /// What the player who decides wants.
    fn goal(&self) -> Goal;

    /// The values that `class` can have. The narrower the range, the sooner the node is cut.
    fn range(&self, class: usize) -> RangeInclusive<i64>;

    /// A cheap bound on `class` for Star2, usually the value of one legal choice; by default, none.
    ///
    /// The node uses an exact score, [`AtLeast`](crate::Score::AtLeast) when maximising and
    /// [`AtMost`](crate::Score::AtMost) when minimising.
    /// A bound that points the other way is ignored. The node probes only if a cut is possible.
    fn probe(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Option<Report> {
        let _ = (class, window, control);
        None
    }

    /// The value of `class`, or a true bound on it.
    ///
    /// A bound strictly outside `window` cuts the node. After a looser one the node asks again with
    /// [`Window::FULL`], and then needs the value.
    fn decide(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Report;
}
