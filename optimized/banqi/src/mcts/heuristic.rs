//! The built-in priors and values.
//!
//! Material is at the dynamic evaluation's prices, but counts the pool too. A flip then changes a value only by
//! what it threatens, so its luck does not drown the differences between actions.

use super::{column, row_length};
use crate::bits::members;
use crate::evaluation::{DENOMINATOR, worth};
use crate::moves::hunters_by_kind;
use crate::{Action, Color, Evaluation, Kind, Piece, Position};

/// How many steps away a hunter still presses its prey.
const CHASE_STEPS: usize = 8;
/// The part of the prey's price that each step nearer is worth. All of them together are less than a capture.
const CHASE_GAIN: f32 = 0.02;

/// The built-in evaluation, as [`Session::answer`](super::Session::answer) takes it: a weight for each action
/// number, and a value strictly between -1 and 1. It takes no notice of whether the game has ended.
///
/// It is there to test a driver with, or to mix with a network. Another version of the crate may tune it.
pub fn evaluate(position: &Position) -> (Vec<f32>, f32) {
    let (mut weights, mut row) = (Vec::new(), vec![0.0; row_length(position.size)]);
    let value = estimate(position, &mut weights);
    for (action, weight) in weights {
        row[column(action, position.size)] = weight;
    }
    (row, value)
}

/// Gives the value, and replaces `weights` by those of the legal actions, ascending.
pub(super) fn estimate(position: &Position, weights: &mut Vec<(Action, f32)>) -> f32 {
    weights.clear();
    let Some(mover) = position.side else {
        weights.extend(position.actions().map(|flip| (flip, 1.0)));
        return 0.0;
    };
    let alive = position.alive_counts();
    let signed = Evaluation::Dynamic.for_red(alive);
    let points = |price: i32| price as f32 / DENOMINATOR as f32;
    let prices = Prices(signed.map(|price| points(price.abs())));

    let for_red = points(worth(&signed, alive));
    let lead = if mover == Color::Red { for_red } else { -for_red }
        + weigh_actions(position, mover, &prices, weights)
        + chase(position, mover, &prices)
        - chase(position, !mover, &prices);
    // The same lead decides more as the pieces leave, so the side that is ahead trades.
    let even = 4.0 + points(worth(&signed.map(i32::abs), alive)) / 10.0;
    lead / (lead.abs() + even)
}

/// In points, by slot.
struct Prices([f32; 16]);

impl Prices {
    fn of(&self, color: Color, kind: Kind) -> f32 {
        self.0[Piece::new(color, kind).slot()]
    }
}

/// Favours captures and escapes, and shuns stepping into a capture. Gives what the best capture gains.
fn weigh_actions(
    position: &Position,
    mover: Color,
    prices: &Prices,
    weights: &mut Vec<(Action, f32)>,
) -> f32 {
    let (names, threatened) = (&position.geometry().names, position.victims(!mover));
    let mut best_capture = 0.0_f32;
    for from in members(position.tiles | position.of(mover)) {
        if position.tiles >> from & 1 != 0 {
            weights.push((Action::flip(names[from]), 1.0));
            continue;
        }
        let kind = position.kind_at(from);
        let stake = prices.of(mover, kind);
        let saved = if threatened >> from & 1 != 0 { stake } else { 0.0 };
        for to in members(position.destinations(from)) {
            let captures = position.of(!mover) >> to & 1 != 0;
            let taken = if captures { prices.of(!mover, position.kind_at(to)) } else { 0.0 };
            let lost =
                if position.after_move(from, to).attackers(to, kind, !mover) != 0 { stake } else { 0.0 };
            best_capture = best_capture.max(taken - lost);
            let gain = taken - lost + saved;
            let weight = if gain >= 0.0 { 1.0 + gain } else { 1.0 / (1.0 - gain) };
            weights.push((Action::new(names[from], names[to]), weight));
        }
    }
    best_capture
}

/// What `color` gains by standing near pieces that it could capture. Without this a won endgame has no direction.
fn chase(position: &Position, color: Color, prices: &Prices) -> f32 {
    let (geometry, empty, hunters) = (position.geometry(), position.empty(), hunters_by_kind(position.kinds));
    let mut gain = 0.0;
    for kind in Kind::ALL {
        let prey = position.squares_of(Piece::new(!color, kind));
        let (mut reached, mut nearness) = (hunters[kind as usize] & position.of(color), 0);
        if prey == 0 || reached == 0 {
            continue;
        }
        for _ in 0..CHASE_STEPS {
            let next = geometry.spread(reached);
            nearness += (next & prey).count_ones();
            reached |= next & empty;
        }
        gain += CHASE_GAIN * prices.of(!color, kind) * nearness as f32;
    }
    gain
}
