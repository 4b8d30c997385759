//! The last ply in closed form.
//!
//! If no action ends the game, each scores the evaluation after it. That is the same for all quiet moves, for
//! all captures of one kind, and for all flips, which add the mean price of the pool. A side may have no
//! quiet move, and then has to take the best of the others even if it loses by it.

use super::Near;
use super::choices::Choices;
use crate::Color;
use crate::search::ledger::{Ledger, MaterialId};
use crate::search::step::INFINITY;
use crate::search::tree::Tree;

impl Tree<'_> {
    #[inline]
    pub(super) fn last_ply(&mut self, near: &Near) -> i64 {
        let choices = Choices::of(&near.position, near.mover);
        self.ledger.last_ply(near.material, near.position.tiles(), near.mover, choices)
    }
}

impl Ledger {
    /// The value for `mover` with one ply left, on the scale of `tiles`.
    #[inline]
    pub(super) fn last_ply(&mut self, id: MaterialId, tiles: u32, mover: Color, choices: Choices) -> i64 {
        let (now, scale) = (self[id].tally.value(mover), i64::from(tiles.max(1)));
        let mut best = if tiles > 0 { scale * now + self[id].pool_value(mover) } else { -INFINITY };
        if choices.has_quiet_move() {
            best = best.max(scale * now);
        }
        for victim in choices.victims(mover) {
            best = best.max(scale * self.captured(id, victim).value(mover));
        }
        best
    }
}
