//! A port without order is judged with the help of the rules. Under house rules, those must be the port's own.

use dicechess_protocol::{Answer, Request};
use oracle_harness::Skip;
use serde_json::Value;

use super::hello::HANGS_ON_ORDER;

/// Whether the answer's `path` captures a king under the rules of `ask`, where a capture is expected.
pub fn is_a_capture(
    query: &Request,
    expect: &Answer,
    actual: &Value,
    ask: impl Fn(&Request) -> Value,
) -> Option<bool> {
    // With the expected path, `compare` would ask the specification whether it is legal.
    if actual["path"] == expect.path.as_ref()?.as_deref()? {
        return Some(true);
    }
    let (dfen, path) = (query.dfen()?.to_owned(), actual["path"].as_str()?.to_owned());
    Some(ask(&Request::PlayTurn { dfen, path })["king_capture"] == true)
}

/// As `Order::hides` does under the specification's rules.
pub fn skip(request: &Request, ask: impl Fn(&Request) -> Value) -> Option<Skip> {
    let is_budgeted = request.budget().is_some();
    let hangs_on_order = |query: &Request| {
        let dfen = query.dfen().unwrap_or_default().to_owned();
        let states = || ask(&Request::TurnStates { dfen: dfen.clone(), stop_after: None, budget: None });
        let turns = || states()["total"].as_u64().unwrap_or(0);
        let captures = || {
            let states = states();
            states["turns"]
                .as_array()
                .into_iter()
                .flatten()
                .filter(|turn| turn["king_capture"] == true)
                .count()
        };
        match query {
            Request::TurnStates { stop_after: Some(calls), .. } => *calls < turns(),
            Request::KingCapturePath { .. } => is_budgeted && captures() > 0,
            Request::KingCaptureRolls { defender, .. } if is_budgeted => {
                ask(&Request::KingCaptureRolls { dfen: dfen.clone(), defender: *defender, budget: None })["rolls"]
                    != 0
            }
            Request::Search { candidates, .. } => {
                captures() > 1 || is_budgeted || candidates.is_some_and(|kept| kept < turns())
            }
            _ => false,
        }
    };
    request.queries().iter().any(hangs_on_order).then_some(HANGS_ON_ORDER)
}
