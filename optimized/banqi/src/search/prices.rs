//! The prices of the pieces, worked out once for each mix that is alive.

use std::num::NonZeroU32;
use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::counts::Counts;
use crate::evaluation::worth;
use crate::{Evaluation, Piece};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ListId(NonZeroU32);

impl ListId {
    #[inline]
    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

pub(super) struct PriceList {
    /// For red, by slot.
    pub(super) prices: [i32; 16],
    /// The evaluation if every alive piece were face up.
    pub(super) total: i32,
    without: [Option<ListId>; 16],
    alive: Counts,
    evaluation: Evaluation,
}

#[derive(Default)]
pub(super) struct PriceLists {
    lists: Vec<PriceList>,
    ids: FxHashMap<Counts, ListId>,
}

impl PriceLists {
    pub(super) fn len(&self) -> usize {
        self.lists.len()
    }

    /// `evaluation` is the same at every call.
    pub(super) fn find(&mut self, evaluation: Evaluation, alive: Counts) -> ListId {
        *self.ids.entry(alive).or_insert_with(|| {
            let id = ListId(NonZeroU32::MIN.saturating_add(self.lists.len() as u32));
            let prices = evaluation.prices(alive);
            self.lists.push(PriceList {
                prices,
                total: worth(&prices, alive),
                without: [None; 16],
                alive,
                evaluation,
            });
            id
        })
    }

    /// The list once `victim`, which is alive, has been captured.
    #[inline]
    pub(super) fn without(&mut self, id: ListId, victim: Piece) -> ListId {
        self[id].without[victim.slot()].unwrap_or_else(|| {
            let PriceList { mut alive, evaluation, .. } = self[id];
            alive.remove(victim);
            let next = self.find(evaluation, alive);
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
