//! The last four plies, with most flips ruled out by one reply.
//!
//! A move that the enemy has now survives any flip, and the two can be played in either order. After the move, what remains
//! is a flip and the last two plies, whose [`Replies`] give the value of every outcome. Those values cap the outcomes here.
//! A tile whose caps add up to no more than the best score so far is passed over, and the others are searched within their
//! caps, the most promising first.

use super::Near;
use super::replies::{NO_CAPS, Replies};
use crate::bits::members;
use crate::meter::Stopped;
use crate::search::step::INFINITY;
use crate::search::tree::{Tree, ordering};

impl Tree<'_> {
    /// There must be five tiles. It gives nothing if the enemy has no move.
    pub(super) fn four_plies(&mut self, near: &Near, alpha: i64, beta: i64) -> Result<Option<i64>, Stopped> {
        let (node, passed) = (near.node(), near.passed());
        if !passed.position.can_move(passed.mover) {
            return Ok(None);
        }
        let mut best = -INFINITY;
        for step in ordering::steps(&near.position, 0, self.killers.get(4)) {
            let score = self.score(&node, step, 4, alpha.max(best), beta)?;
            if score > alpha.max(best) {
                self.killers.set(4, step);
            }
            best = best.max(score);
            if best >= beta {
                return Ok(Some(best));
            }
        }
        let (_, reply) = self.moves_of_three(&passed, -INFINITY, INFINITY)?;
        let mut replies = Replies::new(passed.after_move(&mut self.ledger, reply));
        let factor = i64::from(near.position.tiles() - 3);
        let (mut caps, mut sums, mut open) = ([NO_CAPS; 32], [0; 32], near.position.tiles);
        for square in members(open) {
            sums[square] = -factor * self.settle(&mut replies, square, &mut caps[square], -INFINITY)?;
        }
        while let Some(square) = members(open).max_by_key(|&square| sums[square]) {
            if sums[square] <= alpha.max(best) {
                return Ok(Some(best.max(sums[square])));
            }
            open &= !(1 << square);
            let ranges = caps[square].map(|cap| (-INFINITY, cap.saturating_mul(-factor)));
            best = best.max(self.flip_within(&node, square, 4, ranges, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(Some(best))
    }
}
