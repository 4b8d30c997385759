//! The best single move of a kind.

use crate::PieceKind::{self, Bishop, Knight, Pawn, Queen, Rook};
use crate::attacks::{attacks, pawn_attacks};
use crate::generator::Node;
use crate::search::eval::price_list::Prices;
use crate::square::squares;

/// The gain of a move that does not exist. It stays negative whatever a turn adds to it.
pub(super) const NO_MOVE: i32 = -1 << 30;

/// A node in which the mover's pieces may stand elsewhere.
#[derive(Clone, Copy)]
pub(super) struct View<'a, P> {
    pub(super) prices: P,
    pub(super) node: &'a Node,
    pub(super) own: u64,
    pub(super) enemies: u64,
}

impl<'a, P: Prices> View<'a, P> {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn of(node: &'a Node, prices: P) -> Self {
        let (board, us) = (&node.position.board, node.position.side);
        Self { prices, node, own: board.color(us), enemies: board.color(!us) }
    }

    /// The price of the dearest enemy piece on `targets`, or 0. No wanted path reaches a king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn best_victim(&self, targets: u64) -> i32 {
        let (board, victims) = (&self.node.position.board, targets & self.enemies);
        let worth = |kind| if victims & board.kind(kind) != 0 { self.prices.of(kind) } else { 0 };
        worth(Pawn).max(worth(Knight)).max(worth(Bishop)).max(worth(Rook)).max(worth(Queen))
    }

    /// The best gain of one move by a `kind` on any of `origins`, with the own pieces on `lifted` out of
    /// the way; and the squares where an own piece could be in the way of such a move.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn best_move(&self, kind: PieceKind, origins: u64, lifted: u64) -> (i32, u64) {
        let (position, own) = (&self.node.position, self.own & !lifted);
        let (us, occupied) = (position.side, own | self.enemies);
        if kind != Pawn {
            let mut reach = 0;
            for from in squares(origins) {
                reach |= attacks(us, kind, from, occupied);
            }
            return (if reach & !own == 0 { NO_MOVE } else { self.best_victim(reach) }, reach);
        }
        let ahead = us.forward(origins);
        let en_passant = pawn_attacks(us, origins & self.node.eligible) & position.targets_of(!us);
        let destinations = ahead & !occupied | pawn_attacks(us, origins) & self.enemies;
        let plain = destinations & !us.rank(8);
        let mut best = if plain == 0 { NO_MOVE } else { self.best_victim(plain) };
        if en_passant & !occupied != 0 {
            best = best.max(self.prices.of(Pawn));
        }
        if destinations & us.rank(8) != 0 {
            best = best.max(self.best_victim(destinations & us.rank(8)) + self.prices.list().promotion);
        }
        (best, ahead | en_passant)
    }
}
