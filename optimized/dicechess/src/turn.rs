//! A finished turn (section 4 of the specification).

use crate::{Dice, Path, Position};

/// A legal turn or pass, with the position after it.
///
/// Only the engine makes one, and it has ended the turn exactly when the rules say so. There is nothing
/// left to do to its position: go on from [`next_position`](Self::next_position), which a won game does
/// not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    position: Position,
    path: Path,
    captures_king: bool,
}

impl Turn {
    /// A normal turn or a pass, from a position in which the turn has been ended.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn ended(path: Path, position: Position) -> Self {
        Self { position, path, captures_king: false }
    }

    /// A king capture, from the position that its last micro-move left.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn king_capture(path: Path, position: &Position) -> Self {
        Self { position: position.with_dice(Dice::NONE), path, captures_king: true }
    }

    /// Changes the path, and lends the position to be changed to match.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn rewrite(&mut self, path: Path) -> &mut Position {
        self.path = path;
        &mut self.position
    }

    /// The micro-moves; none for a pass.
    #[inline]
    pub const fn path(&self) -> Path {
        self.path
    }

    /// Whether the last micro-move captured a king, which wins the game.
    #[inline]
    pub const fn captures_king(&self) -> bool {
        self.captures_king
    }

    /// The position after the turn, with no dice. The opponent is to move, except after a king capture:
    /// then the turn has not been ended, and the winner still is.
    #[inline]
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The position in which the opponent rolls, or `None` if this turn won the game.
    #[inline]
    pub const fn next_position(&self) -> Option<Position> {
        if self.captures_king { None } else { Some(self.position) }
    }
}
