//! Shortcut: valuing equal positions once.
//!
//! A node's value depends only on its position. The counters affect no move, so for an evaluator that
//! ignores them, positions that differ only in the clock are equal too.

use crate::{Color, PieceKind, Position};

/// Positions that were seen lately, each with a number. It may forget one, but never confuses two.
pub(crate) struct Duplicates {
    ignores_clock: bool,
    /// An index into `entries` for each hash, perhaps a stale one.
    slots: Vec<u16>,
    entries: Vec<(Key, usize)>,
}

impl Duplicates {
    /// The most positions that are remembered.
    const CAPACITY: usize = 1 << 15;

    /// So many for each position make it rare that one is forgotten.
    const SLOTS: usize = 16;

    /// It grows if more than `expected` come.
    pub(crate) fn new(expected: usize, ignores_clock: bool) -> Self {
        let capacity = expected.clamp(1, Self::CAPACITY);
        Self { ignores_clock, slots: vec![0; Self::SLOTS * capacity], entries: Vec::with_capacity(capacity) }
    }

    /// The number of an equal position, or else `number`, which this one then has.
    #[inline]
    pub(crate) fn number(&mut self, position: &Position, number: usize) -> usize {
        let key = key(position, self.ignores_clock);
        match self.entries.get(usize::from(self.slots[self.slot(&key)])) {
            Some((known, number))
                if known.iter().zip(key).fold(0, |differ, (one, other)| differ | one ^ other) == 0 =>
            {
                return *number;
            }
            _ if self.entries.len() == Self::CAPACITY => self.entries.clear(),
            _ if Self::SLOTS * self.entries.len() == self.slots.len() => self.grow(),
            _ => {}
        }
        let slot = self.slot(&key);
        self.slots[slot] = self.entries.len() as u16;
        self.entries.push((key, number));
        number
    }

    #[cold]
    fn grow(&mut self) {
        self.slots = vec![0; 4 * self.slots.len()];
        for (index, (key, _)) in self.entries.iter().enumerate() {
            let slot = self.slot(key);
            self.slots[slot] = index as u16;
        }
    }

    #[inline]
    fn slot(&self, key: &Key) -> usize {
        (((fingerprint(key) >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}

/// All of a position, as words that are quick to compare.
type Key = [u64; 9];

#[inline]
fn key(position: &Position, ignores_clock: bool) -> Key {
    let Position { board, marks, full_move, dice, clock, side } = position;
    let clock = if ignores_clock { 0 } else { *clock };
    let rest =
        u64::from(*full_move) << 32 | u64::from(dice.bits()) << 16 | u64::from(clock) << 8 | *side as u64;
    let [p, n, b, r, q, k] = PieceKind::ALL.map(|kind| board.kind(kind));
    [p, n, b, r, q, k, board.color(Color::White), *marks, rest]
}

/// A hash that is much cheaper than Zobrist's, and good in its high bits.
#[inline]
fn fingerprint(key: &Key) -> u64 {
    let mixed = key.iter().fold(0u64, |mixed, word| mixed.rotate_left(23).wrapping_add(*word));
    (mixed ^ mixed >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}
