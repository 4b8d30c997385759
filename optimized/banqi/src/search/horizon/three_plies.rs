//! The last three plies, with most flips ruled out before any outcome is searched.
//!
//! Any one reply caps what an outcome is worth to the player who flips, and two kinds of reply can be valued
//! for every tile and outcome at once.
//!
//! - A move that the enemy has now survives any flip, and the two can be played in either order. After the
//!   move, what remains is a flip and the last ply.
//! - So does the flip of another tile. If that tile adds no choice now, and is neither a step nor a jump from
//!   the first, it adds none afterwards, and its value depends only on the material and the choices.
//!
//! A tile whose caps add up to no more than the best score so far is passed over. The others are searched,
//! the most promising first, until what has been found and the remaining caps rule them out. No two tiles are
//! taken to be equal: the caps are only ever bounds.
//!
//! There must be four tiles, so that nobody is blocked. With t of them, an outcome is on the scale of
//! (t-1)(t-2).

use super::Near;
use super::choices::{Choices, Prospects};
use super::last_flip::LastFlip;
use crate::Piece;
use crate::bits::members;
use crate::meter::Stopped;
use crate::search::step::{INFINITY, Step};
use crate::search::tree::{Tree, ordering};

/// The most moves that are used for caps at one node.
const MOST_REPLIES: usize = 4;

/// Above any outcome, and small enough to be summed.
const NO_CAP: i64 = 1 << 48;

/// Upper bounds on the flips of a node.
struct Caps {
    /// The tiles that are neither searched nor ruled out.
    open: u32,
    /// By tile and slot, the cap on each outcome, and by tile their weighted sum.
    outcomes: [[i64; 16]; 32],
    sums: [i64; 32],
    weights: [i64; 16],
    present: u32,
}

impl Caps {
    #[inline]
    fn lower(&mut self, square: usize, values: &[i64; 16]) {
        let (caps, mut sum) = (&mut self.outcomes[square], 0);
        for slot in members(self.present).map(|slot| slot % 16) {
            caps[slot] = caps[slot].min(values[slot]);
            sum += self.weights[slot] * caps[slot];
        }
        self.sums[square] = sum;
    }

    /// Closes the tiles that cannot beat `best` or `alpha`, and returns `best` raised to cover them.
    fn close(&mut self, alpha: i64, mut best: i64) -> i64 {
        for square in members(self.open) {
            if self.sums[square] <= alpha.max(best) {
                self.open &= !(1 << square);
                best = best.max(self.sums[square]);
            }
        }
        best
    }
}

impl Tree<'_> {
    pub(super) fn three_plies(&mut self, near: &Near, alpha: i64, beta: i64) -> Result<i64, Stopped> {
        let mut best = -INFINITY;
        let factor = i64::from(near.position.tiles() - 2);
        for step in ordering::steps(&near.position, 0, self.killers.get(3)) {
            let child = self.near_after_move(near, step);
            let (reply, _) =
                self.two_plies(&child, (-beta).div_euclid(factor), -alpha.max(best).div_euclid(factor))?;
            self.meter.spend(1)?;
            if -factor * reply > alpha.max(best) {
                self.killers.set(3, step);
            }
            best = best.max(-factor * reply);
            if best >= beta {
                return Ok(best);
            }
        }
        self.best_with_flips(near, alpha, beta, best)
    }

    fn near_after_move(&mut self, near: &Near, step: Step) -> Near {
        let material = self.ledger.after_move(near.material, &near.position, step);
        Near { position: near.position.after_move(step.from(), step.to()), material, mover: !near.mover }
    }

    fn best_with_flips(&mut self, near: &Near, alpha: i64, beta: i64, mut best: i64) -> Result<i64, Stopped> {
        let pool = near.position.pool;
        let mut caps = Caps {
            open: near.position.tiles,
            outcomes: [[NO_CAP; 16]; 32],
            sums: [32 * NO_CAP; 32],
            weights: std::array::from_fn(|slot| pool.get(Piece::from_slot(slot)).into()),
            present: pool.present(),
        };
        // The node as if the mover had passed.
        let mut passed = Near { mover: !near.mover, ..*near };
        passed.position.side = Some(passed.mover);

        let (mut replies, mut used) = ([None; MOST_REPLIES], 0);
        if let Some(reply) = self.best_of_moves(&passed)? {
            (replies[0], used) = (Some(reply), 1);
            self.cap_by_move(&passed, reply, &mut caps)?;
            best = caps.close(alpha, best);
        }
        if caps.open != 0 {
            self.cap_by_flip(near, &mut caps)?;
            best = caps.close(alpha, best);
        }
        while let Some(square) = members(caps.open).max_by_key(|&square| caps.sums[square]) {
            caps.open &= !(1 << square);
            let mut found = None;
            let score = self.capped_flip(near, square, &caps, alpha.max(best), |reply| {
                if found.is_none() && !replies.contains(&Some(reply)) && reply.is_legal(&passed.position) {
                    found = Some(reply);
                }
            })?;
            if score > alpha.max(best) {
                self.killers.set(3, Step::new(square, square));
            }
            best = caps.close(alpha, best.max(score));
            if best >= beta {
                break;
            }
            // A move that did better than the caps against one tile is likely to against others.
            if let Some(reply) = found.filter(|_| used < MOST_REPLIES && caps.open != 0) {
                (replies[used], used) = (Some(reply), used + 1);
                self.cap_by_move(&passed, reply, &mut caps)?;
                best = caps.close(alpha, best);
            }
        }
        Ok(best)
    }

    fn cap_by_move(&mut self, passed: &Near, reply: Step, caps: &mut Caps) -> Result<(), Stopped> {
        let after = self.near_after_move(passed, reply);
        let prospects = Prospects::new(&after.position, after.mover);
        let flip = LastFlip::new(&mut self.ledger, after.material, after.mover, prospects.now);
        let factor = i64::from(after.position.tiles() - 2);
        let unchanged = flip.values.map(|value| factor * value);
        for square in members(caps.open) {
            let mut values = unchanged;
            for (piece, added) in prospects.added_by(square) {
                values[piece.slot()] = factor * flip.value_with(&mut self.ledger, piece, added);
            }
            caps.lower(square, &values);
        }
        self.meter.spend(u64::from(caps.open.count_ones() / 2 + 1))
    }

    fn cap_by_flip(&mut self, near: &Near, caps: &mut Caps) -> Result<(), Stopped> {
        let (position, geometry) = (&near.position, near.position.geometry());
        let prospects = Prospects::new(position, near.mover);
        let harmless = members(position.tiles)
            .filter(|&square| prospects.added_by(square).next().is_none())
            .fold(0u32, |set, square| set | 1 << square);
        if harmless == 0 {
            return Ok(());
        }
        let mut value = |piece, added: Choices| {
            let material = self.ledger.after_flip(near.material, piece);
            self.ledger.last_flip_sum(material, near.mover, Choices(prospects.now.0 | added.0))
        };
        let mut unchanged = [0; 16];
        position.outcomes().for_each(|(piece, _)| unchanged[piece.slot()] = value(piece, Choices(0)));
        for square in members(caps.open) {
            let touching =
                1 << square | geometry.neighbors[square] | geometry.jumps(square, position.occupied());
            if harmless & !touching != 0 {
                let mut values = unchanged;
                prospects
                    .added_by(square)
                    .for_each(|(piece, added)| values[piece.slot()] = value(piece, added));
                caps.lower(square, &values);
            }
        }
        self.meter.spend(u64::from(caps.open.count_ones() + 2))
    }

    /// The score of a flip, or an upper bound if it is no more than `alpha`. `beat_cap` hears of the moves that
    /// held an outcome below its cap.
    fn capped_flip(
        &mut self,
        near: &Near,
        square: usize,
        caps: &Caps,
        alpha: i64,
        mut beat_cap: impl FnMut(Step),
    ) -> Result<i64, Stopped> {
        let outcomes = &caps.outcomes[square];
        let mut sum: i64 =
            near.position.outcomes().map(|(piece, weight)| i64::from(weight) * outcomes[piece.slot()]).sum();
        for (piece, weight) in near.position.outcomes() {
            let (weight, cap) = (i64::from(weight), outcomes[piece.slot()]);
            let position = near.position.after_flip(square, piece, &self.rules);
            let child =
                Near { position, material: self.ledger.after_flip(near.material, piece), mover: !near.mover };
            // The enemy is sure of the cap, and rules the flip out by reaching `enough`.
            sum -= weight * cap;
            let enough = -(alpha - sum).div_euclid(weight);
            self.meter.spend(1)?;
            let (value, reply) = self.two_plies(&child, -cap, enough)?;
            if let Some(reply) = reply.filter(|_| value > -cap) {
                beat_cap(reply);
            }
            sum -= weight * value;
            if sum <= alpha {
                break;
            }
        }
        Ok(sum)
    }
}
