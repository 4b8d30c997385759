//! Shortcut: counting the last die by popcount, and the die before it by multiplication.
//!
//! Castling and en passant aside, the moves of the last die are the bits of a few attack sets, with
//! three more for each promotion.
//!
//! An earlier move is split in two. Its piece is lifted, and the sets are looked up. Putting it down can
//! then only take moves away: those that end on its destination or pass over it. So the count after all
//! the moves of one piece is a product, less a loss for each destination that lies in a set. If the piece
//! is of the last die's kind, its own moves from each destination are added.
//!
//! The earlier move must be plain, and must not leave castling or en passant to the last die.

use std::ops::{AddAssign, SubAssign};

use crate::attacks::{attacks, east, pawn_pushes, shadow, west};
use crate::generator::Node;
use crate::square::squares;
use crate::{CastlingSide, Color, PieceKind, Square};

/// A number of moves, and how many of them capture a king.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) moves: u32,
    pub(super) king_captures: u32,
}

impl Tally {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn of(destinations: u64, kings: u64) -> Self {
        Self { moves: destinations.count_ones(), king_captures: (destinations & kings).count_ones() }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn times(self, factor: u32) -> Self {
        Self { moves: self.moves * factor, king_captures: self.king_captures * factor }
    }
}

impl AddAssign for Tally {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.king_captures += other.king_captures;
    }
}

impl SubAssign for Tally {
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn sub_assign(&mut self, other: Self) {
        self.moves -= other.moves;
        self.king_captures -= other.king_captures;
    }
}

/// All that the moves of one kind depend on, castling and en passant aside.
#[derive(Clone, Copy)]
pub(super) struct LastDie {
    us: Color,
    kind: PieceKind,
    movers: u64,
    own: u64,
    enemy: u64,
    kings: u64,
}

impl LastDie {
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(node: &Node, kind: PieceKind) -> Self {
        let (board, us) = (&node.position.board, node.position.side);
        let (own, enemy) = (board.color(us), board.color(!us));
        Self { us, kind, movers: node.own(kind), own, enemy, kings: node.enemy_kings() }
    }

    /// Treats kings as ordinary victims.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn ignoring_kings(self) -> Self {
        Self { kings: 0, ..self }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn tally(self) -> Tally {
        self.repeated(1, 0)
    }

    /// The moves after each move of the `kind` on `from` to one of `destinations`, which hold no king.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn after_each(self, kind: PieceKind, from: Square, destinations: u64) -> Tally {
        let lifted = Self { movers: self.movers & !from.bit(), own: self.own & !from.bit(), ..self };
        let mut tally = lifted.repeated(destinations.count_ones(), destinations);
        if kind == self.kind {
            // Movers block nothing unless they are in `own`, so the piece can be on all its destinations.
            tally += Self { movers: destinations, ..lifted }.tally();
        }
        tally
    }

    /// The moves taken several `times`, less those that an own piece on each of `blocks` would stop.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn repeated(self, times: u32, blocks: u64) -> Tally {
        if self.kind == PieceKind::Pawn {
            return self.repeated_for_pawns(times, blocks);
        }
        let mut tally = Tally::default();
        for from in squares(self.movers) {
            let destinations = attacks(self.us, self.kind, from, self.own | self.enemy) & !self.own;
            tally += Tally::of(destinations, self.kings).times(times);
            if matches!(self.kind, PieceKind::Knight | PieceKind::King) {
                tally.moves -= (destinations & blocks).count_ones();
            } else {
                for block in squares(destinations & blocks) {
                    tally -= Tally::of(destinations & shadow(from, block), self.kings);
                }
            }
        }
        tally
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn repeated_for_pawns(self, times: u32, blocks: u64) -> Tally {
        let us = self.us;
        let ahead = us.forward(self.movers);
        let (single, double) = pawn_pushes(us, self.movers, self.own | self.enemy);
        let (to_east, to_west) = (east(ahead) & self.enemy, west(ahead) & self.enemy);
        // Only two captures can share a destination: pushes need it empty, and a double push the square
        // behind it too.
        let (once, twice) = (single | double | to_east | to_west, to_east & to_west);
        let mut tally = Tally::of(once, self.kings).times(times);
        tally.moves -= (once & blocks).count_ones() + (double & us.forward(blocks)).count_ones();
        let promoting = us.rank(8) & !self.kings;
        if twice | once & promoting != 0 {
            let net = |moves: u64| moves.count_ones() * times - (moves & blocks).count_ones();
            tally.moves += net(twice) + 3 * (net(once & promoting) + net(twice & promoting));
            tally.king_captures += net(twice & self.kings);
        }
        tally
    }
}

/// Whether, after a move of a `kind`, the `last` die might have an en-passant or a castling candidate.
#[inline]
pub(super) fn may_be_special(node: &Node, kind: PieceKind, last: PieceKind) -> bool {
    let (position, us) = (&node.position, node.position.side);
    match last {
        PieceKind::Pawn => node.eligible != 0,
        // Any king move gives up both rights, and any other move clears at most one square of a back rank.
        PieceKind::King if kind != PieceKind::King => CastlingSide::ALL.into_iter().any(|side| {
            let blockers = position.board.occupied() & side.between(us);
            position.marks & side.corner(us) != 0
                && blockers & blockers.wrapping_sub(1) == 0
                && blockers & !node.own(kind) == 0
        }),
        _ => false,
    }
}

/// Counts the moves of the pieces of one `kind` on `origins`, and all the moves of the `last` die after
/// those that capture no king. No pawn on `origins` may be about to promote or capture en passant.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn tally_pairs(node: &Node, kind: PieceKind, origins: u64, last: PieceKind) -> (Tally, Tally) {
    // One copy per kind takes the choice of attack table out of the inner loops.
    match last {
        PieceKind::Pawn => pairs(node, kind, origins, LastDie::new(node, PieceKind::Pawn)),
        PieceKind::Knight => pairs(node, kind, origins, LastDie::new(node, PieceKind::Knight)),
        PieceKind::Bishop => pairs(node, kind, origins, LastDie::new(node, PieceKind::Bishop)),
        PieceKind::Rook => pairs(node, kind, origins, LastDie::new(node, PieceKind::Rook)),
        PieceKind::Queen => pairs(node, kind, origins, LastDie::new(node, PieceKind::Queen)),
        PieceKind::King => pairs(node, kind, origins, LastDie::new(node, PieceKind::King)),
    }
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn pairs(node: &Node, kind: PieceKind, origins: u64, last: LastDie) -> (Tally, Tally) {
    let (mut first_moves, mut last_moves) = (Tally::default(), Tally::default());
    for from in squares(origins) {
        let destinations = node.destinations(kind, from);
        if destinations != 0 {
            first_moves += Tally::of(destinations, last.kings);
            last_moves += last.after_each(kind, from, destinations & !last.kings);
        }
    }
    (first_moves, last_moves)
}
