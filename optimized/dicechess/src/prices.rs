//! What pieces are worth.

use crate::{Color, KindSet, PieceKind, Position};

/// A price for each kind of piece. They may be in any order, equal or negative.
///
/// ```
/// # use dicechess_optimized::{KindSet, PieceKind::*, PiecePrices};
/// let prices = PiecePrices::new([100, 450, 300, 400, 900, 0]);
/// assert_eq!(prices.cheapest([Knight, Rook].into_iter().collect(), -1), 400);
/// assert_eq!(prices.cheapest(KindSet::EMPTY, -1), -1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PiecePrices([i32; 6]);

impl PiecePrices {
    /// Those of the specification: P 100, N 300, B 300, R 500, Q 900, K 10000.
    pub const STANDARD: Self = Self([100, 300, 300, 500, 900, 10_000]);

    /// Prices in the order `PNBRQK`.
    pub const fn new(prices: [i32; 6]) -> Self {
        Self(prices)
    }

    /// The price of one piece.
    #[inline]
    pub const fn price(&self, kind: PieceKind) -> i32 {
        self.0[kind as usize]
    }

    /// The lowest price among `kinds`, or `fallback` if there are none.
    pub fn cheapest(&self, kinds: KindSet, fallback: i32) -> i32 {
        kinds.iter().map(|kind| self.price(kind)).min().unwrap_or(fallback)
    }

    /// The price of the pieces of `color` less that of the enemy's.
    #[inline]
    pub fn material(&self, position: &Position, color: Color) -> i64 {
        let count = |color, kind| i64::from(position.board.pieces(color, kind).count_ones());
        let balance = |kind| i64::from(self.price(kind)) * (count(color, kind) - count(!color, kind));
        // A loop, since `sum` is not always inlined, and then misses the caller's hardware popcount.
        let mut material = 0;
        for kind in PieceKind::ALL {
            material += balance(kind);
        }
        material
    }
}

impl Default for PiecePrices {
    fn default() -> Self {
        Self::STANDARD
    }
}
