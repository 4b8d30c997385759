//! The rolls with which the side to move captures a king, by roll and by class.

use std::sync::LazyLock;

use oracle_chance::{Cancelled, Control};

use crate::capture_rolls::{capturing_rolls, weight};
use crate::search::dice_set::{DiceSet, DiceSets, SETS};
use crate::{Dice, Position, Roll};

/// What finding the rolls costs.
const UNITS: u64 = 16;

/// For each set of dice, a bit for each roll that contains it.
static ROLLS_WITH: LazyLock<[u64; SETS]> = LazyLock::new(|| {
    let mut rolls = [0; SETS];
    for roll in Roll::ALL {
        DiceSet::of(roll.dice()).subsets().iter().for_each(|set| rolls[set.index()] |= 1 << roll.index());
    }
    rolls
});

/// A bit for each capturing roll.
#[derive(Clone, Copy)]
pub(crate) struct Threats(u64);

impl Threats {
    pub(crate) fn of(position: &Position, control: &mut Control<'_>) -> Result<Self, Cancelled> {
        control.charge(UNITS)?;
        Ok(Self(capturing_rolls(position)))
    }

    /// How many of the 216 ordered rolls capture.
    #[inline]
    pub(crate) fn weight(self) -> u32 {
        weight(self.0)
    }

    /// The sets of dice that capture no king.
    #[inline]
    pub(crate) fn harmless(self) -> DiceSets {
        let rolls_with = &*ROLLS_WITH;
        DiceSets::of_rolls(!self.0).with_smaller(|set| rolls_with[set] & !self.0 != 0)
    }

    /// Whether the class with these dice captures. If so, every roll that contains them does, and if not,
    /// the rolls of the class itself do not.
    #[inline]
    pub(crate) fn include(self, class: Dice) -> bool {
        ROLLS_WITH[DiceSet::of(class).index()] & !self.0 == 0
    }
}
