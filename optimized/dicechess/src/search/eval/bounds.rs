//! The scale on which positions are valued.

use crate::error::simple_error;
use crate::{Color, Roll};

/// The factor between the denominators of two levels.
const ROLLS: i64 = Roll::TOTAL_WEIGHT as i64;

/// 216 to the power `depth`, which is at most some [`UtilityBounds::max_depth`].
pub(crate) const fn denominator(depth: u32) -> i64 {
    ROLLS.pow(depth)
}

/// What a loss, a leaf and a win are worth to the colour whose perspective a search takes.
///
/// Always loss < least leaf <= greatest leaf < win, so no evaluation outweighs a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UtilityBounds {
    loss: i64,
    least_leaf: i64,
    greatest_leaf: i64,
    win: i64,
}

impl UtilityBounds {
    /// Those of the specification: -1,000,000,000, then -10,000 to 10,000, then 10,001.
    pub const STANDARD: Self =
        Self { loss: -1_000_000_000, least_leaf: -10_000, greatest_leaf: 10_000, win: 10_001 };

    /// Bounds from their four values, ascending.
    ///
    /// # Errors
    ///
    /// Unless `loss < least_leaf <= greatest_leaf < win`.
    pub const fn new(loss: i64, least_leaf: i64, greatest_leaf: i64, win: i64) -> Result<Self, BoundsError> {
        if loss < least_leaf && least_leaf <= greatest_leaf && greatest_leaf < win {
            Ok(Self { loss, least_leaf, greatest_leaf, win })
        } else {
            Err(BoundsError)
        }
    }

    /// The value of losing a king.
    pub const fn loss(&self) -> i64 {
        self.loss
    }

    /// The least value of a leaf.
    pub const fn least_leaf(&self) -> i64 {
        self.least_leaf
    }

    /// The greatest value of a leaf.
    pub const fn greatest_leaf(&self) -> i64 {
        self.greatest_leaf
    }

    /// The value of capturing a king.
    pub const fn win(&self) -> i64 {
        self.win
    }

    /// What a king capture by `captor` is worth to `perspective`: the win or the loss.
    pub fn king_capture(&self, captor: Color, perspective: Color) -> i64 {
        if captor == perspective { self.win } else { self.loss }
    }

    /// An evaluation brought into the range of a leaf.
    #[inline]
    pub fn clamp(&self, value: i64) -> i64 {
        value.max(self.least_leaf).min(self.greatest_leaf)
    }

    /// The depth of the deepest chance node whose numerators fit in an `i64`. A root search may be one
    /// deeper. It is 4 for the standard bounds, at least 4 for any that fit in an `i32`, and at most 8.
    pub fn max_depth(&self) -> u32 {
        let fits = |scale: i64| self.loss.checked_mul(scale).and(self.win.checked_mul(scale)).is_some();
        (1..).take_while(|&depth| ROLLS.checked_pow(depth).is_some_and(fits)).last().unwrap_or(0)
    }
}

impl Default for UtilityBounds {
    fn default() -> Self {
        Self::STANDARD
    }
}

simple_error!(
    /// The values given for [`UtilityBounds`] are out of order.
    BoundsError,
    "utility bounds need loss < least leaf <= greatest leaf < win"
);
