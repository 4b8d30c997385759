//! The 56 rolls and their classes (section 6).

use std::cmp::Reverse;

use crate::board::{KINDS, Kind, square_at};
use crate::position::Position;

pub(crate) struct Roll {
    pub(crate) dice: [Kind; 3],
    /// How many of the 216 ordered rolls show these dice.
    pub(crate) weight: u32,
}

/// The 56 sorted rolls, in lexicographic order.
pub(crate) fn rolls() -> Vec<Roll> {
    let mut rolls = Vec::new();
    for low in KINDS {
        for middle in KINDS {
            for high in KINDS {
                if low > middle || middle > high {
                    continue;
                }
                let weight = if low == high {
                    1
                } else if low == middle || middle == high {
                    3
                } else {
                    6
                };
                rolls.push(Roll { dice: [low, middle, high], weight });
            }
        }
    }
    rolls
}

/// The rolls that are alike once the dice that the side to move cannot use are left out (section 6).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RollClass {
    pub(crate) dice: Vec<Kind>,
    weight: u32,
}

impl RollClass {
    /// The dice that are kept, as upper-case letters in the order `PNBRQK`. Empty if there are none.
    pub fn dice(&self) -> String {
        self.dice.iter().map(|die| die.letter()).collect()
    }

    /// How many of the 216 ordered rolls are in this class.
    pub fn weight(&self) -> u32 {
        self.weight
    }
}

/// The classes for the side to move: by weight descending, then number of dice descending, then faces
/// ascending (section 6). The position's own dice are ignored.
pub fn roll_classes(position: &Position) -> Vec<RollClass> {
    let mut classes: Vec<RollClass> = Vec::new();
    for roll in rolls() {
        let mut dice = Vec::new();
        for die in roll.dice {
            // A promotion can bring any type onto the board but a king. It needs a pawn, so Pawn dice stay
            // anyway.
            if position.has(position.side, die) || (die != Kind::King && may_promote(position, &roll)) {
                dice.push(die);
            }
        }
        match classes.iter_mut().find(|class| class.dice == dice) {
            Some(class) => class.weight += roll.weight,
            None => classes.push(RollClass { dice, weight: roll.weight }),
        }
    }
    classes.sort_by_key(|class| (Reverse(class.weight), Reverse(class.dice.len()), class.dice.clone()));
    classes
}

/// Whether the roll has enough Pawn dice to promote a pawn and then move the new piece. Blockers are ignored.
fn may_promote(position: &Position, roll: &Roll) -> bool {
    let color = position.side;
    let pawn_on =
        |n| (1..=8).any(|file| position.has_at(color, Kind::Pawn, square_at(file, color.nth_rank(n))));
    let pawn_dice = roll.dice.iter().filter(|&&die| die == Kind::Pawn).count();
    (pawn_on(7) && pawn_dice >= 1) || (pawn_on(6) && pawn_dice >= 2)
}
