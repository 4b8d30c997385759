//! The last three plies, with most flips ruled out by two replies.
//!
//! The enemy's best move and its flip of a harmless tile cap the outcomes of every tile at little cost. A tile whose
//! caps add up to no more than the best score so far is passed over. The others meet the rest of the [`Replies`], the most
//! promising first. No two tiles are taken to be equal.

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
        let moves = replies.old_moves.len();
        let (mut caps, mut sums, mut open, mut by_flip) = ([NO_CAPS; 32], [0; 32], 0u32, 0);
        for square in members(near.position.tiles) {
            let (caps, sum) = (&mut caps[square], &mut sums[square]);
            *sum = INFINITY;
            if let Some(old_move) = replies.old_moves.first() {
                old_move.cap(&mut self.ledger, square, caps);
                *sum = replies.sum(caps);
            }
            if *sum > alpha.max(best)
                && replies.other_flips(&mut self.ledger).cap(&mut self.ledger, square, caps)
            {
                by_flip |= 1 << square;
                *sum = replies.sum(caps);
            }
            if *sum > alpha.max(best) {
                open |= 1 << square;
            } else {
                best = best.max(*sum);
            }
        }
        self.meter.spend(u64::from(near.position.tiles() / 2 + 2))?;
        while let Some(square) = members(open).max_by_key(|&square| sums[square]) {
            if sums[square] <= alpha.max(best) {
                return Ok(best.max(sums[square]));
            }
            open &= !(1 << square);
            let done = (moves, by_flip >> square & 1 != 0);
            let score = self.settle(&mut replies, square, &mut caps[square], done, alpha.max(best))?;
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
