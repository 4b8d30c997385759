//! The prices of the pieces, asked for once for each mix that is alive.

use std::num::NonZeroU32;
use std::ops::Index;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::evaluator::Leaves;
use super::prices::{Alive, Prices};
use crate::counts::Counts;
use crate::{Color, Piece};

/// A side's pieces are worth less than this many units, so that sums fit in 32 bits.
const MOST_UNITS: i64 = 1 << 29;
const FIRST_CAPACITY: usize = 112;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ListId(NonZeroU32);

impl ListId {
    #[inline]
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

/// Its values are for red.
pub(super) struct PriceList {
    /// By slot, what flipping a piece adds.
    pub(super) gains: [i32; 16],
    /// The evaluation if every alive piece were face up.
    pub(super) total: i32,
    without: [Option<ListId>; 16],
    alive: Counts,
}

impl PriceList {
    /// Nothing if the pieces could add up to a `win`.
    #[inline]
    fn new(alive: Counts, prices: &Prices, win: i64) -> Option<Self> {
        let fits = |price: &i64| price.unsigned_abs() < MOST_UNITS.cast_unsigned();
        if !prices.face_up.iter().chain(&prices.face_down).fold(true, |all, price| all & fits(price)) {
            return None;
        }
        let (mut gains, mut total, mut least, mut greatest) = ([0; 16], 0, 0, 0);
        for (color, sign) in [(Color::Red, 1), (Color::Black, -1)] {
            for (kind, count) in alive.0[color as usize].to_le_bytes()[..7].iter().enumerate() {
                let (index, count) = (color as usize * 7 + kind, i64::from(*count));
                let (up, down) = (sign * prices.face_up[index], sign * prices.face_down[index]);
                gains[color as usize * 8 + kind] = (up - down) as i32;
                total += count * up;
                least += count * up.min(down).min(0);
                greatest += count * up.max(down).max(0);
            }
        }
        (greatest.max(-least) < win.min(MOST_UNITS)).then_some(Self {
            gains,
            total: total as i32,
            without: [None; 16],
            alive,
        })
    }
}

pub(super) struct PriceLists {
    pub(super) leaves: Leaves,
    lists: Vec<PriceList>,
    ids: FxHashMap<Counts, ListId>,
    /// Some prices could add up to a win, or beyond 32 bits. Their list has zeros instead, so nothing that was found by them holds.
    pub(super) are_too_dear: bool,
}

impl PriceLists {
    pub(super) fn new(leaves: Leaves) -> Self {
        let ids = FxHashMap::with_capacity_and_hasher(FIRST_CAPACITY, FxBuildHasher);
        Self { leaves, lists: Vec::with_capacity(FIRST_CAPACITY), ids, are_too_dear: false }
    }

    pub(super) fn len(&self) -> usize {
        self.lists.len()
    }

    pub(super) fn find(&mut self, alive: Counts) -> ListId {
        *self.ids.entry(alive).or_insert_with(|| {
            let list = PriceList::new(alive, &self.leaves.evaluator.prices(Alive(alive)), self.leaves.win());
            self.are_too_dear |= list.is_none();
            self.lists.push(list.unwrap_or(PriceList {
                gains: [0; 16],
                total: 0,
                without: [None; 16],
                alive,
            }));
            ListId(NonZeroU32::MIN.saturating_add(self.lists.len() as u32 - 1))
        })
    }

    /// The list once `victim`, which is alive, has been captured.
    #[inline]
    pub(super) fn without(&mut self, id: ListId, victim: Piece) -> ListId {
        self[id].without[victim.slot()].unwrap_or_else(|| {
            let mut alive = self[id].alive;
            alive.remove(victim);
            let next = self.find(alive);
            *self.lists[id.index()].without[victim.slot()].insert(next)
        })
    }
}

impl Index<ListId> for PriceLists {
    type Output = PriceList;

    #[inline]
    fn index(&self, id: ListId) -> &PriceList {
        &self.lists[id.index()]
    }
}
