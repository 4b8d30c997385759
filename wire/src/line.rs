//! One line in, one line out.

use serde::Serialize;
use serde_json::Value;

use crate::{MAX_INTEGER, to_text};

/// The longest request line that is read, without its line feed.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// A line of JSON goes to `answer`, which must give something that serialises as an object. Any other line gets a
/// refusal. The request's `id` is echoed.
pub fn reply_to<A: Serialize>(line: &[u8], answer: impl FnOnce(&Value) -> A) -> Option<String> {
    if line.len() > MAX_LINE_BYTES {
        return Some(refusal("too_large", &format!("the line is longer than {MAX_LINE_BYTES} bytes")));
    }
    if line.trim_ascii().is_empty() {
        return None;
    }
    let json: Value = match serde_json::from_slice(line) {
        Ok(json) => json,
        Err(error) => return Some(refusal("invalid_request", &format!("the line is not JSON: {error}"))),
    };
    let id = json.get("id");
    if id.is_some_and(|id| !is_id(id)) {
        return Some(refusal("invalid_request", "`id` must be a string or an integer of at most 53 bits"));
    }
    Some(to_text(&Reply { id, answer: answer(&json) }))
}

/// An answer, or what is sent in its place.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Either<A, B> {
    Answer(A),
    Refusal(B),
}

#[derive(Serialize)]
struct Reply<'a, A> {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Value>,
    #[serde(flatten)]
    answer: A,
}

fn is_id(id: &Value) -> bool {
    id.is_string() || id.as_i64().is_some_and(|number| number.unsigned_abs() <= MAX_INTEGER + 1)
}

fn refusal(code: &str, message: &str) -> String {
    serde_json::json!({ "error": code, "message": message }).to_string()
}
