//! Shortcut: counting the last die by popcount, and the die before it by multiplication.
//!
//! Castling and en passant aside, the moves of the last die are the bits of a few attack sets, with
//! three more for each promotion. Those sets depend only on what stands on the **watched** squares: the
//! ones that the pieces attack or, for pawns, could push to. A slider's first blocker is watched, and
//! what lies behind it cannot matter while it stays.
//!
//! So an earlier move is split in two. Lifting its piece changes the count only if the origin is watched
//! or holds one of the counted pieces. Putting it down then changes nothing on all the destinations that
//! are not watched, which are counted by one multiplication. If the piece is of the last die's kind, its
//! own moves from each destination are added.
//!
//! The earlier move must be plain, and must not leave castling or en passant to the last die.

use std::ops::AddAssign;

use crate::attacks::{attacks, east, pawn_pushes, west};
use crate::generator::Node;
use crate::square::squares;
use crate::{CastlingSide, Color, PieceKind};

/// A number of moves, and how many of them capture a king.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) moves: u32,
    pub(super) king_captures: u32,
}

impl Tally {
    #[inline(always)]
    fn of(destinations: u64, kings: u64) -> Self {
        // Captures are rare, and without a popcount instruction a branch is cheaper than counting none.
        let king_captures = squares(destinations & kings).fold(0, |count, _| count + 1);
        Self { moves: destinations.count_ones(), king_captures }
    }

    #[inline(always)]
    fn times(self, factor: u32) -> Self {
        Self { moves: self.moves * factor, king_captures: self.king_captures * factor }
    }
}

impl AddAssign for Tally {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        self.moves += other.moves;
        self.king_captures += other.king_captures;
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
    #[inline(always)]
    pub(super) fn new(node: &Node, kind: PieceKind) -> Self {
        let (board, us) = (&node.position.board, node.position.side);
        let (own, enemy) = (board.color(us), board.color(!us));
        Self { us, kind, movers: node.own(kind), own, enemy, kings: node.enemy_kings() }
    }

    #[inline(always)]
    pub(super) fn tally(self) -> Tally {
        self.survey().0
    }

    /// The moves, and the watched squares.
    #[inline(always)]
    fn survey(self) -> (Tally, u64) {
        if self.kind == PieceKind::Pawn {
            return self.survey_pawns();
        }
        let (mut tally, mut watched) = (Tally::default(), 0);
        for from in squares(self.movers) {
            let attacked = attacks(self.us, self.kind, from, self.own | self.enemy);
            tally += Tally::of(attacked & !self.own, self.kings);
            watched |= attacked;
        }
        (tally, watched)
    }

    #[inline(always)]
    fn survey_pawns(self) -> (Tally, u64) {
        let us = self.us;
        let ahead = us.forward(self.movers);
        let (single, double) = pawn_pushes(us, self.movers, self.own | self.enemy);
        let (to_east, to_west) = (east(ahead) & self.enemy, west(ahead) & self.enemy);
        // Only two captures can share a destination: pushes need it empty, and a double push the square
        // behind it too.
        let (once, twice) = (single | double | to_east | to_west, to_east & to_west);
        let promoting = us.rank(8) & !self.kings;
        let mut tally = Tally::of(once, self.kings);
        if twice | once & promoting != 0 {
            tally += Tally::of(twice, self.kings);
            tally.moves += 3 * ((once & promoting).count_ones() + (twice & promoting).count_ones());
        }
        (tally, ahead | us.forward(single & us.rank(3)) | east(ahead) | west(ahead))
    }

    #[inline(always)]
    fn lift(self, from: u64) -> Self {
        Self { movers: self.movers & !from, own: self.own & !from, ..self }
    }

    /// Puts down a piece that is not counted, on a square with no king.
    #[inline(always)]
    fn block(self, to: u64) -> Self {
        Self { own: self.own | to, enemy: self.enemy & !to, ..self }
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
#[inline(always)]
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

#[inline(always)]
fn pairs(node: &Node, kind: PieceKind, origins: u64, last: LastDie) -> (Tally, Tally) {
    let (mut first_moves, mut last_moves) = (Tally::default(), Tally::default());
    let unmoved = last.survey();
    for from in squares(origins) {
        let destinations = node.destinations(kind, from);
        if destinations == 0 {
            continue;
        }
        let moves = Tally::of(destinations, last.kings);
        first_moves += moves;

        let lifted = last.lift(from.bit());
        let (tally, watched) =
            if from.bit() & (unmoved.1 | last.movers) == 0 { unmoved } else { lifted.survey() };
        let quiet = destinations & !last.kings;
        let mut unwatched = moves.moves - moves.king_captures;
        for to in squares(quiet & watched) {
            last_moves += lifted.block(to.bit()).tally();
            unwatched -= 1;
        }
        last_moves += tally.times(unwatched);
        if kind == last.kind {
            for to in squares(quiet) {
                last_moves += LastDie { movers: to.bit(), ..lifted.block(to.bit()) }.tally();
            }
        }
    }
    (first_moves, last_moves)
}
