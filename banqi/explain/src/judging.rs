//! The protocol as JSON text, which is how both bindings pass it.

use banqi_protocol::{Answer, Engine, Request, answer_line, compare};
use oracle_wire::suite::check_expectation;
use serde_json::Value;

use crate::difference::describe;

/// The answer of the engine of this name to a request, as `serve` would give it.
pub fn answer(request: &str, engine: &str) -> Result<String, String> {
    let named = Engine::ALL.iter().find(|known| known.to_string() == engine);
    let engine = named.ok_or("the engines are optimized and reference")?;
    answer_line(request.as_bytes(), |request| engine.answer(request))
        .ok_or_else(|| "the request is empty".to_owned())
}

/// What is wrong with an answer, in sentences; none if it is right.
pub fn differences(request: &str, expect: &str, actual: &str, ordered: bool) -> Result<Vec<String>, String> {
    let request: Request =
        serde_json::from_str(request).map_err(|error| format!("the case's request: {error}"))?;
    let expect = expectation(expect).map_err(|cause| format!("the case's expectation: {cause}"))?;
    let actual: Value = serde_json::from_str(actual).map_err(|error| format!("the answer: {error}"))?;
    if compare(&expect, &actual, ordered).is_empty() {
        return Ok(Vec::new());
    }
    let found = describe(&request, &expect, &actual, ordered);
    Ok([vec![found.kind.to_string()], found.details].concat())
}

fn expectation(text: &str) -> Result<Answer, String> {
    let source: Value = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let expect: Answer = serde_json::from_str(text).map_err(|error| error.to_string())?;
    check_expectation(&source, &expect).map(|()| expect)
}
