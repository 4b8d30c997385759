//! The mover's actions under section 3.

use std::cmp::Reverse;

use crate::Fault::{self, *};
use crate::Faults;
use crate::context::Context;
use crate::position::{Action, Colour, EMPTY, Position, Square, TILE, squares};
use crate::targets::{Wanted, targets};

/// There is no list of 64, since no position with more than 62 actions is known.
const CAPACITIES: [(Fault, usize); 2] = [(ActionsCutAt32, 32), (ActionsCutAt48, 48)];

/// The squares that the mover may act from.
fn origins(position: &Position) -> u32 {
    position.tiles | position.side.map_or(0, |side| position.held_by(side))
}

fn destinations(context: &Context, position: &Position, from: Square, wanted: Wanted) -> u32 {
    let found = if position.at(from) == TILE { 1 << from } else { targets(context, position, from, wanted) };
    if found != 0 && from + 1 == position.size() && context.has(LastSquareSkipped) { 0 } else { found }
}

fn generate(context: &Context, position: &Position) -> Vec<Action> {
    let mut actions = Vec::with_capacity(64);
    for from in squares(origins(position)) {
        actions.extend(
            squares(destinations(context, position, from, Wanted::All)).map(|to| Action { from, to }),
        );
    }
    actions
}

/// Every action, ascending.
pub fn all(context: &Context, position: &Position) -> Vec<Action> {
    let mut actions = generate(context, position);
    for (fault, capacity) in CAPACITIES {
        if actions.len() > capacity && context.has(fault) {
            actions.truncate(capacity);
        }
    }
    if !actions.is_empty() && garbles_numbers(context, position) {
        let size = u32::from(position.size());
        for action in &mut actions {
            let number = u32::from(action.from) * size + u32::from(action.to);
            let (from, to) = (number >> size.next_power_of_two().ilog2(), number & (size - 1));
            *action = Action { from: from as Square, to: to as Square };
        }
    }
    actions
}

fn garbles_numbers(context: &Context, position: &Position) -> bool {
    !position.size().is_power_of_two() && context.has(SquareCountPowerOfTwo)
}

/// Every action, in the order in which the op lists them.
pub fn listed(context: &Context, position: &Position) -> Vec<Action> {
    let mut actions = all(context, position);
    let as_text = |square: Square| (square % position.width, square / position.width);
    let is_capture = |action: &Action| !action.is_flip() && position.at(action.to) != EMPTY;
    reorder(context, DestinationsDescend, &mut actions, |action| (action.from, Reverse(action.to)));
    reorder(context, ActionsSortedAsText, &mut actions, |action| (as_text(action.from), as_text(action.to)));
    reorder(context, FlipsListedFirst, &mut actions, |action| !action.is_flip());
    reorder(context, FlipsListedLast, &mut actions, |action| action.is_flip());
    reorder(context, CapturesListedFirst, &mut actions, |action| !is_capture(action));
    actions
}

fn reorder<K: Ord>(context: &Context, fault: Fault, actions: &mut [Action], key: impl Fn(&Action) -> K) {
    if !actions.is_sorted_by_key(&key) && context.has(fault) {
        actions.sort_by_key(key);
    }
}

/// Whether `all` holds the action. It looks at the other actions only under a fault of the whole list.
pub fn is_legal(context: &Context, position: &Position, action: Action) -> bool {
    let is_cut = |&(fault, capacity): &(Fault, usize)| {
        // Each occupied square accounts for at most four actions.
        let may_overflow = 4 * (position.tiles | position.held()).count_ones() as usize > capacity;
        let is_late = || {
            let right = generate(&Context::new(Faults::empty()), position);
            right.iter().skip(capacity).any(|&late| late == action)
        };
        may_overflow && context.has_if(fault, is_late)
    };
    if garbles_numbers(context, position) || CAPACITIES.iter().any(is_cut) {
        return all(context, position).contains(&action);
    }
    origins(position) >> action.from & 1 == 1
        && action.is_flip() == (position.at(action.from) == TILE)
        && destinations(context, position, action.from, Wanted::Only(action.to)) != 0
}

fn any_from(context: &Context, position: &Position, origins: u32) -> bool {
    squares(origins).any(|from| destinations(context, position, from, Wanted::Any) != 0)
}

pub fn can_flip(context: &Context, position: &Position) -> bool {
    any_from(context, position, position.tiles)
}

pub fn can_move(context: &Context, position: &Position, colour: Colour) -> bool {
    any_from(context, position, position.held_by(colour))
}
