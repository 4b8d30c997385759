//! The flip of another tile as the reply to a flip, two plies from the leaves.
//!
//! What it is worth depends only on the material, on the choices of the last ply, and on what the tile adds to those. The
//! first flip changes what a tile adds only if the two are a step or a jump apart, and then only by adding more. So a tile
//! that is out of touch with the first is at least as good as any that added all that it does.

use std::cell::OnceCell;

use super::Near;
use super::choices::{Added, Choices, Prospects};
use super::replies::{Outcomes, lower};
use crate::bits::members;
use crate::search::ledger::{Ledger, MaterialId};
use crate::{Color, Piece};

pub(super) struct OtherFlips {
    /// Of the side that has the last ply.
    prospects: Prospects,
    last: Color,
    /// By slot, the material after each outcome of the first flip, and the slots that have one.
    materials: [MaterialId; 16],
    slots: u32,
    added: OnceCell<[Added; 32]>,
    /// What the tiles that add least add, those tiles, and the values of their flip if the first adds nothing.
    least: Added,
    mildest: u32,
    values: Outcomes,
}

impl OtherFlips {
    /// `near` has the side that replies to move.
    pub(super) fn new(ledger: &mut Ledger, near: &Near) -> Self {
        let (last, slots) = (!near.mover, near.position.pool.present());
        let prospects = Prospects::new(&near.position, last);
        let (all_added, mut least, mut mildest) = (OnceCell::new(), Added::NONE, prospects.harmless_tiles());
        if mildest == 0 {
            let added = all_added.get_or_init(|| prospects.added_by_each());
            let sum =
                |&square: &usize| ledger.last_flip_sum(near.material, last, prospects.now, added[square]);
            least = members(near.position.tiles).min_by_key(sum).map_or(least, |square| added[square]);
            members(near.position.tiles)
                .for_each(|square| mildest |= u32::from(added[square] == least) << square);
        }
        let (mut materials, mut values) = ([near.material; 16], [0; 16]);
        for slot in members(slots).map(|slot| slot % 16) {
            materials[slot] = ledger.after_flip(near.material, Piece::from_slot(slot));
            values[slot] = ledger.last_flip_sum(materials[slot], last, prospects.now, least);
        }
        Self { prospects, last, materials, slots, added: all_added, least, mildest, values }
    }

    /// Caps the outcomes of `square` by one of the mildest tiles, if one is out of touch with it, and says whether.
    #[inline]
    pub(super) fn cap(&self, ledger: &mut Ledger, square: usize, caps: &mut Outcomes) -> bool {
        if self.mildest & !self.prospects.touching(square) == 0 {
            return false;
        }
        let mut values = self.values;
        for (piece, choices) in self.prospects.added_by(square).iter() {
            values[piece.slot()] = self.value(ledger, piece, choices, self.least);
        }
        lower(caps, |slot| values[slot]);
        true
    }

    /// Caps them by the tiles that [`cap`](Self::cap) leaves, and counts those.
    pub(super) fn cap_by_the_rest(&self, ledger: &mut Ledger, square: usize, caps: &mut Outcomes) -> u32 {
        let (tiles, touching) = (self.prospects.tiles(), self.prospects.touching(square));
        let is_capped = self.mildest & !touching != 0;
        if is_capped && self.least == Added::NONE {
            return 0;
        }
        let added = self.added.get_or_init(|| self.prospects.added_by_each());
        let no_better = |than: Added, among: u32| {
            members(among).fold(0, |set, other| set | u32::from(than.is_within(added[other])) << other)
        };
        let mut rest = tiles & !(1 << square);
        if is_capped {
            rest &= !no_better(self.least, rest);
        }
        for other in members(tiles & !touching) {
            if rest >> other & 1 != 0 {
                rest &= !no_better(added[other], rest & !(1 << other));
            }
        }
        for other in members(rest) {
            for piece in members(self.slots).map(Piece::from_slot) {
                let second = added[other] | self.prospects.added_through(square, piece, other);
                let value = self.value(ledger, piece, added[square % 32].of(piece), second);
                caps[piece.slot()] = caps[piece.slot()].min(value);
            }
        }
        rest.count_ones()
    }

    /// The value if the first flip reveals `piece` and adds `choices`, and the second tile had these `added`.
    #[inline]
    fn value(&self, ledger: &mut Ledger, piece: Piece, choices: Choices, added: Added) -> i64 {
        let now = Choices(self.prospects.now.0 | choices.0);
        ledger.last_flip_sum(self.materials[piece.slot()], self.last, now, added.without(now))
    }
}
