//! The ops that take a budget, and how their answers are assembled (sections 5 and 10).

use dicechess_protocol::{Color, Request};
use serde_json::{Value, json};

use crate::Fault;
use crate::board::Side;
use crate::budget::{Budget, Halt};
use crate::captures::{king_capture_path, king_capture_rolls};
use crate::context::Context;
use crate::path::Path;
use crate::position::Position;
use crate::refusal::Refusal;
use crate::turns::{as_followed, position_after, select};
use crate::walk::walk;
use crate::{evaluation, read, write};

/// A query with its own budget, or with none.
pub fn single(cx: &Context, query: &Request) -> Result<Value, Refusal> {
    let limit = match query {
        Request::Chance { budget, .. } => *budget,
        _ => query.budget().map(|limit| read_limit(cx, limit)),
    };
    charged(cx, query, &mut Budget::new(limit.map(|limit| wrapped(cx, limit))), 0)
}

fn wrapped(cx: &Context, limit: u64) -> u64 {
    cx.unless(Fault::BudgetWraps, limit, limit & u64::from(u32::MAX))
}

fn read_limit(cx: &Context, limit: u64) -> u64 {
    if limit == 0 && cx.has(Fault::ZeroBudgetUnlimited) { u64::MAX } else { limit }
}

/// Queries after the budget has run out are still read, since one refusal refuses them all.
pub fn shared_budget(cx: &Context, limit: u64, queries: &[Request]) -> Result<Value, Refusal> {
    let mut budget = Budget::new(Some(wrapped(cx, read_limit(cx, limit))));
    let mut answers = Vec::new();
    for query in queries {
        if query.budget().is_some() {
            return Err(Refusal::invalid_request("a query has a budget of its own"));
        }
        if matches!(query, Request::Chance { .. }) {
            return Err(Refusal::invalid_request("`chance` cannot share a budget"));
        }
        budget.recover_if(cx, Fault::BudgetRecovers);
        let unreported = cx.unless(Fault::SharedUsedPerQuery, 0, budget.used());
        answers.push(charged(cx, query, &mut budget, unreported)?);
    }
    Ok(object([("answers", answers.into())]))
}

/// The answer, whose `used` leaves out `unreported` units that were spent before the query.
fn charged(cx: &Context, query: &Request, budget: &mut Budget, unreported: u64) -> Result<Value, Refusal> {
    let (status, mut answer) = match result(cx, query, budget) {
        Err(Halt::Refused(refusal)) => return Err(refusal),
        Err(Halt::Exhausted) => ("incomplete", json!({})),
        Ok(result) if !budget.is_limited() => return Ok(result),
        // The flag decides, even for a query that needed no work.
        Ok(result) if !budget.is_exhausted(cx) => ("complete", result),
        Ok(result) if exposes_partial_result(cx, query) => ("incomplete", result),
        Ok(_) => ("incomplete", json!({})),
    };
    answer["status"] = status.into();
    answer["used"] = (budget.used() - unreported).into();
    Ok(answer)
}

fn exposes_partial_result(cx: &Context, query: &Request) -> bool {
    match query {
        Request::TurnPaths { .. } | Request::TurnStates { .. } => cx.has(Fault::IncompleteKeepsPrefix),
        Request::KingCaptureRolls { .. } => cx.has(Fault::IncompleteKeepsCount),
        _ => false,
    }
}

/// An object with the op's result keys.
fn result(cx: &Context, query: &Request, budget: &mut Budget) -> Result<Value, Halt> {
    match query {
        Request::TurnPaths { dfen, .. } => turn_paths(cx, &read::dfen(cx, dfen)?, budget),
        Request::TurnStates { stop_after: Some(0), .. } => {
            Err(Refusal::invalid_request("`stop_after` is 0").into())
        }
        Request::TurnStates { dfen, stop_after, .. } => {
            turn_states(cx, &read::dfen(cx, dfen)?, *stop_after, budget)
        }
        Request::KingCapturePath { dfen, .. } => {
            let capture = king_capture_path(cx, &read::dfen(cx, dfen)?, budget)?;
            Ok(json!({ "path": capture.map(|path| write::path(cx, path.moves())) }))
        }
        Request::KingCaptureRolls { dfen, defender, .. } => {
            Ok(json!({ "rolls": king_capture_rolls(cx, &read::dfen(cx, dfen)?, side(*defender), budget)? }))
        }
        Request::Chance { dfen, perspective, depth, .. } => {
            evaluation::chance(cx, &read::dfen(cx, dfen)?, side(*perspective), *depth, budget)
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

/// The legal turns, and none at all unless the walk is complete.
fn listed_turns(cx: &Context, position: &Position, budget: &mut Budget) -> Result<Vec<Path>, Halt> {
    let mut stopped = Vec::new();
    let walked = walk(cx, position, budget, &mut stopped);
    let is_whole = walked.is_ok();
    match walked {
        Ok(()) if stopped.is_empty() && cx.has(Fault::EmptyPathIsTurn) => return Ok(vec![Path::EMPTY]),
        Err(Halt::Exhausted) if budget.recover_if(cx, Fault::ExhaustionIsPass) => stopped.clear(),
        Err(Halt::Exhausted) if cx.has(Fault::IncompleteKeepsPrefix) => {}
        ended => ended?,
    }
    let turns = select(cx, position, stopped);
    if is_whole { Ok(as_followed(cx, position, turns)?) } else { Ok(turns) }
}

fn turn_paths(cx: &Context, position: &Position, budget: &mut Budget) -> Result<Value, Halt> {
    let turns = listed_turns(cx, position, budget)?;
    cx.list_turns(turns.len())?;
    Ok(object([("paths", turns.iter().map(|turn| write::path(cx, turn.moves())).collect())]))
}

/// The whole walk is paid for before the visitor is first called.
fn turn_states(
    cx: &Context,
    position: &Position,
    stop_after: Option<u64>,
    budget: &mut Budget,
) -> Result<Value, Halt> {
    let turns = listed_turns(cx, position, budget)?;
    let total = turns.len() as u64;
    let stop_after = stop_after.map(|nth| cx.unless(Fault::StopAfterWraps, nth, nth & u64::from(u16::MAX)));
    let calls = stop_after.map_or(total, |nth| nth.min(total)) as usize;
    let said_stop =
        stop_after.is_some_and(|nth| nth < total || (nth == total && !cx.has(Fault::StopOnLastNotEarly)));
    cx.list_positions(calls)?;
    Ok(object([
        ("turns", turns.iter().take(calls).map(|turn| turn_state(cx, position, turn)).collect()),
        ("total", cx.unless(Fault::TotalCountsCalls, total, calls as u64).into()),
        ("stopped_early", said_stop.into()),
    ]))
}

fn turn_state(cx: &Context, position: &Position, turn: &Path) -> Value {
    object([
        ("path", write::path(cx, turn.moves()).into()),
        ("dfen", write::dfen(cx, &position_after(cx, position, turn)).into()),
        ("king_capture", turn.captures_king.into()),
    ])
}

/// Moves its values, where `json!` would copy them.
fn object<const N: usize>(entries: [(&str, Value); N]) -> Value {
    entries.into_iter().collect()
}
