//! What a request costs an implementation that follows the definitions. The optimized engine counts far
//! faster than such a one works.

use std::cmp::Reverse;
use std::ops::ControlFlow;

use dicechess_optimized::search::charge_unpruned_chance;
use dicechess_optimized::{Budget, Position};

use crate::Request;
use crate::convert::{color, position_of};

impl Request {
    /// The units of work that the request takes with no pruning or shortcut, as sections 5 and 8 count them, or
    /// `None` if they are more than `cap`. A budget on the request lowers them. The time taken grows with `cap`.
    pub fn units(&self, cap: u64) -> Option<u64> {
        // A search lists its root's turns whatever its budget.
        let unbudgeted = match (self, position_of(self)) {
            (Request::Search { .. }, Some(position)) => {
                let mut root = Budget::new(cap);
                position.count_turns_within(&mut root).complete()?;
                root.used()
            }
            _ => 0,
        };
        let (cap, allowed) = (cap - unbudgeted, self.budget().unwrap_or(u64::MAX));
        let mut budget = Budget::new(cap.min(allowed));
        for query in self.queries() {
            if let Some(position) = position_of(query) {
                charge(query, &position, &mut budget);
            }
        }
        (allowed <= cap || !budget.is_exhausted()).then_some(unbudgeted + budget.used())
    }
}

/// Only the budget is of interest, so every result is dropped.
fn charge(query: &Request, position: &Position, budget: &mut Budget) {
    let levels = |depth: &u64| u32::try_from(*depth).unwrap_or(u32::MAX);
    match query {
        Request::TurnPaths { .. }
        | Request::TurnStates { .. }
        | Request::NextMoves { .. }
        | Request::PlayTurn { .. }
        | Request::Successors { .. } => {
            let _ = position.count_turns_within(budget);
        }
        Request::KingCapturePath { .. } => {
            let _ = position.king_capture_path_within(budget);
        }
        Request::KingCaptureRolls { defender, .. } => {
            let _ = position.king_capture_rolls_within(color(*defender), budget);
        }
        Request::Perft { depth, .. } => {
            let _ = position.perft_within(levels(depth), budget);
        }
        Request::Chance { depth, .. } => {
            let _ = charge_unpruned_chance(position, levels(depth), budget);
        }
        Request::Search { depth: depth @ 2.., candidates, .. } if position.king_capture_path().is_none() => {
            for after in kept_candidates(position, *candidates) {
                let _ = charge_unpruned_chance(&after, levels(depth) - 1, budget);
            }
        }
        _ => {}
    }
}

/// The positions after the turns that a root search values, in the order in which it does.
pub(super) fn kept_candidates(root: &Position, candidates: Option<u64>) -> Vec<Position> {
    let (mut afters, _) = root.fold_turns(Vec::new(), |mut afters, turn| {
        afters.push(turn.position());
        ControlFlow::Continue(afters)
    });
    afters.sort_by_cached_key(|after| Reverse(after.material(root.side_to_move()).clamp(-10_000, 10_000)));
    afters.truncate(candidates.and_then(|kept| usize::try_from(kept).ok()).unwrap_or(usize::MAX));
    afters
}
