//! The ops that take a budget, and how their answers are assembled (sections 5 and 10).

use dicechess_protocol::{Color, Request};
use serde_json::{Value, json};

use super::board::Side;
use super::budget::{Budget, Halt};
use super::captures::{king_capture_path, king_capture_rolls};
use super::context::Context;
use super::path::Path;
use super::position::Position;
use super::refusal::Refusal;
use super::turns::{legal_turns, position_after};
use super::{evaluation, read, write};

/// A query with its own budget, or with none.
pub fn single(cx: &Context, query: &Request) -> Result<Value, Refusal> {
    charged(cx, query, &mut Budget::new(query.budget()))
}

/// Queries after the budget has run out are still read, since one refusal refuses them all.
pub fn shared_budget(cx: &Context, limit: u64, queries: &[Request]) -> Result<Value, Refusal> {
    let mut budget = Budget::new(Some(limit));
    let mut answers = Vec::new();
    for query in queries {
        if query.budget().is_some() {
            return Err(Refusal::invalid_request("a query has a budget of its own"));
        }
        if matches!(query, Request::Chance { .. }) {
            return Err(Refusal::invalid_request("`chance` cannot share a budget"));
        }
        answers.push(charged(cx, query, &mut budget)?);
    }
    Ok(object([("answers", answers.into())]))
}

fn charged(cx: &Context, query: &Request, budget: &mut Budget) -> Result<Value, Refusal> {
    match result(cx, query, budget) {
        Err(Halt::Refused(refusal)) => Err(refusal),
        Err(Halt::Exhausted) => Ok(incomplete(budget)),
        // The flag decides, even for a query that needed no work.
        Ok(_) if budget.is_exhausted() => Ok(incomplete(budget)),
        Ok(result) if budget.is_limited() => Ok(complete(result, budget)),
        Ok(result) => Ok(result),
    }
}

fn complete(mut result: Value, budget: &Budget) -> Value {
    result["status"] = "complete".into();
    result["used"] = budget.used().into();
    result
}

fn incomplete(budget: &Budget) -> Value {
    json!({ "status": "incomplete", "used": budget.used() })
}

/// An object with the op's result keys.
fn result(cx: &Context, query: &Request, budget: &mut Budget) -> Result<Value, Halt> {
    match query {
        Request::TurnPaths { dfen, .. } => turn_paths(cx, &read::dfen(dfen)?, budget),
        Request::TurnStates { stop_after: Some(0), .. } => {
            Err(Refusal::invalid_request("`stop_after` is 0").into())
        }
        Request::TurnStates { dfen, stop_after, .. } => {
            turn_states(cx, &read::dfen(dfen)?, *stop_after, budget)
        }
        Request::KingCapturePath { dfen, .. } => {
            let capture = king_capture_path(cx, &read::dfen(dfen)?, budget)?;
            Ok(json!({ "path": capture.map(|path| write::path(path.moves())) }))
        }
        Request::KingCaptureRolls { dfen, defender, .. } => {
            Ok(json!({ "rolls": king_capture_rolls(cx, &read::dfen(dfen)?, side(*defender), budget)? }))
        }
        Request::Chance { dfen, perspective, depth, .. } => {
            evaluation::chance(cx, &read::dfen(dfen)?, side(*perspective), *depth, budget)
        }
        _ => Err(Refusal::invalid_request("this op cannot share a budget").into()),
    }
}

pub fn side(color: Color) -> Side {
    match color {
        Color::White => Side::White,
        Color::Black => Side::Black,
    }
}

fn turn_paths(cx: &Context, position: &Position, budget: &mut Budget) -> Result<Value, Halt> {
    let turns = legal_turns(cx, position, budget)?;
    cx.list_turns(turns.len())?;
    Ok(object([("paths", turns.iter().map(|turn| write::path(turn.moves())).collect())]))
}

/// The whole walk is paid for before the visitor is first called.
fn turn_states(
    cx: &Context,
    position: &Position,
    stop_after: Option<u64>,
    budget: &mut Budget,
) -> Result<Value, Halt> {
    let turns = legal_turns(cx, position, budget)?;
    let total = turns.len() as u64;
    let calls = stop_after.map_or(total, |nth| nth.min(total)) as usize;
    let said_stop = stop_after.is_some_and(|nth| nth <= total);
    cx.list_turns(calls)?;
    Ok(object([
        ("turns", turns.iter().take(calls).map(|turn| turn_state(cx, position, turn)).collect()),
        ("total", total.into()),
        ("stopped_early", said_stop.into()),
    ]))
}

fn turn_state(cx: &Context, position: &Position, turn: &Path) -> Value {
    object([
        ("path", write::path(turn.moves()).into()),
        ("dfen", write::dfen(&position_after(cx, position, turn)).into()),
        ("king_capture", turn.captures_king.into()),
    ])
}

/// Moves its values, where `json!` would copy them.
fn object<const N: usize>(entries: [(&str, Value); N]) -> Value {
    entries.into_iter().collect()
}
