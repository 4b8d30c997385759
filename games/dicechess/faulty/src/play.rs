//! Starting a turn, playing a micro-move and ending the turn (section 3).

use crate::Fault;
use crate::board::{Piece, Side, Squares, bit, includes};
use crate::context::Context;
use crate::dice::{DICE_PER_ROLL, Dice};
use crate::path::{Kind, Move, Path, Victim};
use crate::position::{MAX_CLOCK, Position};
use crate::rights::rights_after;
use crate::targets::{eligible_after, eligible_pawns, enemy_targets, targets_after};

/// A turn in progress. Each branch of a walk is a copy, with its own eligible set.
#[derive(Clone, Copy, Debug)]
pub struct Branch {
    pub position: Position,
    /// The pawns that may capture en passant.
    pub eligible: Squares,
    /// Where pawns have promoted in this turn, which only a fault minds.
    pub promoted: Squares,
    pub path: Path,
}

impl Branch {
    pub fn start(cx: &Context, position: Position) -> Branch {
        Branch { position, eligible: eligible_pawns(cx, &position), promoted: 0, path: Path::EMPTY }
    }

    /// The generator has seen to every die but the Rook die of castling.
    #[inline]
    pub fn can_play(&self, cx: &Context, candidate: Move) -> bool {
        !matches!(candidate.kind, Kind::Castling(_))
            || self.position.dice.has(Piece::Rook)
            || cx.has(Fault::CastlingOneDie)
            || cx.has(Fault::CastlingKingDieOnly)
    }

    pub fn after(&self, cx: &Context, played: Move) -> Branch {
        let (before, victim) = (&self.position, self.victim(played));
        let mut next = *self;
        next.spend_dice(cx, played);
        next.move_pieces(cx, played, victim);
        next.position.clock = clock_after(cx, before.clock, played, victim);
        next.position.rights = rights_after(cx, before, played, victim);
        next.position.targets = targets_after(cx, before, played, victim);
        next.eligible = eligible_after(cx, self.eligible, played);
        next.path.captures_king = victim.is_some_and(|victim| next.has_won(cx, victim));
        next.path.push(played);
        next.drop_dice_if_over(cx);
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

    /// Any king will do, even if another is left.
    fn has_won(&self, cx: &Context, victim: Victim) -> bool {
        let kings_left = self.position.board.pieces(self.position.side.opponent(), Piece::King);
        victim.piece == Piece::King && (kings_left == 0 || !cx.has(Fault::CaptureNeedsLastKing))
    }

    fn spend_dice(&mut self, cx: &Context, played: Move) {
        match played.kind {
            Kind::Promotion(piece) if cx.has(Fault::PromotionSpendsNewDie) => {
                if self.position.dice.has(piece) {
                    self.spend(piece);
                }
            }
            _ => self.spend(played.piece),
        }
        if matches!(played.kind, Kind::Castling(_))
            && self.position.dice.has(Piece::Rook)
            && !cx.has(Fault::CastlingKeepsRookDie)
            && !cx.has(Fault::CastlingKingDieOnly)
        {
            self.spend(Piece::Rook);
        }
    }

    fn spend(&mut self, die: Piece) {
        self.position.dice.spend(die);
        self.path.dice_spent += 1;
    }

    /// Only a fault ends a turn by its number of micro-moves. With no dice left, every walk stops here.
    fn drop_dice_if_over(&mut self, cx: &Context) {
        let moves = self.path.moves().len();
        if moves == usize::from(DICE_PER_ROLL) {
            self.position.dice = Dice::NONE;
        } else if moves == 1
            && (!self.position.dice.is_empty() || self.path.dice_spent > 1)
            && cx.has(Fault::OneMovePerTurn)
        {
            self.position.dice = Dice::NONE;
            // Otherwise castling would spend the most, and be compulsory.
            self.path.dice_spent = 1;
        }
    }

    fn move_pieces(&mut self, cx: &Context, played: Move, victim: Option<Victim>) {
        let (side, board) = (self.position.side, &mut self.position.board);
        board.clear(played.from);
        board.put(side, played.piece, played.to);
        match played.kind {
            Kind::Plain | Kind::DoublePush => {}
            Kind::EnPassant => {
                if let Some(victim) = victim
                    && !cx.has(Fault::EpLeavesPawn)
                {
                    board.clear(victim.square);
                }
                // Whatever took the pawn stands in its place, and goes as the pawn would have.
                if let Some(square) = side.opponent().ahead(played.to)
                    && victim.is_none()
                    && includes(side.rank(6), played.to)
                    && cx.has(Fault::EpSurvivesCapture)
                {
                    board.clear(square);
                }
            }
            Kind::Promotion(piece) => {
                board.put(side, piece, played.to);
                self.promoted |= bit(played.to);
            }
            Kind::Castling(wing) => {
                board.clear(wing.corner(side));
                board.put(side, Piece::Rook, wing.rook_destination(side));
            }
        }
    }
}

fn clock_after(cx: &Context, clock: u8, played: Move, victim: Option<Victim>) -> u8 {
    match played.kind {
        Kind::Promotion(_) if victim.is_none() => cx.unless(Fault::ClockIgnoresPromotion, 0, tick(clock)),
        Kind::Castling(_) => cx.unless(Fault::CastlingTicksTwice, tick(clock), tick(tick(clock))),
        _ if played.piece == Piece::Pawn => 0,
        _ if victim.is_some() => cx.unless(Fault::ClockIgnoresCaptures, 0, tick(clock)),
        _ => cx.unless(Fault::ClockWraps, tick(clock), (clock + 1) & MAX_CLOCK),
    }
}

fn tick(clock: u8) -> u8 {
    (clock + 1).min(MAX_CLOCK)
}

#[inline]
pub fn end_turn(cx: &Context, position: &Position) -> Position {
    let own_targets = position.targets & !enemy_targets(position);
    let targets = cx.unless(Fault::EndTurnKeepsTargets, own_targets, position.targets);
    let kings =
        position.board.pieces(Side::White, Piece::King) | position.board.pieces(Side::Black, Piece::King);
    Position {
        side: position.side.opponent(),
        dice: cx.unless(Fault::EndTurnKeepsDice, Dice::NONE, position.dice),
        targets: cx.unless(Fault::EpDroppedUnderKing, targets, targets & !kings),
        clock: cx.unless(Fault::EndTurnTicksClock, position.clock, tick(position.clock)),
        full_move: next_full_move(cx, position),
        ..*position
    }
}

fn next_full_move(cx: &Context, position: &Position) -> i32 {
    let (now, next) = (position.full_move, position.full_move.saturating_add(1));
    match position.side {
        Side::White => cx.unless(Fault::FullMoveEveryTurn, now, next),
        Side::Black if cx.has(Fault::FullMovePerMicroMove) => now,
        Side::Black => cx.unless(Fault::FullMoveWraps, next, now.wrapping_add(1)),
    }
}
