//! Cornering the last few pieces of a side that is well behind.
//!
//! A prey is caught only by several hunters together, and the capture lies beyond any search until they have closed in. So
//! whatever takes its freedom away counts. The numbers are not tuned by self-play, whose games are mostly decided before.

use super::material::{Material, WHOLE};
use super::node::Node;
use super::weights::Weights;
use crate::bits::{members, several};
use crate::moves::hunters_by_kind;
use crate::{Color, Position};

/// The most pieces that are hunted, and the least lead of a side that hunts.
const FEW: u32 = 4;
const LEAD: i32 = 1500;
/// Across the standard board.
const FARTHEST: u32 = 10;
/// What a prey gains for each step between it and one of its two nearest captors, or any captor; and for each square that
/// it can reach in safety.
const FROM_THE_NEAREST: u32 = 80;
const FROM_ANY: u32 = 20;
const ROOM: u32 = 20;

/// The root decides who hunts, and counts from its own position. So no line gains by beginning or ending a hunt.
#[derive(Clone, Copy)]
pub(super) struct Hunt {
    hunter: Color,
    at_first: i32,
}

impl Hunt {
    pub(super) fn of(root: &Node, weights: &Weights) -> Option<Self> {
        let material = Material::new(root.alive, root.position.pool, weights);
        let hunter = if material.for_red > 0 { Color::Red } else { Color::Black };
        let lead = material.for_red.abs() / 16 * material.scales[hunter as usize] / (WHOLE / 16);
        let is_on = lead >= LEAD && root.alive.total(!hunter) <= FEW;
        is_on.then(|| Self { hunter, at_first: freedom(&root.position, hunter, weights) })
    }

    /// What it adds to the mover's lead.
    #[inline]
    pub(super) fn gain(self, node: &Node, weights: &Weights) -> i32 {
        let gain = self.at_first - freedom(&node.position, self.hunter, weights);
        if node.mover == self.hunter { gain } else { -gain }
    }
}

fn freedom(position: &Position, hunter: Color, weights: &Weights) -> i32 {
    let (geometry, empty, hunters) = (position.geometry(), position.empty(), hunters_by_kind(position.kinds));
    let mut freedom = 0;
    for prey in members(position.of(!hunter)) {
        // An equal counts too, since a trade suits the leader.
        let captors = hunters[position.kind_at(prey) as usize] & position.of(hunter);
        let (safe, open) = (empty & !geometry.spread(captors), empty | position.of(hunter));
        let (mut room, mut reached) = (1u32 << prey, 1 << prey);
        for _ in 0..FARTHEST {
            room |= geometry.spread(room) & safe;
            reached |= geometry.spread(reached) & open;
            let near = reached & captors;
            freedom += FROM_THE_NEAREST * (u32::from(near == 0) + u32::from(!several(near)));
            freedom += FROM_ANY * (captors & !near).count_ones();
        }
        freedom += ROOM * room.count_ones();
    }
    // This takes back what placement gives the hunters for room of their own, which would keep them apart.
    freedom as i32 + weights.mobility * geometry.count_pairs(position.of(hunter), empty) as i32
}
