//! Roll classes (section 6 of the specification).
//!
//! The classes depend only on which of the six kinds the mover has and on whether its best pawn is one
//! step, two steps or further from promoting, so 64 x 3 tables serve every position.

use std::cmp::Reverse;
use std::sync::LazyLock;

use arrayvec::ArrayVec;

use crate::{Dice, PieceKind, Position, Roll};

pub(crate) const ARMIES: usize = 192;

/// Built once, on first use.
static TABLES: LazyLock<Vec<ArrayVec<RollClass, 56>>> =
    LazyLock::new(|| (0..ARMIES as u8).map(|index| Army::from_index(index).classes()).collect());

/// The rolls that leave the side to move the same dice, once those that it cannot use are dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RollClass {
    dice: Dice,
    weight: u8,
}

impl RollClass {
    /// The dice that are kept, perhaps none.
    #[inline]
    pub const fn dice(self) -> Dice {
        self.dice
    }

    /// How many of the 216 ordered rolls are in the class.
    #[inline]
    pub const fn weight(self) -> u32 {
        self.weight as u32
    }
}

/// All that decides which dice a side keeps.
#[derive(Clone, Copy)]
struct Army {
    /// One bit per kind on the board.
    kinds: u8,
    /// The Pawn dice that a promotion needs: 1, 2, or 3 for too many to leave a die for the new piece.
    pawn_dice_to_promote: u8,
}

impl Army {
    fn of(position: &Position) -> Self {
        let us = position.side;
        let present = |kind| u8::from(position.board.pieces(us, kind) != 0) << kind as u8;
        let pawn_on = |nth| position.board.pieces(us, PieceKind::Pawn) & us.rank(nth) != 0;
        Self {
            kinds: PieceKind::ALL.into_iter().map(present).sum(),
            pawn_dice_to_promote: (1..3).find(|&steps| pawn_on(8 - u32::from(steps))).unwrap_or(3),
        }
    }

    fn index(self) -> usize {
        usize::from(self.pawn_dice_to_promote - 1) * 64 + usize::from(self.kinds)
    }

    fn from_index(index: u8) -> Self {
        Self { kinds: index % 64, pawn_dice_to_promote: index / 64 + 1 }
    }

    fn keep(self, dice: Dice) -> Dice {
        let pawn_dice = dice.iter().filter(|&kind| kind == PieceKind::Pawn).count();
        let promotes = pawn_dice >= usize::from(self.pawn_dice_to_promote);
        dice.iter()
            .filter(|kind| {
                self.kinds >> *kind as u8 & 1 == 0 && !(promotes && PieceKind::PROMOTIONS.contains(kind))
            })
            .fold(dice, |kept, useless| kept.without(useless).unwrap_or(kept))
    }

    fn classes(self) -> ArrayVec<RollClass, 56> {
        let mut classes = ArrayVec::<RollClass, 56>::new();
        for roll in Roll::ALL {
            let (dice, weight) = (self.keep(roll.dice()), roll.weight() as u8);
            match classes.iter_mut().find(|class| class.dice == dice) {
                Some(class) => class.weight += weight,
                None => classes.push(RollClass { dice, weight }),
            }
        }
        classes.sort_by_key(|class| (Reverse(class.weight), Reverse(class.dice.len()), class.dice.faces()));
        classes
    }
}

impl Position {
    /// The roll classes of the side to move, by weight descending, then number of dice descending, then
    /// faces ascending. The weights add up to 216, and the position's own dice are ignored.
    ///
    /// ```
    /// # use dicechess_optimized::Position;
    /// let lone_king: Position = "4k3/8/8/8/8/8/8/4K3 w - -".parse()?;
    /// let weights: Vec<u32> = lone_king.roll_classes().iter().map(|class| class.weight()).collect();
    /// assert_eq!(weights, [125, 75, 15, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn roll_classes(&self) -> &'static [RollClass] {
        &TABLES[self.army()]
    }

    /// A number below [`ARMIES`] that decides the roll classes.
    #[inline]
    pub(crate) fn army(&self) -> usize {
        Army::of(self).index()
    }

    /// `dice` without those that the side to move can have no piece for during a turn. For the dice of
    /// a roll, these are the dice of its [class](Self::roll_classes).
    pub fn usable_dice(&self, dice: Dice) -> Dice {
        Army::of(self).keep(dice)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use super::*;

    /// No board reaches the 64 tables that have a pawn near promotion and no pawn, so this asks them directly.
    #[test]
    fn all_192_tables_follow_from_the_216_rolls() {
        assert_eq!(TABLES.len(), 192);
        for (index, table) in TABLES.iter().enumerate() {
            let mut weights = HashMap::new();
            for roll in 0..216 {
                let faces = [roll % 6, roll / 6 % 6, roll / 36];
                let pawn_dice = faces.iter().filter(|face| **face == 0).count();
                let promotes = [pawn_dice >= 1, pawn_dice >= 2, false][index / 64];
                let kept = faces
                    .into_iter()
                    .filter(|face| index >> face & 1 == 1 || promotes && (1..=4).contains(face));
                let kept: Vec<PieceKind> = kept.map(|face| PieceKind::ALL[face]).collect();
                *weights.entry(Dice::new(&kept).unwrap()).or_insert(0) += 1;
            }
            assert_eq!(
                weights,
                table.iter().map(|class| (class.dice(), class.weight())).collect(),
                "table {index}"
            );
        }
    }
}
