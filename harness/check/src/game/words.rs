//! Saying what is wrong with an answer, in a game's terms.

use std::fmt::Display;

use oracle_wire::difference::{Description, Difference};
use serde_json::Value;

use super::protocol::{Case, Protocol};

pub trait Words: Protocol {
    /// The key under which reports give a position.
    const POSITION_KEY: &'static str;
    /// The section of the specification that has the protocol.
    const PROTOCOL_SECTION: u8;

    /// A way of being wrong. Failures are grouped by it.
    type Kind: Clone + Ord + Display + Send + Sync;

    /// A request whose answer would help to describe these differences.
    fn follow_up(_request: &Self::Request, _differences: &[Difference]) -> Option<Self::Request> {
        None
    }

    /// For an answer that is wrong. `follow_up` is the port's answer to [`Words::follow_up`].
    fn describe(
        case: &Case<Self>,
        actual: &Value,
        ordered: bool,
        follow_up: Option<&Value>,
    ) -> Description<Self::Kind>;

    /// Whether a fault in the rules shows in the answer itself, and not only through a count or a value.
    fn is_direct(_request: &Self::Request) -> bool {
        true
    }

    /// The request's first position in its written form, if it is valid.
    fn position(request: &Self::Request) -> Option<String>;

    /// Whether a person could mean this text as a position of this game.
    fn is_position(_text: &str) -> bool {
        false
    }

    /// A picture of a position, in lines of text.
    fn draw(_position: &str) -> Vec<String> {
        Vec::new()
    }

    /// Orders cases from the easiest to read to the hardest.
    fn reading_effort(case: &Case<Self>) -> impl Ord + Send + use<Self> {
        oracle_wire::to_text(&case.request).len()
    }
}
