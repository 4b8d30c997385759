//! What a request costs a port that follows the definitions, in the units of section 5.

use dicechess_optimized::{self as rules, Budget, Position};
use dicechess_protocol::{Color, Request};

/// No published case costs more, unless it is tagged `slow`.
pub const MOST_UNITS: u64 = 200_000;

/// The cost, or `None` if it is above `cap`. A budget on the request lowers it.
pub fn units(request: &Request, cap: u64) -> Option<u64> {
    let allowed = request.budget().unwrap_or(u64::MAX);
    let mut budget = Budget::new(cap.min(allowed));
    for query in request.queries() {
        if let Some(position) = query.dfen().and_then(|dfen| dfen.parse().ok()) {
            charge(query, &position, &mut budget);
        }
    }
    (allowed <= cap || !budget.is_exhausted()).then_some(budget.used())
}

fn charge(query: &Request, position: &Position, budget: &mut Budget) {
    match query {
        Request::TurnPaths { .. }
        | Request::TurnStates { .. }
        | Request::NextMoves { .. }
        | Request::PlayTurn { .. } => {
            let _ = position.count_turns_within(budget);
        }
        Request::KingCapturePath { .. } => {
            let _ = position.king_capture_path_within(budget);
        }
        Request::KingCaptureRolls { defender, .. } => {
            let defender = if *defender == Color::White { rules::Color::White } else { rules::Color::Black };
            let _ = position.king_capture_rolls_within(defender, budget);
        }
        Request::Perft { depth, .. } => {
            let _ = position.perft_within(u32::try_from(*depth).unwrap_or(u32::MAX), budget);
        }
        _ => {}
    }
}
