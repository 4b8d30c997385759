//! The generator (section 3): the candidates of a position, in order.

use crate::Fault;
use crate::attacks::{all_attacks, attacks, pawn_attacks};
use crate::board::{Board, Piece, Side, Square, Squares, ascending, bit, includes, lowest, offset, several};
use crate::context::Context;
use crate::move_class::MoveClass;
use crate::path::{Kind, Move};
use crate::play::Branch;
use crate::position::{Wing, king_home};
use crate::targets::enemy_targets;

const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];
const G6: Square = 46;
const H8: Square = 63;
const TOWARDS_H: i8 = 1;
const TOWARDS_A: i8 = -1;

/// Who calls the generator. The rules are the same for all, but ports have separate code for each.
#[derive(Clone, Copy, Debug)]
pub struct Caller {
    pub is_capture_rolls: bool,
    pub budgeted: bool,
}

/// Appends the candidates to `list`, which a walk keeps as one stack for all its levels.
pub fn generate(cx: &Context, caller: Caller, branch: &Branch, list: &mut Vec<Move>) {
    let (side, board) = (branch.position.side, &branch.position.board);
    let first = list.len();
    Generator { cx, caller, branch, side, board, list }.all_faces();
    if list.len() > first + 256 && cx.has(Fault::CandidateBufferFull) {
        list.truncate(first + 256);
    }
}

struct Generator<'a> {
    cx: &'a Context,
    caller: Caller,
    branch: &'a Branch,
    side: Side,
    board: &'a Board,
    list: &'a mut Vec<Move>,
}

impl Generator<'_> {
    fn all_faces(&mut self) {
        for face in Piece::ALL {
            let (dice, first) = (self.branch.position.dice.count(face), self.list.len());
            if dice > 0 {
                self.face(face);
            }
            let listed = first..self.list.len();
            if dice > 1 && !listed.is_empty() && self.cx.has(Fault::FaceListedPerDie) {
                (1..dice).for_each(|_| self.list.extend_from_within(listed.clone()));
            }
        }
    }

    fn face(&mut self, piece: Piece) {
        let (origins, first) = (self.origins(piece), self.list.len());
        for from in ascending(origins) {
            match piece {
                Piece::Pawn => self.pawn(from),
                _ => self.other_piece(piece, from),
            }
        }
        if self.side == Side::Black && several(origins) {
            self.reorder(first, Fault::BlackOriginsMirrored, |listed| listed.from ^ 56);
        }
        if piece == Piece::King && self.branch.position.rights != 0 {
            let first = self.list.len();
            self.castling(Wing::Short);
            self.castling(Wing::Long);
            self.reorder(first, Fault::CastlingLongFirst, |listed| listed.to);
        }
    }

    /// A fault of order: the candidates from `first` on are listed by another key.
    fn reorder<K: Ord>(&mut self, first: usize, fault: Fault, key: impl Fn(&Move) -> K) {
        let listed = &mut self.list[first..];
        if listed.len() > 1 && self.cx.has_if(fault, || !listed.is_sorted_by_key(&key)) {
            listed.sort_by_key(key);
        }
    }

    fn origins(&self, piece: Piece) -> Squares {
        let all = self.board.pieces(self.side, piece);
        let all = self.cx.unless(Fault::PieceListFull, all, lowest(all, 10));
        match piece {
            Piece::King => self.cx.unless(Fault::SecondKingFrozen, all, all & all.wrapping_neg()),
            _ => self.cx.unless(Fault::PromotedPieceFrozen, all, all & !self.branch.promoted),
        }
    }

    fn pawn(&mut self, from: Square) {
        let pushes = self.list.len();
        self.single_push(from);
        self.double_push(from);
        self.reorder(pushes, Fault::DoublePushFirst, |listed| listed.kind != Kind::DoublePush);
        let captures = self.list.len();
        self.pawn_capture(from, TOWARDS_H);
        self.pawn_capture(from, TOWARDS_A);
        self.reorder(captures, Fault::PawnCapturesAFileFirst, |listed| listed.to);
        self.en_passant(from);
    }

    fn empty_ahead(&self, from: Square) -> Option<Square> {
        self.side.ahead(from).filter(|&square| self.board.is_empty(square))
    }

    fn single_push(&mut self, from: Square) {
        if let Some(to) = self.empty_ahead(from) {
            self.pawn_arrival(from, to);
        }
    }

    fn double_push(&mut self, from: Square) {
        if includes(self.side.rank(1) | self.side.rank(2), from)
            && let Some(skipped) = self.side.ahead(from)
            && let Some(to) = self.empty_ahead(skipped)
            && (self.board.is_empty(skipped) || self.cx.has(Fault::DoublePushJumps))
            && (includes(self.side.rank(2), from) || self.cx.has(Fault::DoublePushFromBackRank))
        {
            self.add(Piece::Pawn, from, to, Kind::DoublePush);
        }
    }

    fn pawn_capture(&mut self, from: Square, towards: i8) {
        if let Some(to @ 0..64) = from.checked_add_signed(8 * self.side.forward() + towards)
            && includes(self.board.all(self.side.opponent()), to)
            && (offset(from, towards, 0).is_some() || self.cx.has(Fault::PawnCaptureWraps))
        {
            self.pawn_arrival(from, to);
        }
    }

    fn pawn_arrival(&mut self, from: Square, to: Square) {
        if !self.promotes(to) {
            return self.add(Piece::Pawn, from, to, Kind::Plain);
        }
        let pieces: &[Piece] = if self.cx.has(Fault::QueenOnlyPromotion)
            || (self.caller.is_capture_rolls && self.cx.has(Fault::CaptureRollsOnlyQueens))
        {
            &[Piece::Queen]
        } else if self.cx.has(Fault::PromotionsKnightFirst) {
            &[Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen]
        } else {
            &PROMOTIONS
        };
        for &piece in pieces {
            self.add(Piece::Pawn, from, to, Kind::Promotion(piece));
        }
    }

    fn promotes(&self, to: Square) -> bool {
        includes(self.side.rank(8), to)
            && (!self.board.has(self.side.opponent(), Piece::King, to)
                || self.cx.has(Fault::PromotesOnKingCapture))
            && !self.cx.has(Fault::NoPromotion)
    }

    fn en_passant(&mut self, from: Square) {
        let position = &self.branch.position;
        for target in ascending(pawn_attacks(self.side, from) & position.targets) {
            let captures = if includes(enemy_targets(position), target) {
                self.is_open(target) && self.may_capture_en_passant(from)
            } else {
                self.board.is_empty(target)
                    && (self.cx.has(Fault::EpOwnPawn)
                        || self.has_enemy_pawn_behind(target) && self.cx.has(Fault::EpIgnoresTargetRank))
            };
            if captures
                && !self.cx.has(Fault::NoEnPassant)
                && !(target % 8 == 7 && self.cx.has(Fault::EpSkipsLastFile))
            {
                self.add(Piece::Pawn, from, target, Kind::EnPassant);
            }
        }
    }

    /// Whether an enemy pawn stands where an en-passant capture on `target` would take it from.
    fn has_enemy_pawn_behind(&self, target: Square) -> bool {
        let behind = if self.side == Side::White { target - 8 } else { target + 8 };
        self.board.has(self.side.opponent(), Piece::Pawn, behind)
    }

    fn is_open(&self, target: Square) -> bool {
        self.board.is_empty(target)
            || (includes(self.board.all(self.side.opponent()), target) && self.cx.has(Fault::EpOntoOccupied))
    }

    fn may_capture_en_passant(&self, from: Square) -> bool {
        if includes(self.branch.eligible, from) {
            return self.branch.path.is_empty() || !self.cx.has(Fault::EpFirstMoveOnly);
        }
        self.cx.has(Fault::EpLoose)
            || match self.caller {
                Caller { budgeted: true, .. } => self.cx.has(Fault::EpLooseWhenBudgeted),
                Caller { is_capture_rolls, .. } => {
                    is_capture_rolls && self.cx.has(Fault::EpLooseInCaptureRolls)
                }
            }
    }

    fn other_piece(&mut self, piece: Piece, from: Square) {
        let mut destinations =
            attacks(self.side, piece, from, self.board.occupied()) & !self.board.all(self.side);
        if piece == Piece::King
            && self.cx.has_if(Fault::KingAvoidsAttacks, || destinations & self.attacked() != 0)
        {
            destinations &= !self.attacked();
        }
        if piece == Piece::Knight && from == H8 {
            destinations = self.cx.unless(Fault::KnightTableGap, destinations, destinations & !bit(G6));
        }
        let (first, captures) = (self.list.len(), destinations & self.board.occupied());
        for to in ascending(destinations) {
            self.add(piece, from, to, Kind::Plain);
        }
        if captures != 0 {
            self.reorder(first, Fault::CapturesListedFirst, |listed| !includes(captures, listed.to));
        }
    }

    fn attacked(&self) -> Squares {
        all_attacks(self.board, self.side.opponent())
    }

    /// Listed with or without a Rook die, and whatever is attacked.
    fn castling(&mut self, wing: Wing) {
        let (cx, side, position) = (self.cx, self.side, &self.branch.position);
        let (from, to) = (king_home(side), wing.king_destination(side));
        let kings_way = bit(from) | bit(wing.rook_destination(side)) | bit(to);
        let blockers = self.board.occupied() & wing.between(side);
        if includes(position.rights, wing.corner(side))
            && blockers & kings_way == 0
            && self.castlers_at_home(wing)
            && (blockers == 0 || cx.has(Fault::CastlingIgnoresBFile))
            && !cx.has_if(Fault::CastlingMindsAttacks, || self.attacked() & kings_way != 0)
            && (position.dice.has(Piece::Rook)
                || !(self.caller.budgeted && cx.has(Fault::UnplayableCastlingFree)))
            && !cx.has(Fault::NoCastling)
            && !(cx.is_at_last_chance() && cx.has(Fault::LastLevelNeverCastles))
        {
            self.add(Piece::King, from, to, Kind::Castling(wing));
        }
    }

    fn castlers_at_home(&self, wing: Wing) -> bool {
        let has_rook = |owner| self.board.has(owner, Piece::Rook, wing.corner(self.side));
        let at_home = self.board.has(self.side, Piece::King, king_home(self.side))
            && (has_rook(self.side)
                || (has_rook(self.side.opponent()) && self.cx.has(Fault::CastlingWithEnemyRook)));
        at_home || self.cx.has(Fault::CastlingTrustsRights)
    }

    fn add(&mut self, piece: Piece, from: Square, to: Square, kind: Kind) {
        let candidate = Move { piece, from, to, kind };
        if !self.cx.omits(|| MoveClass::of(candidate, self.board, self.branch.path.moves().len())) {
            self.list.push(candidate);
        }
    }
}
