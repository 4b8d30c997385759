//! Sets of kinds of piece, and the rolls that show them (section 7 of the specification).

use std::fmt;

use crate::{PieceKind, Roll};

/// A set of kinds of piece, which is also a set of faces.
///
/// ```
/// # use dicechess_optimized::{KindSet, PieceKind::*};
/// let kinds: KindSet = [Pawn, Rook].into_iter().collect();
/// assert_eq!((kinds.mask(), kinds.rolls()), (0b1001, 216 - 4 * 4 * 4));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct KindSet(u8);

impl KindSet {
    /// No kind.
    pub const EMPTY: Self = Self(0);

    /// Bit `face - 1` is set for each kind.
    pub const fn mask(self) -> u8 {
        self.0
    }

    /// Whether `kind` is in the set.
    pub const fn contains(self, kind: PieceKind) -> bool {
        self.0 >> kind as u8 & 1 != 0
    }

    /// Whether the set has no kind.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The kinds by ascending face.
    pub fn iter(self) -> impl Iterator<Item = PieceKind> + Clone {
        PieceKind::ALL.into_iter().filter(move |&kind| self.contains(kind))
    }

    /// How many of the 216 ordered rolls show at least one of these kinds.
    pub const fn rolls(self) -> u32 {
        Roll::TOTAL_WEIGHT - (6 - self.0.count_ones()).pow(3)
    }

    /// The probability that a roll shows at least one of these kinds.
    pub fn probability(self) -> f64 {
        f64::from(self.rolls()) / f64::from(Roll::TOTAL_WEIGHT)
    }
}

impl FromIterator<PieceKind> for KindSet {
    fn from_iter<I: IntoIterator<Item = PieceKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |mask, kind| mask | 1 << kind as u8))
    }
}

impl fmt::Debug for KindSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
