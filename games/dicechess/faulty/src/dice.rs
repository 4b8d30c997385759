//! A pool of dice (section 1).

use crate::board::Piece;

pub const DICE_PER_ROLL: u8 = 3;

/// How many dice show each face, which makes the pool sorted by construction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Dice([u8; 6]);

impl Dice {
    pub const NONE: Dice = Dice([0; 6]);

    pub fn is_empty(self) -> bool {
        self == Dice::NONE
    }

    pub fn len(self) -> u8 {
        self.0.iter().sum()
    }

    pub fn count(self, face: Piece) -> u8 {
        self.0[face as usize]
    }

    pub fn has(self, face: Piece) -> bool {
        self.count(face) > 0
    }

    pub fn spend(&mut self, face: Piece) {
        self.0[face as usize] = self.count(face).saturating_sub(1);
    }

    /// Every die, by face ascending.
    pub fn sorted(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().flat_map(move |face| std::iter::repeat_n(face, self.count(face).into()))
    }
}

impl FromIterator<Piece> for Dice {
    fn from_iter<I: IntoIterator<Item = Piece>>(faces: I) -> Dice {
        let mut dice = Dice::NONE;
        for face in faces {
            dice.0[face as usize] += 1;
        }
        dice
    }
}
