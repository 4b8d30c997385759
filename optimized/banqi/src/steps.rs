//! Every step of one side at once.
//!
//! Each piece gets a strength of three bits, held in three bitboards, and each square is compared with its
//! neighbour to the right and with the one above. A piece may step onto what is no stronger. An empty square
//! has strength 0, and so has the mover's cannon, which steps onto nothing else. Between a king and a pawn
//! the comparison is turned round.

use crate::piece::Color;
use crate::position::Position;

/// The steps along one axis, each marked on the lower of its two squares.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    pub(crate) upward: u32,
    pub(crate) downward: u32,
}

impl Position {
    /// The steps of `color` onto `targets`, which are empty or the enemy's: along the ranks, and along the files.
    #[inline(always)]
    pub(crate) fn steps(&self, color: Color, targets: u32) -> [Steps; 2] {
        let (geometry, own) = (self.geometry(), self.of(color));
        let [k, g, m, r, n, c, p] = self.kinds;
        // A pawn is 1, a horse or an enemy cannon 2, and so on up to the king's 6.
        let [ones, twos, fours] = [p | r | g, n | c & !own | r | k, m | g | k];
        let along = |shift: u32, has_next: u32| {
            let differ = |set: u32| set ^ set >> shift;
            let unequal = differ(ones) | differ(twos) | differ(fours);
            // The highest bit that differs says which is stronger.
            let stronger = ones ^ (ones ^ twos) & differ(twos);
            let stronger = stronger ^ (stronger ^ fours) & differ(fours);
            let stronger = stronger ^ (k & p >> shift | p & k >> shift);
            Steps {
                upward: own & targets >> shift & !(unequal & !stronger) & has_next,
                downward: targets & own >> shift & !(unequal & stronger) & has_next,
            }
        };
        [along(1, geometry.has_right), along(geometry.files, !0)]
    }

    /// The pieces that `color` can capture by a step.
    #[inline]
    pub(crate) fn step_victims(&self, color: Color) -> u32 {
        let [ranks, files] = self.steps(color, self.of(!color));
        ranks.upward << 1 | ranks.downward | files.upward << self.geometry().files | files.downward
    }

    /// All the steps of `color`, with or without a capture.
    #[inline(always)]
    pub(crate) fn all_steps(&self, color: Color) -> [Steps; 2] {
        self.steps(color, self.of(!color) | self.empty())
    }
}
