//! Shortcut: counting the last two moves for all 36 ordered pairs of dice at once.
//!
//! The count of [`last_die`](super::last_die) is linear, so it can be turned round and taken for each piece
//! that moves last. That piece has its present moves after every move of another piece, except that:
//!
//! - a move that lands on one of its destinations takes that away, with a slider's squares behind it;
//! - a move of an own piece that it defends gives it that square, and a slider the squares behind.
//!
//! Both corrections need only the number of earlier moves of each kind that land on a square or leave it,
//! and one integer holds those for all six kinds.
//!
//! Kings count as ordinary victims, so an entry is right only for dice that cannot capture one.

use super::last_die::LastDie;
use crate::PieceKind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::attacks::{attacks, between, shadow};
use crate::generator::Node;
use crate::square::squares;
use crate::{CastlingSide, Square};

/// Six counts, one for each kind. A side has fewer than 2^9 moves, so the pairs fit a lane.
type ByKind = u128;

const LANE_BITS: u32 = 21;

/// A count of 1 for `kind`.
#[cfg_attr(not(debug_assertions), inline(always))]
fn one(kind: PieceKind) -> ByKind {
    const ONES: [ByKind; 6] = {
        let base: ByKind = 1 << LANE_BITS;
        [1, base, base.pow(2), base.pow(3), base.pow(4), base.pow(5)]
    };
    ONES[kind as usize]
}

#[cfg_attr(not(debug_assertions), inline(always))]
fn count(squares: u64) -> ByKind {
    squares.count_ones().into()
}

/// The units that the king-capture path query spends on the last two dice of a roll.
pub(super) struct PairTable {
    /// By the die spent first, then the other.
    units: [[u32; 6]; 6],
}

impl PairTable {
    /// Whether the entries with a Pawn die are right. They leave out en passant and promoting first.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn covers_pawns(node: &Node) -> bool {
        node.own(Pawn) & (node.eligible | node.position.side.rank(7)) == 0
    }

    /// The table for the board of `node`, whatever its dice.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn new(node: &Node) -> Self {
        let mut moves = Moves { all: 0, landing: [0; 64], destinations: [0; 64], kinds: [Pawn; 64] };
        let mut by_last = [0; 6];
        // Written out, so that each call is compiled for its kind.
        by_last[Pawn as usize] = moves.add(node, Pawn)
            + moves.add(node, Knight)
            + moves.add(node, Bishop)
            + moves.add(node, Rook)
            + moves.add(node, Queen)
            + moves.add(node, King);
        by_last[Knight as usize] = moves.followed_by(node, Knight);
        by_last[Bishop as usize] = moves.followed_by(node, Bishop);
        by_last[Rook as usize] = moves.followed_by(node, Rook);
        by_last[Queen as usize] = moves.followed_by(node, Queen);
        by_last[King as usize] = moves.followed_by(node, King);
        // An earlier move is a candidate and a generator call, but castling is only a candidate: it spends
        // the last die too, or cannot be played.
        let mut earlier = 2 * moves.all;
        for side in CastlingSide::ALL {
            let (now, later) = moves.castling(node, side);
            earlier += now;
            by_last[King as usize] += later;
        }
        let mut units = [[0; 6]; 6];
        for (last, pairs) in by_last.into_iter().enumerate() {
            for (first, row) in (0..).zip(&mut units) {
                row[last] = ((earlier + pairs) >> (LANE_BITS * first)) as u32 % (1 << LANE_BITS);
            }
        }
        Self { units }
    }

    /// The units for these two dice, with the generator call that they begin with.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(super) fn units(&self, a: PieceKind, b: PieceKind) -> u64 {
        let (a, b) = (a as usize, b as usize);
        u64::from(1 + self.units[a][b] + u32::from(a != b) * self.units[b][a])
    }
}

/// The plain moves of every kind.
struct Moves {
    all: ByKind,
    /// By destination.
    landing: [ByKind; 64],
    /// By origin.
    destinations: [u64; 64],
    /// By origin.
    kinds: [PieceKind; 64],
}

impl Moves {
    /// Records the moves of a `kind`, and returns the number of pawn moves that follow them.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn add(&mut self, node: &Node, kind: PieceKind) -> ByKind {
        let (pawns, mut pairs) = (LastDie::new(node, Pawn), 0);
        for from in squares(node.own(kind)) {
            let destinations = node.destinations(kind, from);
            (self.destinations[from.index()], self.kinds[from.index()]) = (destinations, kind);
            self.all += one(kind) * count(destinations);
            for to in squares(destinations) {
                self.landing[to.index()] += one(kind);
            }
            pairs += pawns.ignoring_kings().after_each(kind, from, destinations).moves;
        }
        one(kind) * ByKind::from(pairs)
    }

    /// The number of moves of a `kind` other than the pawn that follow these.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn followed_by(&self, node: &Node, kind: PieceKind) -> ByKind {
        let (us, board) = (node.position.side, &node.position.board);
        let (own, occupied) = (board.color(us), board.occupied());
        let slides = matches!(kind, Bishop | Rook | Queen);
        let mut pairs = 0;
        for from in squares(node.own(kind)) {
            let attacked = attacks(us, kind, from, occupied);
            let (destinations, defended) = (attacked & !own, attacked & own);
            pairs += (self.all - one(kind) * count(destinations)) * count(destinations);
            let mut moving_twice = 0;
            for to in squares(destinations) {
                let lost = if slides { count(destinations & shadow(from, to)) } else { 1 };
                pairs -= (self.landing[to.index()] - one(kind)) * lost;
                moving_twice +=
                    (attacks(us, kind, to, occupied ^ from.bit()) & !(own ^ from.bit())).count_ones();
            }
            pairs += one(kind) * ByKind::from(moving_twice);

            let behind = if slides { attacks(us, kind, from, occupied & !defended) & !own } else { 0 };
            for blocker in squares(defended) {
                pairs +=
                    self.uncovering(from, blocker, if slides { behind & shadow(from, blocker) } else { 0 });
            }
        }
        pairs
    }

    /// The moves that the piece on `from` gains from those of a `blocker` with open squares `behind` it.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn uncovering(&self, from: Square, blocker: Square, behind: u64) -> ByKind {
        let destinations = self.destinations[blocker.index()];
        let mut gained = destinations.count_ones() * (1 + behind.count_ones());
        for to in squares(destinations & behind) {
            gained -= (behind & shadow(from, to)).count_ones();
        }
        // A blocker that comes closer still hides its origin and all behind it.
        let closer = destinations & between(from, blocker);
        gained -= closer.count_ones() * (1 + behind.count_ones());
        one(self.kinds[blocker.index()]) * ByKind::from(gained)
    }

    /// Whether castling is a candidate now, and after how many of the moves it is.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn castling(&self, node: &Node, side: CastlingSide) -> (ByKind, ByKind) {
        let (position, us) = (&node.position, node.position.side);
        let (corner, between) = (side.corner(us), side.between(us));
        let blockers = position.board.occupied() & between;
        if position.marks & corner == 0
            || node.own(King) & side.king_move(us).from().bit() == 0
            || blockers.count_ones() > 1
        {
            return (0, 0);
        }
        let mut movers = position.board.color(us) & if blockers == 0 { !corner } else { blockers };
        let (now, destinations) = if node.own(Rook) & corner != 0 {
            movers &= !node.own(King);
            (ByKind::from(blockers == 0) * one(King), !between)
        } else {
            // A right can be held without its rook. One may arrive, but capturing a rook there clears the right.
            movers &= node.own(Rook);
            (0, corner & !position.board.kind(Rook))
        };
        let mut later = 0;
        for from in squares(movers) {
            later += one(self.kinds[from.index()]) * count(self.destinations[from.index()] & destinations);
        }
        (now, later)
    }
}
