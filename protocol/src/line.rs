//! One line in, one line out.

use serde::Serialize;
use serde_json::Value;

use crate::request::{MAX_INTEGER, invalid};
use crate::{Answer, ErrorCode, Refusal, Request};

/// The longest request line that is read, without its line feed.
pub const MAX_LINE_BYTES: usize = 1 << 20;

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// A well-formed request goes to `answer`, which must give something that serialises as a JSON object. Any
/// other line gets a refusal. The request's `id` is echoed.
pub fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
    let refuse = |id, refusal: Refusal| reply(id, &Answer::from(refusal));
    if line.len() > MAX_LINE_BYTES {
        let message = format!("the line is longer than {MAX_LINE_BYTES} bytes");
        return Some(refuse(None, Refusal::new(ErrorCode::TooLarge, message)));
    }
    if line.trim_ascii().is_empty() {
        return None;
    }
    let json: Value = match serde_json::from_slice(line) {
        Ok(json) => json,
        Err(error) => return Some(refuse(None, invalid(format!("the line is not JSON: {error}")))),
    };
    let id = json.get("id");
    if id.is_some_and(|id| !is_id(id)) {
        return Some(refuse(None, invalid("`id` must be a string or an integer of at most 53 bits")));
    }
    Some(match Request::from_json(&json) {
        Ok(request) => reply(id, &answer(&request)),
        Err(refusal) => refuse(id, refusal),
    })
}

fn is_id(id: &Value) -> bool {
    id.is_string() || id.as_i64().is_some_and(|number| number.unsigned_abs() <= MAX_INTEGER + 1)
}

fn reply<A: Serialize>(id: Option<&Value>, answer: &A) -> String {
    #[derive(Serialize)]
    struct Reply<'a, A> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Value>,
        #[serde(flatten)]
        answer: &'a A,
    }
    serde_json::to_string(&Reply { id, answer }).expect("an answer serialises as a JSON object")
}
