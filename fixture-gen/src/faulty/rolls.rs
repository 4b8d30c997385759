//! Rolls and roll classes (section 6).

use std::cmp::Ordering;

use super::board::Piece;
use super::dice::Dice;
use super::position::Position;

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
pub fn roll_classes(position: &Position) -> Vec<Roll> {
    let mut classes: Vec<Roll> = Vec::new();
    for roll in sorted_rolls() {
        let dice = roll.dice.sorted().filter(|&die| keeps(position, roll.dice, die)).collect();
        match classes.iter_mut().find(|class| class.dice == dice) {
            Some(class) => class.weight += roll.weight,
            None => classes.push(Roll { dice, weight: roll.weight }),
        }
    }
    classes.sort_by(class_order);
    classes
}

fn keeps(position: &Position, roll: Dice, die: Piece) -> bool {
    let on_board = position.board.pieces(position.side, die) != 0;
    let is_promotion = matches!(die, Piece::Knight | Piece::Bishop | Piece::Rook | Piece::Queen);
    on_board || (is_promotion && might_promote(position, roll))
}

/// Blockers are ignored.
fn might_promote(position: &Position, roll: Dice) -> bool {
    let pawn_on = |nth| position.board.pieces(position.side, Piece::Pawn) & position.side.rank(nth) != 0;
    let pawn_dice = roll.count(Piece::Pawn);
    (pawn_on(7) && pawn_dice >= 1) || (pawn_on(6) && pawn_dice >= 2)
}

fn class_order(a: &Roll, b: &Roll) -> Ordering {
    let weight_descending = b.weight.cmp(&a.weight);
    let dice_descending = b.dice.len().cmp(&a.dice.len());
    weight_descending.then(dice_descending).then_with(|| a.dice.sorted().cmp(b.dice.sorted()))
}
