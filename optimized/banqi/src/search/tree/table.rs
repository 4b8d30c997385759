//! The transposition table: bounds on the values of nodes already searched.
//!
//! A value depends on the whole position, pool included, and on the depth. An entry holds all that rather
//! than a hash, so it never answers for another node. A counter is left out only in a search by prices,
//! and if it cannot reach its limit in the plies left.

use crate::search::step::INFINITY;
use crate::{Position, Rules};

/// A shallower node costs less to search than to look up.
pub(super) const MIN_DEPTH: u32 = 3;
const FIRST_ENTRIES: usize = 1 << 6;
const MOST_ENTRIES: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Key(Position, u32, bool);

pub(super) fn key(position: &Position, depth: u32, rules: &Rules, by_prices: bool) -> Key {
    // A counter that matters is never 0 unless the limit is within `depth` of 0, when all of them matter.
    let relevant = |count: u16, limit: u16| {
        if by_prices && (limit == 0 || u32::from(count) + depth < limit.into()) { 0 } else { count }
    };
    let (clock, ply) = (relevant(position.clock, rules.draw_plies), relevant(position.ply, rules.max_plies));
    Key(Position { clock, ply, ..*position }, depth, by_prices)
}

/// It starts empty and grows with use, so that a small search does not pay for a large table.
#[derive(Default)]
pub(super) struct Table {
    entries: Vec<Option<(Key, i64, i64)>>,
    stores: usize,
}

impl Table {
    /// The least and the greatest value that the node can have.
    pub(super) fn bounds(&self, key: &Key) -> (i64, i64) {
        match self.entries.get(self.index(key)) {
            Some(Some((stored, least, greatest))) if stored == key => (*least, *greatest),
            _ => (-INFINITY, INFINITY),
        }
    }

    pub(super) fn store(&mut self, key: Key, least: i64, greatest: i64) {
        self.stores = self.stores.saturating_add(1);
        if self.stores > self.entries.len() && self.entries.len() < MOST_ENTRIES {
            let larger = vec![None; FIRST_ENTRIES.max(4 * self.entries.len())];
            for entry in std::mem::replace(&mut self.entries, larger).into_iter().flatten() {
                let index = self.index(&entry.0);
                self.entries[index] = Some(entry);
            }
        }
        let index = self.index(&key);
        self.entries[index] = Some((key, least, greatest));
    }

    /// The same on every platform, so that the work charged is too.
    fn index(&self, Key(position, depth, by_prices): &Key) -> usize {
        let [k, g, m, r, n, c, p] = position.kinds;
        let counters = u32::from(position.clock) << 16 | u32::from(position.ply);
        let turn = depth << 1 | position.side.map_or(0, |side| side as u32);
        let pairs = [
            (k, g),
            (m, r),
            (n, c),
            (p, position.colors[0]),
            (position.tiles, counters),
            (turn, (*by_prices).into()),
        ];
        let words = pairs.map(|(high, low)| u64::from(high) << 32 | u64::from(low));
        let stir = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (words.into_iter().chain(position.pool.0).fold(0, stir) >> 40) as usize
            & self.entries.len().wrapping_sub(1)
    }
}
