//! The evaluation of each mix of pieces, worked out once.
//!
//! A *material* is how many of each piece are alive and how many of those are in the pool. A search meets
//! few, and passes from one to the next by a link for each capture and each flip.

use std::num::NonZeroU16;
use std::ops::Index;

use rustc_hash::FxHashMap;

use super::evaluator::Leaves;
use super::horizon::Sums;
use super::price_lists::{ListId, PriceLists};
use super::step::Step;
use crate::counts::Counts;
use crate::evaluation::worth;
use crate::{Color, Piece, Position};

/// The ledger is emptied on entry if it has more than this. Four captures or flips lead to fewer than 36,000
/// other materials, so an id always fits.
const CAPACITY: usize = 25_000;
const FIRST_CAPACITY: usize = 112;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct MaterialId(NonZeroU16);

impl MaterialId {
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.0.get()) - 1
    }
}

#[inline]
fn seen_by(color: Color, for_red: i32) -> i64 {
    (if color == Color::Red { for_red } else { -for_red }).into()
}

/// An evaluation, and the prices that it was made with.
#[derive(Clone, Copy)]
pub(super) struct Tally {
    for_red: i32,
    list: ListId,
}

impl Tally {
    #[inline]
    pub(super) fn value(self, color: Color) -> i64 {
        seen_by(color, self.for_red)
    }
}

pub(super) struct Material {
    pub(super) tally: Tally,
    pool_for_red: i32,
    pub(super) pool: Counts,
    /// These are by slot, and filled in when first needed.
    captured: [Option<Tally>; 16],
    captures: [Option<MaterialId>; 16],
    flips: [Option<MaterialId>; 16],
}

impl Material {
    /// What flipping every tile would add to the evaluation.
    #[inline]
    pub(super) fn pool_value(&self, color: Color) -> i64 {
        seen_by(color, self.pool_for_red)
    }
}

pub(super) struct Ledger {
    pub(super) lists: PriceLists,
    materials: Vec<Material>,
    ids: FxHashMap<(ListId, Counts), MaterialId>,
    /// It is keyed by ids, and so is emptied with them.
    pub(super) sums: Sums,
}

impl Ledger {
    pub(super) fn new(leaves: &Leaves) -> Self {
        let (materials, ids, sums) = Default::default();
        Self { lists: PriceLists::new(leaves.clone()), materials, ids, sums }
    }

    /// The material of `position`. Ids given out before may no longer be used.
    pub(super) fn enter(&mut self, position: &Position) -> MaterialId {
        if self.materials.len().max(self.lists.len()) > CAPACITY {
            let are_too_dear = self.lists.are_too_dear;
            *self = Self::new(&self.lists.leaves);
            self.lists.are_too_dear = are_too_dear;
        }
        if self.materials.is_empty() {
            self.materials.reserve(FIRST_CAPACITY);
            self.ids.reserve(FIRST_CAPACITY);
        }
        let list = self.lists.find(position.alive_counts());
        self.find(list, position.pool)
    }

    /// What flipping `piece` adds to `tally`. A flip changes no price, since the same pieces are alive.
    #[inline]
    pub(super) fn price(&self, tally: Tally, piece: Piece, color: Color) -> i64 {
        seen_by(color, self.lists[tally.list].gains[piece.slot()])
    }

    /// By slot, `tally` after flipping each piece.
    #[inline]
    pub(super) fn after_flips(&self, tally: Tally, color: Color) -> [i32; 16] {
        let sign = if color == Color::Red { 0 } else { -1 };
        self.lists[tally.list].gains.map(|gain| ((tally.for_red + gain) ^ sign) - sign)
    }

    /// The evaluation with one `victim` fewer face up. If all that are alive are in the pool, that makes -1 of
    /// them, and adding the victim's price gives the evaluation after it is flipped and then captured.
    #[inline]
    pub(super) fn captured(&mut self, id: MaterialId, victim: Piece) -> Tally {
        self[id].captured[victim.slot()].unwrap_or_else(|| self.tally_capture(id, victim))
    }

    /// The material after the move `step` from `position`, which has the material `id`.
    #[inline]
    pub(super) fn after_move(&mut self, id: MaterialId, position: &Position, step: Step) -> MaterialId {
        match position.side {
            Some(mover) if position.face_up() >> step.to() & 1 != 0 => {
                self.after_capture(id, Piece::new(!mover, position.kind_at(step.to())))
            }
            _ => id,
        }
    }

    #[inline]
    pub(super) fn after_capture(&mut self, id: MaterialId, victim: Piece) -> MaterialId {
        self[id].captures[victim.slot()].unwrap_or_else(|| self.link_capture(id, victim))
    }

    #[inline]
    pub(super) fn after_flip(&mut self, id: MaterialId, piece: Piece) -> MaterialId {
        self[id].flips[piece.slot()].unwrap_or_else(|| self.link_flip(id, piece))
    }

    #[cold]
    fn tally_capture(&mut self, id: MaterialId, victim: Piece) -> Tally {
        let list = self.lists.without(self[id].tally.list, victim);
        let for_red = self.lists[list].total - worth(&self.lists[list].gains, self[id].pool);
        *self.materials[id.index()].captured[victim.slot()].insert(Tally { for_red, list })
    }

    #[cold]
    fn link_capture(&mut self, id: MaterialId, victim: Piece) -> MaterialId {
        let list = self.lists.without(self[id].tally.list, victim);
        let next = self.find(list, self[id].pool);
        *self.materials[id.index()].captures[victim.slot()].insert(next)
    }

    #[cold]
    fn link_flip(&mut self, id: MaterialId, piece: Piece) -> MaterialId {
        let mut pool = self[id].pool;
        pool.remove(piece);
        let next = self.find(self[id].tally.list, pool);
        *self.materials[id.index()].flips[piece.slot()].insert(next)
    }

    fn find(&mut self, list: ListId, pool: Counts) -> MaterialId {
        *self.ids.entry((list, pool)).or_insert_with(|| {
            let id = MaterialId(NonZeroU16::MIN.saturating_add(self.materials.len() as u16));
            let pool_for_red = worth(&self.lists[list].gains, pool);
            let tally = Tally { for_red: self.lists[list].total - pool_for_red, list };
            let (captured, links) = ([None; 16], [None; 16]);
            self.materials.push(Material {
                tally,
                pool_for_red,
                pool,
                captured,
                captures: links,
                flips: links,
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
