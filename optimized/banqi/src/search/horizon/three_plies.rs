//! The last three plies, with most flips ruled out by one or two [`Replies`].
//!
//! The enemy's best move goes first among those, and the tile that was last best goes first among the flips. No two tiles
//! are taken to be equal.

use super::Near;
use super::replies::{NO_CAPS, Replies};
use crate::bits::members;
use crate::meter::Stopped;
use crate::search::step::{INFINITY, Step};
use crate::search::tree::{Tree, ordering};

impl Tree<'_> {
    pub(super) fn three_plies(&mut self, near: &Near, alpha: i64, beta: i64) -> Result<i64, Stopped> {
        let (best, _) = self.moves_of_three(near, alpha, beta)?;
        if best >= beta { Ok(best) } else { self.best_with_flips(near, alpha, beta, best) }
    }

    /// The best score of a move, and the move if that is above `alpha`.
    pub(super) fn moves_of_three(
        &mut self,
        near: &Near,
        alpha: i64,
        beta: i64,
    ) -> Result<(i64, Step), Stopped> {
        let (mut best, mut best_step) = (-INFINITY, Step::default());
        let factor = i64::from(near.position.tiles() - 2);
        for step in ordering::steps(&near.position, 0, self.killers.get(3)) {
            let child = near.after_move(&mut self.ledger, step);
            let reply =
                self.two_plies(&child, (-beta).div_euclid(factor), -alpha.max(best).div_euclid(factor))?;
            self.meter.spend(1)?;
            if -factor * reply > alpha.max(best) {
                best_step = step;
                self.killers.set(3, step);
            }
            best = best.max(-factor * reply);
            if best >= beta {
                break;
            }
        }
        Ok((best, best_step))
    }

    fn best_with_flips(&mut self, near: &Near, alpha: i64, beta: i64, mut best: i64) -> Result<i64, Stopped> {
        let mut replies = Replies::new(near.passed());
        if let Some(step) = self.best_of_moves(&replies.near)? {
            replies.add_move(&mut self.ledger, step);
        }
        let (tiles, killer) = (near.position.tiles, self.killers.get(3));
        let first = tiles & u32::from(killer.is_flip()) << killer.from();
        for square in members(first).chain(members(tiles & !first)) {
            let score = self.settle(&mut replies, square, &mut { NO_CAPS }, alpha.max(best))?;
            if score > alpha.max(best) {
                self.killers.set(3, Step::new(square, square));
            }
            best = best.max(score);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }
}
