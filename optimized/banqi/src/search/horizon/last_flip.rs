//! A flip and then the last ply, for all of the flip's outcomes at once.
//!
//! The last ply's value is the best of some evaluations, and revealing a piece adds its price to each. So the
//! outcomes need no positions, only the [`Choices`] that follow them. Most add none to those there were
//! before, and a tile is valued by the few that do.
//!
//! With t tiles, of which there must be three so that nobody is blocked, an outcome is on the scale of t - 1,
//! and their weighted sum on that of t(t-1).

use super::choices::{Added, Choices};
use crate::search::ledger::{Ledger, MaterialId, Tally};
use crate::{Color, Piece};

pub(super) struct LastFlip {
    material: MaterialId,
    /// Who has the last ply. The values are for this side.
    last: Color,
    scale: i64,
    /// By slot, the value after each outcome if it adds no choice.
    pub(super) values: [i64; 16],
}

impl LastFlip {
    pub(super) fn new(ledger: &mut Ledger, material: MaterialId, last: Color, choices: Choices) -> Self {
        let pool = ledger[material].pool;
        let scale = i64::from(pool.total(Color::Red) + pool.total(Color::Black)) - 1;
        let now = ledger[material].tally;
        let mut best_move =
            if choices.has_quiet_move() { ledger.after_flips(now, last) } else { [i32::MIN; 16] };
        for victim in choices.victims(last) {
            let after = ledger.captured(material, victim);
            for (best, value) in best_move.iter_mut().zip(ledger.after_flips(after, last)) {
                *best = value.max(*best);
            }
        }
        let mut values = [0; 16];
        let flip = scale * now.value(last) + ledger[material].pool_value(last);
        for piece in Piece::ALL {
            // The piece counts in full, and no longer in the mean of the pool.
            values[piece.slot()] = (flip + (scale - 1) * ledger.price(now, piece, last))
                .max(scale * i64::from(best_move[piece.slot()]));
        }
        Self { material, last, scale, values }
    }

    /// By slot, the value after each outcome of a tile.
    #[inline]
    pub(super) fn values_with(&self, ledger: &mut Ledger, added: Added) -> [i64; 16] {
        let mut values = self.values;
        for (piece, added) in added.iter() {
            values[piece.slot()] = self.value_with(ledger, piece, added);
        }
        values
    }

    /// The value after the outcome `piece`, if it adds the choices `added`.
    #[inline]
    pub(super) fn value_with(&self, ledger: &mut Ledger, piece: Piece, added: Choices) -> i64 {
        let leaf = |ledger: &Ledger, tally: Tally| {
            self.scale * (tally.value(self.last) + ledger.price(tally, piece, self.last))
        };
        let mut best = self.values[piece.slot()];
        if added.has_quiet_move() {
            best = best.max(leaf(ledger, ledger[self.material].tally));
        }
        for victim in added.victims(self.last) {
            let after = ledger.captured(self.material, victim);
            best = best.max(leaf(ledger, after));
        }
        best
    }
}

const FIRST_SUMS: usize = 1 << 8;
const MOST_SUMS: usize = 1 << 14;

/// Recent results of [`Ledger::last_flip_sum`], each with its arguments. It grows with use.
#[derive(Default)]
pub(in crate::search) struct Sums {
    entries: Vec<(u32, Added, i64)>,
    misses: usize,
}

impl Ledger {
    /// The weighted sum of the outcomes of a flip.
    #[inline]
    pub(super) fn last_flip_sum(
        &mut self,
        material: MaterialId,
        last: Color,
        choices: Choices,
        added: Added,
    ) -> i64 {
        let key = (material.index() as u32 + 1) << 9 | (last as u32) << 8 | u32::from(choices.0);
        let word = added.0[0] ^ added.0[1].rotate_left(13);
        let hash = (word ^ word >> 27 ^ u64::from(key) << 7).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 50;
        match self.sums.entries.get(hash as usize & self.sums.entries.len().wrapping_sub(1)) {
            Some(&(stored, its_added, sum)) if (stored, its_added) == (key, added) => sum,
            _ => {
                let sum = self.new_sum(material, last, choices, added);
                self.sums.store(hash as usize, (key, added, sum));
                sum
            }
        }
    }

    #[cold]
    fn new_sum(&mut self, material: MaterialId, last: Color, choices: Choices, added: Added) -> i64 {
        let (values, pool) =
            (LastFlip::new(self, material, last, choices).values_with(self, added), self[material].pool);
        Piece::ALL.into_iter().map(|piece| i64::from(pool.get(piece)) * values[piece.slot()]).sum()
    }
}

impl Sums {
    #[cold]
    fn store(&mut self, hash: usize, entry: (u32, Added, i64)) {
        self.misses = self.misses.saturating_add(1);
        if self.entries.is_empty() {
            self.entries = vec![(0, Added::NONE, 0); FIRST_SUMS];
        } else if 2 * self.misses > self.entries.len() && self.entries.len() < MOST_SUMS {
            self.entries.extend_from_within(..);
        }
        let index = hash % self.entries.len();
        self.entries[index] = entry;
    }
}
