//! Starting a turn, playing a micro-move and ending the turn (section 3).

use super::Fault;
use super::attacks::pawn_attacks;
use super::board::{Piece, Side, Square, Squares, ascending, bit, includes};
use super::context::Context;
use super::dice::Dice;
use super::path::{Kind, Move, Path};
use super::position::{MAX_CLOCK, Position, corners};

/// A turn in progress. Each branch of a walk is a copy, with its own eligible set.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub position: Position,
    /// The pawns that may capture en passant.
    pub eligible: Squares,
    pub path: Path,
}

/// An enemy piece that a micro-move captures.
#[derive(Clone, Copy)]
struct Victim {
    piece: Piece,
    square: Square,
}

/// The targets that the mover's opponent created.
pub fn enemy_targets(position: &Position) -> Squares {
    position.targets & position.side.rank(6)
}

/// The mover's pawns that attack an enemy target, occupied or not.
fn eligible_pawns(position: &Position) -> Squares {
    ascending(position.board.pieces(position.side, Piece::Pawn))
        .filter(|&pawn| pawn_attacks(position.side, pawn) & enemy_targets(position) != 0)
        .fold(0, |eligible, pawn| eligible | bit(pawn))
}

impl Branch {
    pub fn start(position: Position) -> Branch {
        Branch { position, eligible: eligible_pawns(&position), path: Path::EMPTY }
    }

    /// The generator has seen to every die but the Rook die of castling.
    pub fn can_play(&self, candidate: Move) -> bool {
        !matches!(candidate.kind, Kind::Castling(_)) || self.position.dice.has(Piece::Rook)
    }

    pub fn after(&self, cx: &Context, played: Move) -> Branch {
        let victim = self.victim(played);
        let mut next = *self;
        next.spend_dice(played);
        next.move_pieces(played, victim);
        next.update_clock(played, victim);
        next.position.rights &= !self.rights_lost_by_moving(played);
        next.position.targets &= !self.target_lost_by_moving(cx, played);
        next.position.targets |= self.target_created(played);
        if let Some(victim) = victim {
            next.position.rights &= !self.rights_lost_with(victim);
            next.position.targets &= !self.target_lost_with(victim);
            next.path.captures_king = victim.piece == Piece::King;
        }
        next.update_eligible(played);
        next.path.push(played);
        next
    }

    fn victim(&self, played: Move) -> Option<Victim> {
        let square = match played.kind {
            Kind::EnPassant => self.position.side.opponent().ahead(played.to)?,
            _ => played.to,
        };
        let (side, piece) = self.position.board.at(square)?;
        (side != self.position.side).then_some(Victim { piece, square })
    }

    fn spend_dice(&mut self, played: Move) {
        self.spend(played.piece);
        if let Kind::Castling(_) = played.kind {
            self.spend(Piece::Rook);
        }
    }

    fn spend(&mut self, die: Piece) {
        self.position.dice.spend(die);
        self.path.dice_spent += 1;
    }

    fn move_pieces(&mut self, played: Move, victim: Option<Victim>) {
        let (side, board) = (self.position.side, &mut self.position.board);
        if let Some(victim) = victim {
            board.remove(side.opponent(), victim.piece, victim.square);
        }
        let arriving = match played.kind {
            Kind::Promotion(piece) => piece,
            _ => played.piece,
        };
        board.remove(side, played.piece, played.from);
        board.put(side, arriving, played.to);
        if let Kind::Castling(wing) = played.kind {
            board.remove(side, Piece::Rook, wing.corner(side));
            board.put(side, Piece::Rook, wing.rook_destination(side));
        }
    }

    fn update_clock(&mut self, played: Move, victim: Option<Victim>) {
        let resets = played.piece == Piece::Pawn || victim.is_some();
        self.position.clock = if resets { 0 } else { self.position.clock.saturating_add(1).min(MAX_CLOCK) };
    }

    fn rights_lost_by_moving(&self, played: Move) -> Squares {
        match played.piece {
            Piece::King => corners(self.position.side),
            Piece::Rook => corners(self.position.side) & bit(played.from),
            _ => 0,
        }
    }

    fn rights_lost_with(&self, victim: Victim) -> Squares {
        match victim.piece {
            Piece::King => corners(self.position.side.opponent()),
            Piece::Rook => (corners(Side::White) | corners(Side::Black)) & bit(victim.square),
            _ => 0,
        }
    }

    fn target_created(&self, played: Move) -> Squares {
        if played.kind == Kind::DoublePush { self.position.side.behind(played.to) } else { 0 }
    }

    fn target_lost_by_moving(&self, cx: &Context, played: Move) -> Squares {
        if played.piece != Piece::Pawn {
            return 0;
        }
        let side = self.position.side;
        let target_behind = self.position.targets & side.behind(played.from);
        let is_its_own = includes(side.rank(4), played.from);
        let on_seventh = includes(side.rank(7), played.from);
        let lost = is_its_own || (on_seventh && target_behind != 0 && cx.has(Fault::EpErasedByPromotion));
        if lost { target_behind } else { 0 }
    }

    fn target_lost_with(&self, victim: Victim) -> Squares {
        let target_behind =
            enemy_targets(&self.position) & self.position.side.opponent().behind(victim.square);
        if victim.piece == Piece::Pawn { target_behind } else { 0 }
    }

    /// A pawn that moves leaves the set, so that none can inherit its place, and no pawn ever joins.
    fn update_eligible(&mut self, played: Move) {
        self.eligible &= !bit(played.from);
    }
}

pub fn end_turn(cx: &Context, position: &Position) -> Position {
    Position {
        side: position.side.opponent(),
        dice: Dice::NONE,
        targets: position.targets & !enemy_targets(position),
        full_move: next_full_move(cx, position),
        ..*position
    }
}

fn next_full_move(cx: &Context, position: &Position) -> i32 {
    match position.side {
        Side::White => position.full_move,
        Side::Black if position.full_move == i32::MAX && cx.has(Fault::FullMoveWraps) => i32::MIN,
        Side::Black => position.full_move.saturating_add(1),
    }
}
