//! One line in, one line out.

use oracle_wire::line::{self, Either};
use serde::Serialize;

use crate::{Answer, Request};

/// The longest request line that is read, without its line feed.
pub const MAX_LINE_BYTES: usize = line::MAX_LINE_BYTES;

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// A well-formed request goes to `answer`, which must give something that serialises as a JSON object. Any
/// other line gets a refusal. The request's `id` is echoed.
pub fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
    line::reply_to(line, |json| match Request::from_json(json) {
        Ok(request) => Either::Answer(answer(&request)),
        Err(refusal) => Either::Refusal(Answer::from(refusal)),
    })
}
