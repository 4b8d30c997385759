//! How many there are of each piece.

use crate::bits::{ONES, members, nonzero_bytes};
use crate::piece::{Color, Piece};

/// A word for each colour, with a byte for each kind. A colour's counts add up to 32 at most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Counts(pub(crate) [u64; 2]);

impl Counts {
    #[inline]
    pub(crate) const fn get(&self, piece: Piece) -> u32 {
        (self.0[piece.slot() / 8] >> (piece.slot() % 8 * 8)) as u32 & 0xff
    }

    #[inline]
    pub(crate) const fn add(&mut self, piece: Piece, count: u32) {
        self.0[piece.slot() / 8] += (count as u64) << (piece.slot() % 8 * 8);
    }

    #[inline]
    pub(crate) const fn remove(&mut self, piece: Piece) {
        self.0[piece.slot() / 8] -= 1 << (piece.slot() % 8 * 8);
    }

    #[inline]
    pub(crate) const fn total(&self, color: Color) -> u32 {
        (self.0[color as usize].wrapping_mul(ONES) >> 56) as u32
    }

    /// The slots of the pieces that there is one of.
    #[inline]
    pub(crate) fn present(&self) -> u32 {
        nonzero_bytes(self.0)
    }

    /// The pieces that there is one of, in the written order, with their counts.
    #[inline]
    pub(crate) fn iter(self) -> impl Iterator<Item = (Piece, u32)> + Clone {
        members(self.present()).map(Piece::from_slot).map(move |piece| (piece, self.get(piece)))
    }

    /// Each piece as often as it is counted, in the written order.
    pub(crate) fn letters(self) -> impl Iterator<Item = Piece> {
        self.iter().flat_map(|(piece, count)| std::iter::repeat_n(piece, count as usize))
    }
}
