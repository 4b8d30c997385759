//! The protocol as JSON text, which is how both bindings pass it.

use dicechess_protocol::{Answer, Engine, Order, Request, answer_line};
use oracle_wire::suite::check_expectation;
use serde_json::Value;

use crate::difference::describe;

/// The answer of the engine of this name to a request, as `serve` would give it.
pub fn answer(request: &str, engine: &str) -> Result<String, String> {
    let engine = engine.parse::<Engine>().map_err(|error| error.to_string())?;
    answer_line(request.as_bytes(), |request| engine.answer(request))
        .ok_or_else(|| "the request is empty".to_owned())
}

/// What is wrong with an answer, in sentences; none if it is right.
pub fn differences(request: &str, expect: &str, actual: &str, ordered: bool) -> Result<Vec<String>, String> {
    let request: Request =
        serde_json::from_str(request).map_err(|error| format!("the case's request: {error}"))?;
    let expect = expectation(expect).map_err(|cause| format!("the case's expectation: {cause}"))?;
    let actual: Value = serde_json::from_str(actual).map_err(|error| format!("the answer: {error}"))?;
    let order = if ordered { Order::Canonical } else { Order::Any };
    if order.hides(&request, &expect) {
        return Err("this case hangs on order, so a port without order cannot be held to it".to_owned());
    }
    Ok(describe(&request, &expect, &actual, order, None)
        .map_or(Vec::new(), |found| [vec![found.kind.to_string()], found.details].concat()))
}

fn expectation(text: &str) -> Result<Answer, String> {
    let source: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let expect: Answer = serde_json::from_str(text).map_err(|error| error.to_string())?;
    check_expectation(&source, &expect).map(|()| expect)
}

/// Whether a port without order must be spared this case.
pub fn hangs_on_order(request: &str, expect: &str) -> bool {
    let case = serde_json::from_str(request).ok().zip(serde_json::from_str(expect).ok());
    case.is_some_and(|(request, expect)| Order::Any.hides(&request, &expect))
}
