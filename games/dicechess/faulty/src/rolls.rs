//! Rolls and roll classes (section 6).

use std::cmp::Ordering;

use crate::Fault;
use crate::board::{Piece, ascending};
use crate::context::Context;
use crate::dice::Dice;
use crate::position::Position;

/// Some dice, and how many of the 216 ordered rolls they stand for.
#[derive(Clone, Copy, Debug)]
pub struct Roll {
    pub dice: Dice,
    pub weight: u32,
}

/// The 56 sorted rolls, in lexicographic order.
pub fn sorted_rolls() -> impl Iterator<Item = Roll> {
    let from = |lowest: Piece| Piece::ALL.into_iter().skip(lowest as usize);
    let roll = |faces| Roll { dice: Dice::from_iter(faces), weight: weight(faces) };
    from(Piece::Pawn).flat_map(move |a| from(a).flat_map(move |b| from(b).map(move |c| roll([a, b, c]))))
}

fn weight([a, b, c]: [Piece; 3]) -> u32 {
    match (a == b, b == c) {
        (true, true) => 1,
        (false, false) => 6,
        _ => 3,
    }
}

/// The classes of the side to move, the one with no dice included.
pub fn roll_classes(cx: &Context, position: &Position) -> Vec<Roll> {
    let mut classes: Vec<Roll> = Vec::new();
    for roll in sorted_rolls() {
        let dice = roll.dice.sorted().filter(|&die| keeps(cx, position, roll.dice, die)).collect();
        match classes.iter_mut().find(|class| class.dice == dice) {
            Some(class) => class.weight += roll.weight,
            None => classes.push(Roll { dice, weight: roll.weight }),
        }
    }
    classes.retain(|class| !(class.dice.is_empty() && cx.has(Fault::ClassesDropEmpty)));
    classes.sort_by(|a, b| class_order(cx, a, b));
    classes
}

fn keeps(cx: &Context, position: &Position, roll: Dice, die: Piece) -> bool {
    let on_board = position.board.pieces(position.side, die) != 0;
    let is_promotion = matches!(die, Piece::Knight | Piece::Bishop | Piece::Rook | Piece::Queen);
    on_board
        || (is_promotion && might_promote(cx, position, roll) && !cx.has(Fault::ClassesDropPromotionDice))
}

/// Blockers are ignored.
fn might_promote(cx: &Context, position: &Position, roll: Dice) -> bool {
    let (side, board) = (position.side, &position.board);
    let is_blocked = |pawn| side.ahead(pawn).is_some_and(|square| !board.is_empty(square));
    let pawn_on = |nth| {
        let pawns = board.pieces(side, Piece::Pawn) & side.rank(nth);
        pawns != 0 && !(ascending(pawns).all(is_blocked) && cx.has(Fault::ClassesMindBlockers))
    };
    match roll.count(Piece::Pawn) {
        0 => false,
        1 => pawn_on(7) || (pawn_on(6) && cx.has(Fault::ClassesSixthRankOneDie)),
        _ => pawn_on(7) || (pawn_on(6) && !cx.has(Fault::ClassesIgnoreSixthRank)),
    }
}

fn class_order(cx: &Context, a: &Roll, b: &Roll) -> Ordering {
    b.weight.cmp(&a.weight).then_with(|| {
        let faces_ascending = a.dice.sorted().cmp(b.dice.sorted());
        let dice_descending = b.dice.len().cmp(&a.dice.len());
        cx.unless(Fault::ClassesOrderSkipsCount, dice_descending.then(faces_ascending), faces_ascending)
    })
}
