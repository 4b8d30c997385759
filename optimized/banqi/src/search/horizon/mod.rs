//! Shortcuts for the last four plies, of a search by prices.
//!
//! Their sum reads only how many of each piece are face up and in the pool, never where they stand.
//! The shortcuts build on that, and take for granted that the game goes on. This module says when it does;
//! any other node is left to the plain tree.

mod choices;
mod four_plies;
mod last_flip;
mod last_ply;
mod new_moves;
mod other_flips;
mod replies;
mod three_plies;
mod two_plies;

use self::choices::Prospects;
use self::last_flip::LastFlip;
pub(super) use self::last_flip::Sums;
pub(super) use self::replies::Outcomes;
use self::replies::{NO_CAPS, Replies};
use super::ledger::{Ledger, MaterialId};
use super::step::{INFINITY, Step};
use super::tree::{Node, Tree};
use crate::bits::several;
use crate::meter::Stopped;
use crate::{Color, Position, Rules};

/// A node within the horizon, with a side to move.
#[derive(Clone, Copy)]
struct Near {
    position: Position,
    material: MaterialId,
    mover: Color,
}

impl Near {
    fn node(&self) -> Node {
        Node { position: self.position, material: Some(self.material) }
    }

    #[inline]
    fn after_move(&self, ledger: &mut Ledger, step: Step) -> Self {
        let material = ledger.after_move(self.material, &self.position, step);
        Self { position: self.position.after_move(step.from(), step.to()), material, mover: !self.mover }
    }

    /// With the other side to move.
    #[inline]
    fn passed(&self) -> Self {
        Self { position: self.position.with_side(!self.mover), mover: !self.mover, ..*self }
    }
}

impl Tree<'_> {
    /// The value of a node whose game has not ended, if a shortcut applies.
    #[inline]
    pub(super) fn shortcut(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<Option<i64>, Stopped> {
        let Some(near) = self.near(node, depth) else { return Ok(None) };
        let (mover, tiles) = (near.mover, node.position.tiles());
        // A side with a tile to flip is not blocked.
        Ok(match depth {
            1 if tiles > 1 || outlasts_an_action(&near.position, !mover) => Some(self.last_ply(&near)),
            2 if tiles > 0 || outlasts_an_action(&near.position, !mover) => {
                Some(self.two_plies(&near, alpha, beta)?)
            }
            3 if tiles > 3 => Some(self.three_plies(&near, alpha, beta)?),
            4 if tiles > 4 => self.four_plies(&near, alpha, beta)?,
            _ => None,
        })
    }

    /// For the side that flips `square`, the value of each outcome, if a shortcut applies.
    #[inline]
    pub(super) fn flip_shortcut(
        &mut self,
        node: &Node,
        square: usize,
        depth: u32,
    ) -> Result<Option<Outcomes>, Stopped> {
        let Some(near) = self.near(node, depth).filter(|_| node.position.tiles() > depth) else {
            return Ok(None);
        };
        self.meter.spend(1)?;
        Ok(match depth {
            1 => Some(self.ledger.after_flips(self.ledger[near.material].tally, near.mover).map(i64::from)),
            2 => {
                let prospects = Prospects::new(&near.position, !near.mover);
                let flip = LastFlip::new(&mut self.ledger, near.material, !near.mover, prospects.now);
                Some(flip.values_with(&mut self.ledger, prospects.added_by(square)).map(|value| -value))
            }
            3 => {
                let mut values = NO_CAPS;
                self.settle(&mut Replies::new(near.passed()), square, &mut values, -INFINITY)?;
                Some(values)
            }
            _ => None,
        })
    }

    #[inline]
    fn near(&self, node: &Node, depth: u32) -> Option<Near> {
        let near = Near { position: node.position, material: node.material?, mover: node.position.side? };
        (self.margin == Some(0) && only_blocking_ends(&node.position, &self.rules, depth)).then_some(near)
    }
}

/// Whether no line of `depth` plies can reach a limit or an elimination. With no tile, a side that is
/// eliminated is also blocked.
#[inline]
fn only_blocking_ends(position: &Position, rules: &Rules, depth: u32) -> bool {
    let is_far = |count: u16, limit: u16| limit == 0 || u32::from(count) + depth < limit.into();
    let survives = |color| position.of(color).count_ones() + position.pool.total(color) > depth.div_ceil(2);
    is_far(position.clock, rules.draw_plies)
        && is_far(position.ply, rules.max_plies)
        && (!rules.elimination || position.tiles == 0 || Color::ALL.into_iter().all(survives))
}

/// Whether `color` is sure to have a move after any one action of its enemy.
///
/// A flip takes no step away, and a move only those from or to its destination: a victim that flees leaves
/// an empty square to step to. So two steps with no square in common are enough. Two in one direction are
/// such, and so are some two of any steps that have several origins and several destinations.
#[inline]
fn outlasts_an_action(position: &Position, color: Color) -> bool {
    let (geometry, own, empty) = (position.geometry(), position.of(color), position.empty());
    several(geometry.spread(own) & empty) && several(geometry.spread(empty) & own)
        || position.all_steps(color).iter().any(|steps| several(steps.upward) || several(steps.downward))
}
