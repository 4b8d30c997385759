//! The evaluation of each mix of pieces, worked out once.
//!
//! A *material* is how many of each piece are alive and how many of those are in the pool. A search meets
//! few, and passes from one to the next by a link for each capture and each flip.

use std::num::NonZeroU16;
use std::ops::Index;

use rustc_hash::FxHashMap;

use super::last_flip::Sums;
use crate::counts::Counts;
use crate::evaluation::worth;
use crate::search::tree::Step;
use crate::{Color, Evaluation, Piece, Position};

/// The ledger is emptied on entry if it has more than this. Three captures or flips lead to fewer than 5,000
/// other materials, so an id always fits.
const CAPACITY: usize = 40_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::search) struct MaterialId(NonZeroU16);

impl MaterialId {
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

pub(in crate::search) struct Material {
    /// For red: the sum of the prices of the face-up pieces, that of the pool's, and each piece's.
    value: i32,
    pool_value: i32,
    prices: [i32; 16],
    captures: [Option<MaterialId>; 16],
    flips: [Option<MaterialId>; 16],
    alive: Counts,
    pub(super) pool: Counts,
    evaluation: Evaluation,
}

#[inline]
fn seen_by(color: Color, for_red: i32) -> i64 {
    i64::from(if color == Color::Red { for_red } else { -for_red })
}

impl Material {
    /// The evaluation.
    #[inline]
    pub(in crate::search) fn value(&self, color: Color) -> i64 {
        seen_by(color, self.value)
    }

    /// What flipping every tile would add to it.
    #[inline]
    pub(super) fn pool_value(&self, color: Color) -> i64 {
        seen_by(color, self.pool_value)
    }

    /// What flipping `piece` adds to it. A flip changes no price, since the same pieces are alive.
    #[inline]
    pub(super) fn price(&self, piece: Piece, color: Color) -> i64 {
        seen_by(color, self.prices[piece.slot()])
    }

    /// By slot, the evaluation after flipping each piece.
    #[inline]
    pub(super) fn after_flips(&self, color: Color) -> [i32; 16] {
        self.prices.map(|price| seen_by(color, self.value + price) as i32)
    }
}

#[derive(Default)]
pub(in crate::search) struct Ledger {
    materials: Vec<Material>,
    ids: FxHashMap<(Counts, Counts), MaterialId>,
    /// It is keyed by ids, and so is emptied with them.
    pub(super) sums: Sums,
}

impl Ledger {
    /// The material of `position`. Ids given out before may no longer be used.
    pub(in crate::search) fn enter(&mut self, evaluation: Evaluation, position: &Position) -> MaterialId {
        if self.materials.len() > CAPACITY {
            *self = Self::default();
        }
        self.find(evaluation, position.alive_counts(), position.pool)
    }

    /// The material after the move `step` from `position`, which has the material `id`.
    #[inline]
    pub(in crate::search) fn after_move(
        &mut self,
        id: MaterialId,
        position: &Position,
        step: Step,
    ) -> MaterialId {
        match position.side {
            Some(mover) if position.face_up() >> step.to() & 1 != 0 => {
                self.after_capture(id, Piece::new(!mover, position.kind_at(step.to())))
            }
            _ => id,
        }
    }

    /// The material with one `victim` fewer face up. If all that are alive are in the pool, that makes -1 of
    /// them, and adding the victim's price gives the evaluation after it is flipped and then captured.
    #[inline]
    pub(super) fn after_capture(&mut self, id: MaterialId, victim: Piece) -> MaterialId {
        self[id].captures[victim.slot()].unwrap_or_else(|| self.link_capture(id, victim))
    }

    #[inline]
    pub(in crate::search) fn after_flip(&mut self, id: MaterialId, piece: Piece) -> MaterialId {
        self[id].flips[piece.slot()].unwrap_or_else(|| self.link_flip(id, piece))
    }

    #[cold]
    fn link_capture(&mut self, id: MaterialId, victim: Piece) -> MaterialId {
        let Material { mut alive, pool, evaluation, .. } = self[id];
        alive.remove(victim);
        let next = self.find(evaluation, alive, pool);
        *self.materials[id.index()].captures[victim.slot()].insert(next)
    }

    #[cold]
    fn link_flip(&mut self, id: MaterialId, piece: Piece) -> MaterialId {
        let Material { alive, mut pool, evaluation, .. } = self[id];
        pool.remove(piece);
        let next = self.find(evaluation, alive, pool);
        *self.materials[id.index()].flips[piece.slot()].insert(next)
    }

    fn find(&mut self, evaluation: Evaluation, alive: Counts, pool: Counts) -> MaterialId {
        *self.ids.entry((alive, pool)).or_insert_with(|| {
            let id = MaterialId(NonZeroU16::MIN.saturating_add(self.materials.len() as u16));
            let (prices, links) = (evaluation.prices(alive), [None; 16]);
            let pool_value = worth(&prices, pool);
            let value = worth(&prices, alive) - pool_value;
            self.materials.push(Material {
                value,
                pool_value,
                prices,
                captures: links,
                flips: links,
                alive,
                pool,
                evaluation,
            });
            id
        })
    }
}

impl Index<MaterialId> for Ledger {
    type Output = Material;

    #[inline]
    fn index(&self, id: MaterialId) -> &Material {
        &self.materials[id.index()]
    }
}
