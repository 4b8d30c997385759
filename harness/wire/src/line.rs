//! One line in, one line out.

use serde::Serialize;
use serde_json::Value;

use crate::{MAX_INTEGER, to_text};

/// The longest request line that is read, without its line feed.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// `read` makes a request of the line's JSON, or a refusal. That and `answer` must give something that serialises
/// as an object. The request's `id` is echoed.
pub fn reply_to<Request, Refusal: Serialize, Answer: Serialize>(
    line: &[u8],
    read: impl FnOnce(&Value) -> Result<Request, Refusal>,
    answer: impl FnOnce(&Request) -> Answer,
) -> Option<String> {
    if line.len() > MAX_LINE_BYTES {
        return Some(too_long());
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
    Some(match read(&json) {
        Ok(request) => to_text(&Reply { id, answer: answer(&request) }),
        Err(refusal) => to_text(&Reply { id, answer: refusal }),
    })
}

/// The reply to a line of more than [`MAX_LINE_BYTES`].
pub fn too_long() -> String {
    refusal("too_large", &format!("the line is longer than {MAX_LINE_BYTES} bytes"))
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
