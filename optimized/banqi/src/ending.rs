//! Why a game is over: section 4.

use std::fmt;

use crate::piece::Color;
use crate::position::Position;
use crate::rules::Rules;

/// How a game ended. It is displayed as a sentence that says why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// A draw: the ply has reached [`Rules::max_plies`].
    PlyLimit,
    /// A draw: the clock has reached [`Rules::draw_plies`].
    Clock,
    /// This colour has lost, with no piece on the board or in the pool.
    Eliminated(Color),
    /// This colour has lost, with no action on its turn.
    Blocked(Color),
    /// A draw by [`Rules::repetition`].
    Repetition,
}

impl Ending {
    /// The winner, or `None` for a draw.
    #[inline]
    pub fn winner(self) -> Option<Color> {
        match self {
            Self::Eliminated(loser) | Self::Blocked(loser) => Some(!loser),
            Self::PlyLimit | Self::Clock | Self::Repetition => None,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::PlyLimit => f.write_str("a draw: the game has reached its limit of plies"),
            Self::Clock => f.write_str("a draw: too many plies have passed without progress"),
            Self::Eliminated(loser) => write!(f, "{} wins: {loser} has no piece left", !loser),
            Self::Blocked(loser) => write!(f, "{} wins: {loser} has no action", !loser),
            Self::Repetition => f.write_str("a draw by repetition"),
        }
    }
}

impl Position {
    /// How the game has ended here, if it has. Repetition needs a history: see [`Game`](crate::Game).
    #[inline]
    pub fn ending(&self, rules: &Rules) -> Option<Ending> {
        let reached = |count: u16, limit: u16| limit != 0 && count >= limit;
        let expired = reached(self.clock, rules.draw_plies);
        if reached(self.ply, rules.max_plies) {
            return Some(Ending::PlyLimit);
        }
        if let Some(mover) = self.side.filter(|_| !(expired && rules.clock_first)) {
            if rules.elimination && self.of(mover) == 0 && self.pool.total(mover) == 0 {
                return Some(Ending::Eliminated(mover));
            }
            if self.tiles == 0 && !self.can_move(mover) {
                return Some(Ending::Blocked(mover));
            }
        }
        expired.then_some(Ending::Clock)
    }
}
