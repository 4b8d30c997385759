//! The 84 sets of up to three dice that a path can spend, as indices.

use std::sync::OnceLock;

use crate::roll_class::ARMIES;
use crate::{Dice, PieceKind, Position};

/// How many sets there are.
pub(crate) const SETS: usize = 84;
/// The sets of three dice come last, in the order of the rolls.
const FIRST_ROLL: usize = SETS - 56;

struct Tables {
    /// By [`Dice::bits`].
    index: [u8; 512],
    with: [[u8; 6]; SETS],
    subsets: [u128; SETS],
    of_len: [u128; 4],
    /// By kind, the sets with at least one, two and three of its dice.
    holding: [[u128; 3]; 6],
}

/// Built breadth first from the empty set, so a set's subsets are complete before it is extended.
static TABLES: Tables = {
    let mut tables = Tables {
        index: [0; 512],
        with: [[0; 6]; SETS],
        subsets: [0; SETS],
        of_len: [0; 4],
        holding: [[0; 3]; 6],
    };
    let mut sets = [Dice::NONE; SETS];
    let (mut set, mut found) = (0, 1);
    while set < SETS {
        tables.subsets[set] |= 1 << set;
        tables.of_len[sets[set].len()] |= 1 << set;
        let (faces, mut place, mut repeats) = (sets[set].faces(), 0, 0);
        while place < sets[set].len() {
            repeats = if place > 0 && faces[place] == faces[place - 1] { repeats + 1 } else { 0 };
            tables.holding[faces[place] as usize - 1][repeats] |= 1 << set;
            place += 1;
        }
        let mut kind = 0;
        while kind < 6 {
            if let Some(larger) = sets[set].with(PieceKind::ALL[kind]) {
                let bits = larger.bits() as usize;
                if tables.index[bits] == 0 {
                    (tables.index[bits], sets[found]) = (found as u8, larger);
                    found += 1;
                }
                let larger = tables.index[bits] as usize;
                tables.with[set][kind] = larger as u8;
                tables.subsets[larger] |= tables.subsets[set];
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

    /// How many dice the set with this index has.
    #[inline]
    pub(crate) const fn len_at(index: usize) -> usize {
        (index > 0) as usize + (index > 6) as usize + (index >= FIRST_ROLL) as usize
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

    /// For each set, the greatest of the `values` of its proper subsets.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn best_of_parts(values: &[i32; SETS]) -> [i32; SETS] {
        let (mut of_parts, mut of_pairs, mut set) = ([values[0]; SETS], [[0; 6]; 6], 7);
        for first in 0..6 {
            for second in first..6 {
                of_parts[set] = values[0].max(values[1 + first]).max(values[1 + second]);
                of_pairs[first][second] = of_parts[set].max(values[set]);
                set += 1;
            }
        }
        for first in 0..6 {
            for second in first..6 {
                for third in second..6 {
                    of_parts[set] =
                        of_pairs[first][second].max(of_pairs[first][third]).max(of_pairs[second][third]);
                    set += 1;
                }
            }
        }
        of_parts
    }

    /// A bit for each roll whose set has an index that passes the `test`.
    #[inline(always)]
    pub(crate) fn rolls_where(test: impl Fn(usize) -> bool) -> u64 {
        let half =
            |first: usize| u64::from((0..28).fold(0, |bits, bit| bits | u32::from(test(first + bit)) << bit));
        half(FIRST_ROLL) | half(FIRST_ROLL + 28) << 28
    }

    #[inline]
    pub(crate) fn alone(self) -> DiceSets {
        DiceSets(1 << self.0)
    }

    /// Its subsets, itself and the empty one included.
    #[inline]
    pub(crate) fn subsets(self) -> DiceSets {
        DiceSets(TABLES.subsets[self.index()])
    }
}

/// The roll classes of an army, by set.
pub(crate) struct Classes {
    /// 0 for a set that is no class.
    pub(crate) weights: [u8; SETS],
    /// The classes and their subsets.
    pub(crate) sets: DiceSets,
}

impl Classes {
    /// Those of the side to move.
    #[inline]
    pub(crate) fn of(position: &Position) -> &'static Self {
        static ALL: [OnceLock<Classes>; ARMIES] = [const { OnceLock::new() }; ARMIES];
        ALL[position.army()].get_or_init(|| {
            let mut classes = Self { weights: [0; SETS], sets: DiceSets::default() };
            for class in position.roll_classes() {
                classes.weights[DiceSet::of(class.dice()).index()] = class.weight() as u8;
                classes.sets.add(DiceSet::of(class.dice()).subsets());
            }
            classes
        })
    }
}

/// Some of the sets.
#[derive(Clone, Copy, Default)]
pub(crate) struct DiceSets(u128);

impl DiceSets {
    pub(crate) const ALL: Self = Self((1 << SETS) - 1);

    /// The sets of these rolls.
    #[inline]
    pub(crate) fn of_rolls(rolls: u64) -> Self {
        Self(u128::from(rolls) << FIRST_ROLL)
    }

    /// A bit for each roll that is a member.
    #[inline]
    pub(crate) fn rolls(self) -> u64 {
        (self.0 >> FIRST_ROLL) as u64
    }

    /// The sets with at least so many `dice` of a kind, from 1 to 3.
    #[inline]
    pub(crate) fn holding(kind: PieceKind, dice: usize) -> Self {
        Self(TABLES.holding[kind as usize][dice - 1])
    }

    #[inline]
    pub(crate) fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub(crate) fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    #[inline]
    pub(crate) fn all_where(test: impl Fn(usize) -> bool) -> Self {
        Self::of_rolls(DiceSet::rolls_where(&test)).with_smaller(test)
    }

    /// With the sets of fewer than three dice whose index passes the `test`.
    #[inline]
    pub(crate) fn with_smaller(self, test: impl Fn(usize) -> bool) -> Self {
        Self(self.0 | u128::from((0..FIRST_ROLL).fold(0, |bits, set| bits | u32::from(test(set)) << set)))
    }

    #[inline]
    pub(crate) fn only_where(self, test: impl Fn(usize) -> bool) -> Self {
        Self(self.iter().fold(0, |sets, set| sets | u128::from(test(set.index())) << set.0))
    }

    #[inline]
    pub(crate) fn with_subsets(self) -> Self {
        Self(self.iter().fold(0, |sets, set| sets | set.subsets().0))
    }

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

#[test]
fn the_sets_are_in_the_order_of_their_sizes_and_then_of_their_faces() {
    assert!(
        crate::Roll::ALL.iter().all(|roll| DiceSet::of(roll.dice()).index() == FIRST_ROLL + roll.index())
    );
    let values = std::array::from_fn(|set| (set * 37 % SETS) as i32);
    for set in (1..SETS as u8).map(DiceSet) {
        let parts = set.subsets().iter().filter(|&part| part != set).map(|part| values[part.index()]);
        assert_eq!(parts.max(), Some(DiceSet::best_of_parts(&values)[set.index()]));
        assert!(TABLES.of_len[DiceSet::len_at(set.index())] >> set.0 & 1 != 0);
    }
}
