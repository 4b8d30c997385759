#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod answer;
mod compare;
mod convert;
mod engine;
mod listing;
mod op;
mod order;
mod reading;
mod request;

pub use answer::{Answer, ErrorCode, Outcome, Refusal, RollClass, Status};
pub use compare::compare;
pub use engine::Engine;
#[doc(hidden)]
pub use engine::perft_budget;
pub use listing::{Digest, Listing, TurnState};
pub use op::Op;
pub use oracle_wire::difference::Difference;
pub use oracle_wire::suite::SuiteError;
pub use order::Order;
pub use reading::answer_line;
pub use request::{Color, Request};

/// A request and its right answer.
pub type Case = oracle_wire::suite::Case<Request, Answer>;
/// A set of cases.
pub type Suite = oracle_wire::suite::Suite<Request, Answer>;
