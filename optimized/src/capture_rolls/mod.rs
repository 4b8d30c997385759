//! Which rolls capture a king.

use crate::{Position, Roll};

/// Bit [`Roll::index`] is set if the side to move captures a king with that roll. Its own dice are ignored.
pub(crate) fn capturing_rolls(position: &Position) -> u64 {
    let captures = |roll: &Roll| position.with_dice(roll.dice()).king_capture_path().is_some();
    Roll::ALL.into_iter().filter(captures).map(|roll| 1 << roll.index()).sum()
}
