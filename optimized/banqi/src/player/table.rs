//! What the player remembers of positions that it has searched. A hash stands for the position.

use crate::Position;
use crate::search::step::Step;

const FIRST_BITS: u32 = 10;
const MOST_BITS: u32 = 21;

#[inline]
pub(super) fn hash(words: impl IntoIterator<Item = u64>) -> u64 {
    words.into_iter().fold(0, |hash, word| (hash ^ hash >> 32 ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15))
}

/// It leaves out the counters, and the pool, which the board nearly always tells within one search.
#[inline]
pub(super) fn key(position: &Position) -> u64 {
    let [k, g, m, r, n, c, p] = position.kinds;
    let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
    let rest =
        position.pool.0[0] ^ position.pool.0[1] << 4 ^ position.side.map_or(0, |side| (side as u64) << 63);
    hash([
        pair(k | p | n | m, g | m | c | p),
        pair(r | n | c | p, position.colors[0]),
        pair(position.tiles, 0),
        rest,
    ])
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Bound {
    #[default]
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Entry {
    pub(super) key: u64,
    pub(super) score: i32,
    pub(super) best: Step,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

/// It grows with use, so that a short search does not pay for a large table.
pub(super) struct Table {
    entries: Vec<Entry>,
    bits: u32,
    stores: usize,
}

impl Table {
    pub(super) fn new() -> Self {
        Self { entries: vec![Entry::default(); 1 << FIRST_BITS], bits: FIRST_BITS, stores: 0 }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        Some(self.entries[self.index(key)]).filter(|entry| entry.key == key)
    }

    #[inline]
    pub(super) fn store(&mut self, entry: Entry) {
        self.stores = self.stores.saturating_add(1);
        if self.stores > self.entries.len() && self.bits < MOST_BITS {
            self.bits += 1;
            self.entries = self.entries.iter().flat_map(|&entry| [entry; 2]).collect();
        }
        let index = self.index(entry.key);
        self.entries[index] = entry;
    }

    #[inline]
    fn index(&self, key: u64) -> usize {
        (key >> (64 - self.bits)) as usize
    }
}
