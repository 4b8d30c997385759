//! An answer without all that is never compared.

use banqi_protocol::{Request, Score};
use oracle_wire::difference::{only_keys, refusal_code};
use serde::Deserialize;
use serde_json::{Value, json};

pub fn normalised(request: &Request, answer: &Value, ordered: bool) -> Value {
    if let Some(code) = refusal_code(answer) {
        return json!({ "error": code });
    }
    let key = match request {
        Request::Perft { .. } => "nodes",
        Request::PackState { .. } => "state",
        Request::Parse { .. } | Request::Play { .. } | Request::TestPosition { .. } => "bfen",
        _ => request.op().name(),
    };
    let mut kept = only_keys(answer, &[key]);
    match (key, kept.get_mut(key)) {
        ("actions", Some(Value::Array(actions))) if !ordered => actions.sort_by_cached_key(Value::to_string),
        ("state", Some(Value::Array(state))) => {
            state.iter_mut().for_each(|item| *item = item.as_f64().map_or(item.take(), Value::from))
        }
        ("scores", Some(Value::Object(scores))) => scores.values_mut().for_each(round),
        ("value", Some(value)) => round(value),
        _ => {}
    }
    kept
}

/// So that a port with floating point is seen to give a fault's exact answers. The steps are set off from the
/// round fractions that values tend to be.
fn round(score: &mut Value) {
    if let Some(number) = Score::deserialize(&*score).ok().and_then(|score| score.to_f64()) {
        *score = json!((number * 100.0 + std::f64::consts::FRAC_1_PI).floor() as i64);
    }
}
