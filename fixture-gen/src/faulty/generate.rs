//! The generator (section 3): the candidates of a position, in order.

use super::Fault;
use super::attacks::{attacks, pawn_attacks};
use super::board::{Board, Piece, Side, Square, ascending, includes, offset};
use super::context::Context;
use super::path::{Kind, Move};
use super::play::{Branch, enemy_targets};
use super::position::{Wing, king_home};

const PROMOTIONS: [Piece; 4] = [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight];
const TOWARDS_H: i8 = 1;
const TOWARDS_A: i8 = -1;

/// Who calls the generator. The rules are the same for all, but ports have separate code for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caller {
    Turns,
    CapturePath,
    CaptureRolls { budgeted: bool },
}

/// Appends the candidates to `list`, which a walk keeps as one stack for all its levels.
pub fn generate(cx: &Context, caller: Caller, branch: &Branch, list: &mut Vec<Move>) {
    let (side, board) = (branch.position.side, &branch.position.board);
    Generator { cx, caller, branch, side, board, list }.all_faces();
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
            if self.branch.position.dice.has(face) {
                self.face(face);
            }
        }
    }

    fn face(&mut self, piece: Piece) {
        for from in ascending(self.board.pieces(self.side, piece)) {
            match piece {
                Piece::Pawn => self.pawn(from),
                _ => self.other_piece(piece, from),
            }
        }
        if piece == Piece::King {
            self.castling(Wing::Short);
            self.castling(Wing::Long);
        }
    }

    fn pawn(&mut self, from: Square) {
        self.single_push(from);
        self.double_push(from);
        self.pawn_capture(from, TOWARDS_H);
        self.pawn_capture(from, TOWARDS_A);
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
        if includes(self.side.rank(2), from)
            && let Some(skipped) = self.empty_ahead(from)
            && let Some(to) = self.empty_ahead(skipped)
        {
            self.add(Piece::Pawn, from, to, Kind::DoublePush);
        }
    }

    fn pawn_capture(&mut self, from: Square, towards: i8) {
        if let Some(to) = offset(from, towards, self.side.forward())
            && includes(self.board.all(self.side.opponent()), to)
        {
            self.pawn_arrival(from, to);
        }
    }

    fn pawn_arrival(&mut self, from: Square, to: Square) {
        if self.promotes(to) {
            for piece in PROMOTIONS {
                self.add(Piece::Pawn, from, to, Kind::Promotion(piece));
            }
        } else {
            self.add(Piece::Pawn, from, to, Kind::Plain);
        }
    }

    fn promotes(&self, to: Square) -> bool {
        includes(self.side.rank(8), to) && !self.board.has(self.side.opponent(), Piece::King, to)
    }

    fn en_passant(&mut self, from: Square) {
        for target in ascending(pawn_attacks(self.side, from) & enemy_targets(&self.branch.position)) {
            if self.board.is_empty(target) && self.may_capture_en_passant(from) {
                self.add(Piece::Pawn, from, target, Kind::EnPassant);
            }
        }
    }

    fn may_capture_en_passant(&self, from: Square) -> bool {
        includes(self.branch.eligible, from)
            || (self.caller == Caller::CaptureRolls { budgeted: false }
                && self.cx.has(Fault::EpLooseInCaptureRolls))
    }

    fn other_piece(&mut self, piece: Piece, from: Square) {
        let destinations =
            attacks(self.side, piece, from, self.board.occupied()) & !self.board.all(self.side);
        for to in ascending(destinations) {
            self.add(piece, from, to, Kind::Plain);
        }
    }

    /// Listed with or without a Rook die, and whatever is attacked.
    fn castling(&mut self, wing: Wing) {
        let side = self.side;
        let right_held = includes(self.branch.position.rights, wing.corner(side));
        let king_at_home = self.board.has(side, Piece::King, king_home(side));
        let rook_in_corner = self.board.has(side, Piece::Rook, wing.corner(side));
        let way_clear = self.board.occupied() & wing.between(side) == 0;
        if right_held && king_at_home && rook_in_corner && way_clear {
            self.add(Piece::King, king_home(side), wing.king_destination(side), Kind::Castling(wing));
        }
    }

    fn add(&mut self, piece: Piece, from: Square, to: Square, kind: Kind) {
        self.list.push(Move { piece, from, to, kind });
    }
}
