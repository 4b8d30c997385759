//! En-passant targets, and the pawns that are eligible to capture on them (section 3).

use crate::Fault;
use crate::attacks::pawn_attacks;
use crate::board::{Piece, Squares, ascending, bit, includes, lowest};
use crate::context::Context;
use crate::path::{Kind, Move, Victim};
use crate::position::Position;

/// The targets that the mover's opponent created.
pub fn enemy_targets(position: &Position) -> Squares {
    position.targets & position.side.rank(6)
}

/// The mover's pawns that attack an enemy target, occupied or not.
#[inline]
pub fn eligible_pawns(cx: &Context, position: &Position) -> Squares {
    let attacking = |targets| {
        let origins =
            ascending(targets).fold(0, |all, target| all | pawn_attacks(position.side.opponent(), target));
        origins & position.board.pieces(position.side, Piece::Pawn)
    };
    let targets = enemy_targets(position);
    if targets == 0 {
        return 0;
    }
    let eligible = cx.unless(
        Fault::EpEligibleOnlyIfEmpty,
        attacking(targets),
        attacking(targets & !position.board.occupied()),
    );
    cx.unless(Fault::EligibleListFull, eligible, lowest(eligible, 4))
}

/// A pawn that moves leaves the set, so that none can inherit its place, and no pawn ever joins.
#[inline]
pub fn eligible_after(cx: &Context, eligible: Squares, played: Move) -> Squares {
    let eligible = cx.unless(Fault::EpInherited, eligible & !bit(played.from), eligible);
    if played.kind == Kind::EnPassant { cx.unless(Fault::EpOncePerTurn, eligible, 0) } else { eligible }
}

#[inline]
pub fn targets_after(cx: &Context, before: &Position, played: Move, victim: Option<Victim>) -> Squares {
    let kept = if before.targets == 0 { 0 } else { kept(cx, before, played, victim) };
    if played.kind == Kind::DoublePush {
        cx.unless(Fault::EpOneTarget, kept, 0) | created(cx, before, played)
    } else {
        cx.unless(Fault::EpWipedByLaterMove, kept, kept & !before.side.rank(3))
    }
}

fn kept(cx: &Context, before: &Position, played: Move, victim: Option<Victim>) -> Squares {
    let captured = victim.map_or(0, |victim| lost_with(cx, before, played, victim));
    let kept = before.targets & !lost_by_moving(cx, before, played) & !captured;
    let kept = cx.unless(Fault::EpErasedByLanding, kept, kept & !bit(played.to));
    match played.piece {
        Piece::King => cx.unless(Fault::EpDroppedUnderKing, kept, kept & !bit(played.to)),
        _ => kept,
    }
}

fn created(cx: &Context, before: &Position, push: Move) -> Squares {
    let (side, skipped) = (before.side, before.side.behind(push.to));
    let enemy_pawns = before.board.pieces(side.opponent(), Piece::Pawn);
    let is_attacked = ascending(skipped).any(|target| pawn_attacks(side, target) & enemy_pawns != 0);
    if !is_attacked && cx.has(Fault::EpTargetNeedsCapturer) { 0 } else { skipped }
}

fn lost_by_moving(cx: &Context, before: &Position, played: Move) -> Squares {
    let behind = before.targets & before.side.behind(played.from);
    let leaves = |nth| played.piece == Piece::Pawn && includes(before.side.rank(nth), played.from);
    if leaves(4) {
        cx.unless(Fault::EpSurvivesAdvance, behind, 0)
    } else if leaves(7) {
        cx.unless(Fault::EpErasedByPromotion, 0, behind)
    } else {
        0
    }
}

fn lost_with(cx: &Context, before: &Position, played: Move, victim: Victim) -> Squares {
    let behind = enemy_targets(before) & before.side.opponent().behind(victim.square);
    match (victim.piece, played.kind) {
        (Piece::Pawn, Kind::EnPassant) => behind,
        (Piece::Pawn, _) => cx.unless(Fault::EpSurvivesCapture, behind, 0),
        _ => 0,
    }
}
