//! A flip and then the last ply, for all of the flip's outcomes at once.
//!
//! The last ply's value is the best of some evaluations, and revealing a piece adds its price to each. So the
//! outcomes need no positions, only the [`Choices`] that follow them. Most add none to those there were
//! before, and a tile is valued by the few that do.
//!
//! With t tiles, of which there must be three so that nobody is blocked, an outcome is on the scale of t - 1,
//! and their weighted sum on that of t(t-1).

use super::choices::Choices;
use crate::search::ledger::{Ledger, MaterialId, Tally};
use crate::{Color, Piece};

pub(super) struct LastFlip {
    material: MaterialId,
    /// Who has the last ply. The values are for this side.
    last: Color,
    scale: i64,
    /// By slot, the value after each outcome if it adds no choice.
    pub(super) values: [i64; 16],
    pub(super) sum: i64,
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
        let (mut values, mut sum) = ([0; 16], 0);
        let flip = scale * now.value(last) + ledger[material].pool_value(last);
        for (piece, weight) in pool.iter() {
            // The piece counts in full, and no longer in the mean of the pool.
            let value = (flip + (scale - 1) * ledger.price(now, piece, last))
                .max(scale * i64::from(best_move[piece.slot()]));
            values[piece.slot()] = value;
            sum += i64::from(weight) * value;
        }
        Self { material, last, scale, values, sum }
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

const SUMS_BITS: u32 = 11;

impl Ledger {
    /// The [`LastFlip::sum`] of a flip that adds no choice.
    #[inline]
    pub(super) fn last_flip_sum(&mut self, material: MaterialId, last: Color, choices: Choices) -> i64 {
        let key = (material.index() as u32 + 1) << 9 | (last as u32) << 8 | u32::from(choices.0);
        let index = (key.wrapping_mul(0x9E37_79B1) >> (32 - SUMS_BITS)) as usize;
        match self.sums.0.get(index) {
            Some(&(stored, sum)) if stored == key => sum,
            _ => {
                let sum = LastFlip::new(self, material, last, choices).sum;
                self.sums.0.resize(1 << SUMS_BITS, (0, 0));
                self.sums.0[index] = (key, sum);
                sum
            }
        }
    }
}
