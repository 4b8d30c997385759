//! What can be asked of a port that keeps no order.

use std::ops::ControlFlow;

use dicechess_optimized::{Path, Position};
use serde_json::Value;

use crate::convert::{color, position_of};
use crate::{Answer, Digest, Listing, Outcome, Request};

/// The order that a port's lists of turns are held to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// The canonical order of section 4.
    Canonical,
    /// Any: lists are multisets, and every legal capture is a right `king_capture_path`.
    Any,
}

impl Order {
    /// Whether a right port with this order could answer otherwise than `expect`, so that it cannot be judged.
    pub fn hides(self, request: &Request, expect: &Answer) -> bool {
        self == Order::Any && hangs_on_order(request, expect)
    }
}

pub(crate) fn is_legal_capture(request: &Request, path: &Value) -> bool {
    let path = path.as_str().and_then(|text| text.parse::<Path>().ok());
    let turn = position_of(request).zip(path).and_then(|(position, path)| position.play_turn(&path).ok());
    turn.is_some_and(|turn| turn.captures_king())
}

fn hangs_on_order(request: &Request, expect: &Answer) -> bool {
    let budgeted = request.budget().is_some();
    let query_hangs = |query: &Request| {
        let Some(position) = position_of(query) else { return false };
        match query {
            Request::TurnStates { stop_after: Some(calls), .. } => *calls < position.count_turns(),
            // These walks stop at the first capture, so their units depend on where it lies.
            Request::KingCapturePath { .. } => budgeted && position.king_capture_path().is_some(),
            Request::KingCaptureRolls { defender, .. } => {
                budgeted && position.king_capture_rolls(color(*defender)) > 0
            }
            Request::Search { candidates, .. } => match expect.outcome {
                Some(Outcome::Pass) => false,
                Some(Outcome::KingCapture) => has_several_shortest_captures(&position),
                Some(Outcome::Best) => candidates.is_some_and(|kept| kept < position.count_turns()),
                Some(Outcome::Fallback) | None => position.count_turns() > 1,
            },
            _ => false,
        }
    };
    expect.error.is_none() && (has_only_ordered_digest(expect) || request.queries().iter().any(query_hangs))
}

fn has_several_shortest_captures(position: &Position) -> bool {
    let (by_length, _) = position.fold_turns([0_u64; 4], |mut by_length, turn| {
        // Captures come first.
        if !turn.captures_king() {
            return ControlFlow::Break(by_length);
        }
        by_length[turn.path().moves().len()] += 1;
        ControlFlow::Continue(by_length)
    });
    by_length.into_iter().find(|count| *count > 0) > Some(1)
}

fn has_only_ordered_digest(expect: &Answer) -> bool {
    matches!(expect.paths, Some(Listing::Digest(Digest { sha256_sorted: None, .. })))
        || matches!(expect.turns, Some(Listing::Digest(Digest { sha256_sorted: None, .. })))
        || expect.answers.iter().flatten().any(has_only_ordered_digest)
}
