//! Section 4: the options, and the endings that a position shows by itself.

use crate::piece::Color;
use crate::position::Position;

/// The options of section 4. To make your own, copy a preset and set its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// The clock at which the game is drawn; 0 for no limit.
    pub draw_plies: u32,
    /// The ply at which the game is drawn; 0 for no limit.
    pub max_plies: u32,
    /// Whether a flip sets the clock to 0, as a capture does.
    pub flip_resets_clock: bool,
    /// Whether a colour with no piece alive loses at once.
    pub elimination: bool,
    /// Whether the clock's draw comes before a loss.
    pub clock_first: bool,
    /// Which repetition is a draw.
    pub repetition: Repetition,
}

/// Which repetition is a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Repetition {
    /// None is.
    None,
    /// A position that stands for the third time.
    Position,
    /// A sequence of moves that is played three times over.
    Cycle,
}

impl Rules {
    /// The preset `standard`.
    pub const STANDARD: Rules = Rules {
        draw_plies: 60,
        max_plies: 512,
        flip_resets_clock: false,
        elimination: false,
        clock_first: false,
        repetition: Repetition::None,
    };
    /// The preset `olympiad`.
    pub const OLYMPIAD: Rules = Rules {
        draw_plies: 180,
        max_plies: 0,
        flip_resets_clock: true,
        elimination: true,
        clock_first: false,
        repetition: Repetition::Position,
    };
    /// The preset `ntu`.
    pub const NTU: Rules = Rules {
        draw_plies: 60,
        max_plies: 0,
        flip_resets_clock: true,
        elimination: true,
        clock_first: false,
        repetition: Repetition::Cycle,
    };
    /// The preset `openspiel`.
    pub const OPENSPIEL: Rules = Rules {
        draw_plies: 50,
        max_plies: 0,
        flip_resets_clock: true,
        elimination: false,
        clock_first: true,
        repetition: Repetition::None,
    };
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Outcome {
    Ongoing,
    Draw,
    RedWins,
    BlackWins,
}

impl Position {
    /// Steps 1 to 5. Repetition, the sixth, needs a history.
    pub(crate) fn outcome(&self, rules: &Rules) -> Outcome {
        let has_reached = |counter: u32, limit: u32| limit != 0 && counter >= limit;
        if has_reached(self.ply, rules.max_plies) {
            return Outcome::Draw;
        }
        if rules.clock_first && has_reached(self.clock, rules.draw_plies) {
            return Outcome::Draw;
        }
        // The side `-` always has a tile to flip, and is never eliminated.
        if let Some(mover) = self.side {
            let is_eliminated = rules.elimination && self.alive().all(|piece| piece.color != mover);
            if is_eliminated || self.actions().is_empty() {
                return if mover == Color::Red { Outcome::BlackWins } else { Outcome::RedWins };
            }
        }
        if has_reached(self.clock, rules.draw_plies) { Outcome::Draw } else { Outcome::Ongoing }
    }
}
