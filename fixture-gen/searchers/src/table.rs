//! The tables that both searchers keep from one request to the next.

use crate::Mutant;

const SLOTS: usize = 1 << 13;

/// The random number of one value of one field.
pub fn zobrist(field: usize, value: u64) -> u64 {
    let mut bits = value.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ (field as u64) << 48;
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[derive(Clone, Copy, Default)]
struct Entry<T> {
    key: u64,
    value: T,
    is_at_least: bool,
    is_at_most: bool,
}

pub struct Table<T> {
    m: Mutant,
    entries: Vec<Entry<T>>,
    counts: Vec<(u64, u64)>,
}

impl<T: Copy + Default + PartialOrd> Table<T> {
    pub fn new(m: Mutant) -> Table<T> {
        Table { m, entries: vec![Entry::default(); SLOTS], counts: vec![(0, 0); SLOTS] }
    }

    pub fn probe(&self, key: u64, alpha: T, beta: T) -> Option<T> {
        let (m, entry) = (&self.m, self.entries[key as usize % SLOTS]);
        let cuts_high = m.guard(entry.is_at_least) && m.ge(entry.value, beta);
        let cuts_low = m.guard(entry.is_at_most) && m.ge(alpha, entry.value);
        let is_exact = entry.is_at_least && entry.is_at_most;
        (m.width(entry.key ^ key) == 0 && (is_exact || cuts_high || cuts_low)).then_some(entry.value)
    }

    pub fn store(&mut self, key: u64, value: T, alpha: T, beta: T) {
        let m = &self.m;
        let (is_at_least, is_at_most) = (m.gt(value, alpha), m.gt(beta, value));
        self.entries[key as usize % SLOTS] = Entry { key, value, is_at_least, is_at_most };
    }

    pub fn count_of(&self, key: u64) -> Option<u64> {
        let (m, (stored, count)) = (&self.m, self.counts[key as usize % SLOTS]);
        (m.width(stored ^ key) == 0).then_some(count)
    }

    pub fn store_count(&mut self, key: u64, count: u64) {
        let m = &self.m;
        self.counts[key as usize % SLOTS] = (key, m.width(count));
    }
}
