//! Prices in the form that the shortcut for material needs.

use crate::{PieceKind, PiecePrices, Position};

use PieceKind::{Bishop, Knight, Pawn, Queen, Rook};

/// Keeps the gains of a turn far inside an `i32`.
const DEAREST: i32 = 1 << 24;

/// Public only in name, since this module is private.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PriceList {
    pub(crate) prices: PiecePrices,
    /// The dearest first.
    pub(crate) victims: [PieceKind; 5],
    /// What the best promotion gains, which may be negative.
    pub(crate) promotion: i32,
    /// What the worst promotion loses, or 0.
    promotion_loss: i32,
    /// Whether a move that can capture or promote is always told from a quiet one by its gain.
    pub(crate) always_gains: bool,
}

impl PriceList {
    pub(crate) const STANDARD: Self = Self::new(PiecePrices::STANDARD).unwrap();

    /// `None` if a capture can lose material, or gain too much. The king's price is never gained.
    pub(crate) const fn new(prices: PiecePrices) -> Option<Self> {
        let mut victims = [Queen, Rook, Bishop, Knight, Pawn];
        // An insertion sort, since no other is `const`.
        let mut next = 1;
        while next < victims.len() {
            if next > 0 && prices.price(victims[next - 1]) < prices.price(victims[next]) {
                victims.swap(next - 1, next);
                next -= 1;
            } else {
                next += 1;
            }
        }
        let cheapest = prices.price(victims[4]);
        if cheapest < 0 || prices.price(victims[0]) > DEAREST {
            return None;
        }
        let dearest_promotion = if matches!(victims[0], Pawn) { victims[1] } else { victims[0] };
        let promotion = prices.price(dearest_promotion) - prices.price(Pawn);
        let promotion_loss = prices.price(Pawn) - cheapest;
        Some(Self { prices, victims, promotion, promotion_loss, always_gains: cheapest > 0 && promotion > 0 })
    }

    /// The most material that the side to move can lose in its own turn, by promotions.
    #[inline]
    pub(crate) fn stake(&self, position: &Position) -> i32 {
        if self.promotion_loss == 0 {
            return 0;
        }
        let us = position.side;
        let on = |rank| (position.board.pieces(us, Pawn) & us.rank(rank)).count_ones() as i32;
        let promotions = if on(7) > 0 { (on(7) + on(6)).min(3) } else { (on(6) + on(5)).min(1) };
        promotions * self.promotion_loss
    }
}

/// Where a walk finds its prices, so that it is compiled once with the standard ones as constants.
pub(crate) trait Prices: Copy {
    fn list(&self) -> &PriceList;

    #[inline(always)]
    fn of(&self, kind: PieceKind) -> i32 {
        self.list().prices.price(kind)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Standard;

impl Prices for Standard {
    #[inline(always)]
    fn list(&self) -> &PriceList {
        &PriceList::STANDARD
    }
}

impl Prices for &PriceList {
    #[inline(always)]
    fn list(&self) -> &PriceList {
        self
    }
}
