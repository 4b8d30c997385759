//! Shortcut: valuing equal positions once.
//!
//! A node's value depends only on its position. The counters affect no move, so for an evaluator that
//! ignores them, positions that differ only in the clock are equal too.

use crate::{Color, PieceKind, Position};

/// Positions that were seen lately, each with a number. It may forget one, but never confuses two.
pub(crate) struct Duplicates {
    ignores_clock: bool,
    /// An index into `entries` for each hash, perhaps a stale one.
    slots: Vec<u32>,
    entries: Vec<(Position, usize)>,
}

impl Duplicates {
    /// The most positions that are remembered.
    const CAPACITY: usize = 1 << 15;

    pub(crate) fn new(expected: usize, ignores_clock: bool) -> Self {
        let capacity = expected.clamp(1, Self::CAPACITY);
        Self { ignores_clock, slots: vec![0; 8 * capacity], entries: Vec::with_capacity(capacity) }
    }

    /// The number of an equal position, or else `number`, which this one then has.
    #[inline]
    pub(crate) fn number(&mut self, position: &Position, number: usize) -> usize {
        let key = if self.ignores_clock { Position { clock: 0, ..*position } } else { *position };
        let slot = (((fingerprint(&key) >> 32) * self.slots.len() as u64) >> 32) as usize;
        match self.entries.get(self.slots[slot] as usize) {
            Some((known, number)) if *known == key => return *number,
            _ if self.entries.len() == Self::CAPACITY => self.entries.clear(),
            _ => {}
        }
        self.slots[slot] = self.entries.len() as u32;
        self.entries.push((key, number));
        number
    }
}

/// A hash that is much cheaper than Zobrist's, and good in its high bits.
#[inline]
fn fingerprint(position: &Position) -> u64 {
    let board = &position.board;
    let words = PieceKind::ALL.map(|kind| board.kind(kind)).into_iter().chain([board.color(Color::White)]);
    words.fold(position.marks ^ u64::from(position.clock), |hash, word| {
        (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    })
}
