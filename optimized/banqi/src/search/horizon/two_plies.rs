//! The last two plies, without the actions that cannot matter.
//!
//! The enemy's last ply is worth at least as much as any choice that it is sure to keep, and more if it
//! blocks the mover. That caps the score of a move before it is made. It is sure to keep a flip if there is
//! a tile.
//!
//! A flip only adds to the enemy's choices. So none scores more than one that adds nothing, and the first
//! such tile settles them all.

use super::Near;
use super::choices::{Added, Choices, Prospects};
use crate::bits::{members, several};
use crate::meter::Stopped;
use crate::search::step::{INFINITY, Step};
use crate::search::tree::{Tree, ordering};
use crate::{Piece, Position};

/// The best score so far at a node, and the move that had it, unless a flip did.
struct Progress {
    alpha: i64,
    best: i64,
    step: Option<Step>,
}

impl Progress {
    /// Whether an action that scores at most `ceiling` can be passed over. The ceiling then stands for it.
    #[inline]
    fn passes_over(&mut self, ceiling: i64) -> bool {
        if ceiling <= self.alpha {
            self.best = self.best.max(ceiling);
        }
        ceiling <= self.best
    }

    #[inline]
    fn add(&mut self, score: i64, step: Option<Step>) {
        if score > self.best {
            (self.best, self.step) = (score, step);
        }
    }
}

impl Tree<'_> {
    pub(super) fn two_plies(&mut self, near: &Near, alpha: i64, beta: i64) -> Result<i64, Stopped> {
        let mut progress = Progress { alpha, best: -INFINITY, step: None };
        self.try_moves(near, &mut progress, beta)?;
        if progress.best < beta {
            if near.position.tiles() > 2 {
                self.try_flips(near, &mut progress);
            } else {
                for square in members(near.position.tiles) {
                    progress.add(self.flip_score(&near.node(), square, 2, -INFINITY, INFINITY)?, None);
                }
            }
        }
        Ok(progress.best)
    }

    /// The best move two plies from the leaves, if there is a move.
    pub(super) fn best_of_moves(&mut self, near: &Near) -> Result<Option<Step>, Stopped> {
        let mut progress = Progress { alpha: -INFINITY, best: -INFINITY, step: None };
        self.try_moves(near, &mut progress, INFINITY)?;
        Ok(progress.step)
    }

    #[inline]
    fn try_moves(&mut self, near: &Near, progress: &mut Progress, beta: i64) -> Result<(), Stopped> {
        let (position, mover) = (&near.position, near.mover);
        let (geometry, enemy, empty) = (position.geometry(), position.of(!mover), position.empty());

        let mut victims = position.victims(mover);
        while victims != 0 {
            let kind = ordering::dearest(position, victims);
            let material = self.ledger.after_capture(near.material, Piece::new(!mover, kind));
            for to in members(victims & position.kinds[kind as usize]) {
                let kept = Choices::new(position, 0, geometry.spread(enemy & !(1 << to)) & empty != 0);
                let ceiling = self.ceiling(&Near { material, ..*near }, kept);
                if progress.passes_over(ceiling) {
                    continue;
                }
                for from in members(position.attackers(to, kind, mover)) {
                    self.try_move(&Near { material, ..*near }, Step::new(from, to), progress)?;
                    if progress.best >= beta {
                        return Ok(());
                    }
                }
            }
            victims &= !position.kinds[kind as usize];
        }

        let origins = position.of(mover) & geometry.spread(empty);
        // A quiet move fills one empty square, and escapes a capture by a step only if the victim makes it.
        let keeps_quiet = several(geometry.spread(enemy) & empty);
        if origins == 0 || progress.passes_over(self.ceiling(near, Choices::new(position, 0, keeps_quiet))) {
            return Ok(());
        }
        let threatened = position.step_victims(!mover);
        for group in [origins & threatened, origins & !threatened] {
            for from in members(group) {
                let ceiling =
                    self.ceiling(near, Choices::new(position, threatened & !(1 << from), keeps_quiet));
                for to in members(geometry.neighbors[from] & empty) {
                    if progress.passes_over(ceiling) {
                        break;
                    }
                    self.try_move(near, Step::new(from, to), progress)?;
                    if progress.best >= beta {
                        return Ok(());
                    }
                }
                if threatened >> from & 1 == 0 && progress.passes_over(ceiling) {
                    break;
                }
            }
        }
        Ok(())
    }

    /// The most that a move scores if it leads to the material of `near`, and the enemy keeps these choices.
    #[inline]
    fn ceiling(&mut self, near: &Near, kept: Choices) -> i64 {
        -factor(&near.position)
            * self.ledger.last_ply(near.material, near.position.tiles(), !near.mover, kept)
    }

    /// `near` has the position before the move and the material after it.
    #[inline]
    fn try_move(&mut self, near: &Near, step: Step, progress: &mut Progress) -> Result<(), Stopped> {
        let child =
            Near { position: near.position.after_move(step.from(), step.to()), mover: !near.mover, ..*near };
        let reply = if several(child.position.tiles) {
            self.meter.spend(1)?;
            self.last_ply(&child)
        } else {
            self.value(&child.node(), 1, -INFINITY, INFINITY)?
        };
        progress.add(-factor(&near.position) * reply, Some(step));
        Ok(())
    }

    fn try_flips(&mut self, near: &Near, progress: &mut Progress) {
        let (position, enemy) = (&near.position, !near.mover);
        let prospects = Prospects::new(position, enemy);
        let ceiling = -self.ledger.last_flip_sum(near.material, enemy, prospects.now, Added::NONE);
        if progress.passes_over(ceiling) {
            return;
        }
        if prospects.harmless_tiles() != 0 {
            return progress.add(ceiling, None);
        }
        for square in members(position.tiles) {
            let score =
                -self.ledger.last_flip_sum(near.material, enemy, prospects.now, prospects.added_by(square));
            progress.add(score, None);
            if score == ceiling {
                break;
            }
        }
    }
}

/// From the scale of the last ply to that of the one before, across a move.
#[inline]
fn factor(position: &Position) -> i64 {
    i64::from(position.tiles().max(2) - 1)
}
