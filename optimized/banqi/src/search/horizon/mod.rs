//! Shortcuts for the last three plies, under a built-in evaluation.
//!
//! Such an evaluation reads only how many of each piece are face up and in the pool, never where they stand.
//! The shortcuts build on that, and take for granted that the game goes on. This module says when it does;
//! any other node is left to the plain tree.

mod choices;
mod last_flip;
mod last_ply;
mod three_plies;
mod two_plies;

use super::ledger::MaterialId;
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
        let (Some(material), Some(mover)) = (node.material, node.position.side) else { return Ok(None) };
        let (near, tiles) = (Near { position: node.position, material, mover }, node.position.tiles());
        if !only_blocking_ends(&node.position, &self.rules, depth) {
            return Ok(None);
        }
        // A side with a tile to flip is not blocked.
        Ok(match depth {
            1 if tiles > 1 || outlasts_an_action(&near.position, !mover) => Some(self.last_ply(&near)),
            2 if tiles > 0 || outlasts_an_action(&near.position, !mover) => {
                Some(self.two_plies(&near, alpha, beta)?.0)
            }
            3 if tiles > 3 => Some(self.three_plies(&near, alpha, beta)?),
            _ => None,
        })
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
