//! Each game as the harness and the generator of suites see it. Internal to the `dicechess-oracle` binary: nothing
//! here is a stable API.

#![forbid(unsafe_code)]

pub mod banqi;
pub mod dicechess;

use oracle_harness::{Fault, Game};
use serde::Serialize;
use serde_json::Value;

/// What `serve` and `verify` ask of a game.
pub trait Served: Game {
    /// The reply to one line of input; `None` for a blank one.
    fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Self::Request) -> A) -> Option<String>;

    /// The answer of a port with these faults, within the limits of `serve --fault`.
    fn served_answer(request: &Self::Request, faults: &[Fault]) -> Value {
        Self::faulty_answer(request, faults).0
    }

    /// Whether a port without order is held to a part of the expectation that one with order is not.
    fn has_unordered_part(_request: &Self::Request, _expect: &Self::Answer) -> bool {
        false
    }
}
