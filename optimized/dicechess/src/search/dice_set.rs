//! The 84 sets of up to three dice that a path can spend, as indices.

use crate::{Dice, PieceKind};

/// How many sets there are.
pub(crate) const SETS: usize = 84;

struct Tables {
    /// By [`Dice::bits`].
    index: [u8; 512],
    with: [[u8; 6]; SETS],
    subsets: [u128; SETS],
    of_len: [u128; 4],
}

/// Built breadth first from the empty set, so a set's subsets are complete before it is extended.
static TABLES: Tables = {
    let mut tables = Tables { index: [0; 512], with: [[0; 6]; SETS], subsets: [0; SETS], of_len: [0; 4] };
    let mut sets = [Dice::NONE; SETS];
    let (mut set, mut found) = (0, 1);
    while set < SETS {
        tables.subsets[set] |= 1 << set;
        tables.of_len[sets[set].len()] |= 1 << set;
        let mut kind = 0;
        while kind < 6 {
            if let Some(larger) = sets[set].with(PieceKind::ALL[kind]) {
                let bits = larger.bits() as usize;
                if tables.index[bits] == 0 {
                    (tables.index[bits], sets[found]) = (found as u8, larger);
                    found += 1;
                }
                tables.with[set][kind] = tables.index[bits];
                tables.subsets[tables.index[bits] as usize] |= tables.subsets[set];
            }
            kind += 1;
        }
        set += 1;
    }
    tables
};

/// A set of dice, with repeats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DiceSet(u8);

impl DiceSet {
    pub(crate) const NOTHING: Self = Self(0);

    #[inline]
    pub(crate) fn of(dice: Dice) -> Self {
        Self(TABLES.index[usize::from(dice.bits())])
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    /// This set, which must have fewer than three dice, and one more die.
    #[inline]
    pub(crate) fn with(self, kind: PieceKind) -> Self {
        Self(TABLES.with[self.index()][kind as usize])
    }

    /// This set, which must have fewer than two dice, and those of castling.
    #[inline]
    pub(crate) fn with_castling(self) -> Self {
        self.with(PieceKind::King).with(PieceKind::Rook)
    }

    /// Its subsets, itself and the empty one included.
    #[inline]
    pub(crate) fn subsets(self) -> DiceSets {
        DiceSets(TABLES.subsets[self.index()])
    }
}

/// Some of the sets.
#[derive(Clone, Copy, Default)]
pub(crate) struct DiceSets(u128);

impl DiceSets {
    #[inline]
    pub(crate) fn contains(self, set: DiceSet) -> bool {
        self.0 >> set.0 & 1 != 0
    }

    #[inline]
    pub(crate) fn add(&mut self, other: Self) {
        self.0 |= other.0;
    }

    /// The members that have `len` dice.
    #[inline]
    pub(crate) fn of_len(self, len: usize) -> Self {
        Self(self.0 & TABLES.of_len[len])
    }

    #[inline]
    pub(crate) fn iter(mut self) -> impl Iterator<Item = DiceSet> {
        std::iter::from_fn(move || {
            let set = (self.0 != 0).then(|| DiceSet(self.0.trailing_zeros() as u8))?;
            self.0 &= self.0 - 1;
            Some(set)
        })
    }
}
