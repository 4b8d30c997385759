//! The position after a turn of the root.

use crate::step::Step;
use crate::{Path, Position};

/// What playing a candidate's path costs.
pub(crate) const REPLAY_UNITS: u64 = 6;

/// The position after a legal turn that captures no king.
pub(crate) fn play(root: &Position, path: Path) -> Position {
    path.moves()
        .iter()
        .fold(*root, |position, &mv| position.after(root.side, Step::of(&position, mv)))
        .end_turn()
}
