#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod answer;
mod compare;
mod engine;
mod game;
mod reading;
mod request;

pub use answer::{Answer, ErrorCode, Outcome, Refusal, Score};
pub use compare::compare;
#[doc(hidden)]
pub use engine::is_countable;
pub use engine::{Engine, SEARCH_UNITS};
pub use game::{Game, Options, Preset, Repetition, Rules};
pub use reading::answer_line;
pub use request::{Evaluation, Op, Request};

/// A request and its right answer.
pub type Case = oracle_wire::suite::Case<Request, Answer>;
/// A set of cases.
pub type Suite = oracle_wire::suite::Suite<Request, Answer>;
