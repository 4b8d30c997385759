//! What the face-up pieces gain or lose by where they stand. Arrays are by slot, so that the loops over them are vectorised.

use std::array::from_fn;

use super::material::{Material, WHOLE, stronger_by_kind};
use super::weights::Weights;
use crate::bits::several;
use crate::moves::hunters_by_kind;
use crate::{Color, Position};

/// Hunters are looked for this many steps away.
const NEAR: usize = 4;

type BySlot<T> = [T; 16];

/// For each slot, the squares of the enemies among some sets by kind.
#[inline]
fn enemies(position: &Position, [k, g, m, r, n, c, p]: [u32; 7]) -> BySlot<u32> {
    from_fn(|slot| [k, g, m, r, n, c, p, 0][slot % 8] & position.colors[1 - slot / 8])
}

#[inline]
fn when(condition: bool, value: i32) -> i32 {
    value & -i32::from(condition)
}

pub(super) fn for_red(position: &Position, mover: Color, material: &Material, weights: &Weights) -> i32 {
    let (geometry, empty) = (position.geometry(), position.empty());
    let [k, g, m, r, n, c, p] = position.kinds;
    let pieces: BySlot<u32> = from_fn(|slot| [k, g, m, r, n, c, p, 0][slot % 8] & position.colors[slot / 8]);
    let hunters = enemies(position, stronger_by_kind(position.kinds));
    let captors = enemies(position, hunters_by_kind(position.kinds));
    let mut losses = chase(position, &pieces, &hunters, weights);

    let beside_tiles = geometry.spread(position.tiles);
    let mut for_red = 0;
    for (color, sign) in [(Color::Red, 1), (Color::Black, -1)] {
        let (aims, waits) = (position.cannon_aims(!color), usize::from(color != mover));
        let mut lost = 0;
        for slot in color as usize * 8..color as usize * 8 + 8 {
            let boxed = pieces[slot] & !geometry.spread(empty & !geometry.spread(captors[slot]));
            let attacked = pieces[slot] & (geometry.spread(hunters[slot]) | aims);
            losses[slot] += when(boxed != 0, material.boxed[slot])
                + when(boxed & beside_tiles != 0, material.beside_tile[slot])
                + when(attacked != 0, weights.attacked[waits])
                + when(attacked & boxed != 0, weights.trapped[waits]);
            lost += losses[slot] * material.prices[slot];
        }
        let mobility = weights.mobility * geometry.count_pairs(position.of(color), empty) as i32;
        for_red += sign * (mobility + when(color == mover, weights.tempo) - lost / WHOLE);
    }
    for_red
}

/// By slot, the share of its price that the two nearest hunters cost. They walk around tiles and
/// around the friends of their prey.
#[inline]
fn chase(position: &Position, pieces: &BySlot<u32>, hunters: &BySlot<u32>, weights: &Weights) -> BySlot<i32> {
    let geometry = position.geometry();
    let open: BySlot<u32> = from_fn(|slot| !(position.tiles | position.colors[slot / 8]));
    let mut losses = [0; 16];
    let mut reached = *pieces;
    for steps in 0..NEAR {
        // A hunter that is within reach at one step is so at each later one, so the weights are differences.
        let weight = |by_steps: &[i32; NEAR]| by_steps[steps] - by_steps.get(steps + 1).unwrap_or(&0);
        let (nearest, next_nearest) = (weight(&weights.nearest), weight(&weights.next_nearest));
        for slot in 0..16 {
            reached[slot] |= geometry.spread(reached[slot]) & open[slot];
            let near = reached[slot] & hunters[slot];
            losses[slot] += when(near != 0, nearest) + when(several(near), next_nearest);
        }
    }
    losses
}
