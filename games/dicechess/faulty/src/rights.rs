//! What a micro-move does to the castling rights (section 3).

use crate::Fault;
use crate::board::{Piece, Side, Squares, bit};
use crate::context::Context;
use crate::path::{Kind, Move, Victim};
use crate::position::{Position, Wing, corners, king_home};

#[inline]
pub fn rights_after(cx: &Context, before: &Position, played: Move, victim: Option<Victim>) -> Squares {
    if before.rights == 0 {
        return 0;
    }
    let rights = after_moving(cx, before, played);
    if matches!(played.kind, Kind::Promotion(_))
        && played.to == Wing::Short.corner(Side::White)
        && victim.is_some_and(|victim| victim.piece == Piece::Rook)
        && cx.has(Fault::CornerPromotionKeepsRight)
    {
        return rights;
    }
    let rights = victim.map_or(rights, |victim| after_capturing(cx, before, rights, victim));
    cx.unless(Fault::CornerLandingClearsRight, rights, rights & !bit(played.to))
}

fn after_moving(cx: &Context, before: &Position, played: Move) -> Squares {
    let (rights, own) = (before.rights, corners(before.side));
    let (right, from_any_corner) = (rights & !(own & bit(played.from)), rights & !bit(played.from));
    match played.piece {
        Piece::King if played.from == king_home(before.side) => rights & !own,
        Piece::King => cx.unless(Fault::RightsSurviveDisplacedKing, rights & !own, rights),
        Piece::Rook => cx.unless(Fault::RookClearsEnemyCorner, right, from_any_corner),
        _ => rights,
    }
}

fn after_capturing(cx: &Context, before: &Position, rights: Squares, victim: Victim) -> Squares {
    let (its_corners, square) = (corners(before.side.opponent()), bit(victim.square));
    match victim.piece {
        Piece::King => cx.unless(Fault::RightsSurviveKing, rights & !its_corners, rights),
        Piece::Rook if its_corners & square != 0 => {
            cx.unless(Fault::RightsSurviveRookCapture, rights & !square, rights)
        }
        Piece::Rook => cx.unless(Fault::RightsSurviveIntruderCapture, rights & !square, rights),
        _ => rights,
    }
}
