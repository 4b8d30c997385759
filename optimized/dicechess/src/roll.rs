//! The 56 sorted rolls and their weights (section 6 of the specification).

use std::fmt;

use rand_core::Rng;

use crate::{Dice, PieceKind};

/// The dice of each roll, in lexicographic order.
const DICE: [Dice; 56] = {
    let mut table = [Dice::NONE; 56];
    let (mut ordered, mut index) = (0, 0);
    while ordered < 216 {
        let (a, b, c) = (ordered / 36 + 1, ordered / 6 % 6 + 1, ordered % 6 + 1);
        if a <= b && b <= c {
            table[index] = Dice::from_sorted([a, b, c]);
            index += 1;
        }
        ordered += 1;
    }
    table
};

/// A roll of three dice without their order, in one byte. Written like its [`Dice`].
///
/// ```
/// # use dicechess_optimized::{PieceKind::*, Roll};
/// let roll = Roll::new([Knight, Pawn, Pawn]);
/// assert_eq!((roll.index(), roll.weight()), (1, 3));
/// assert_eq!(Roll::ALL.iter().map(|roll| roll.weight()).sum::<u32>(), Roll::TOTAL_WEIGHT);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll(u8);

impl Roll {
    /// Every roll, from `PPP` to `KKK` in lexicographic order of faces.
    pub const ALL: [Self; 56] = {
        let mut all = [Self(0); 56];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The number of ordered rolls, which the weights add up to.
    pub const TOTAL_WEIGHT: u32 = 216;

    /// The roll of these dice, in any order.
    pub fn new(mut kinds: [PieceKind; 3]) -> Self {
        kinds.sort_unstable();
        let faces = kinds.map(PieceKind::face);
        Self(DICE.partition_point(|dice| dice.faces() < faces) as u8)
    }

    /// Three fair dice, from one call of `next_u64`.
    pub fn random(rng: &mut (impl Rng + ?Sized)) -> Self {
        // The bias is below 2^-56.
        let ordered = rng.next_u64() % u64::from(Self::TOTAL_WEIGHT);
        Self::new([1, 6, 36].map(|place| PieceKind::ALL[(ordered / place % 6) as usize]))
    }

    /// The place of this roll in [`ALL`](Self::ALL), 0 to 55: its compact form, for tables and bit masks.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The three dice.
    #[inline]
    pub const fn dice(self) -> Dice {
        DICE[self.index()]
    }

    /// How many of the 216 ordered rolls sort to this one: 1, 3 or 6.
    #[inline]
    pub const fn weight(self) -> u32 {
        match self.dice().faces() {
            [a, _, c] if a == c => 1,
            [a, b, c] if a == b || b == c => 3,
            _ => 6,
        }
    }
}

impl From<Roll> for Dice {
    #[inline]
    fn from(roll: Roll) -> Self {
        roll.dice()
    }
}

impl fmt::Display for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.dice().fmt(f)
    }
}

impl fmt::Debug for Roll {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Roll({self})")
    }
}
