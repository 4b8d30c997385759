#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod answer;
mod compare;
mod engine;
mod hello;
mod line;
mod listing;
mod op;
mod order;
mod ordinary;
mod request;
mod suite;

pub use answer::{Answer, ErrorCode, Outcome, Refusal, RollClass, Status};
pub use compare::{Difference, compare};
pub use engine::{Engine, ParseEngineError};
pub use hello::{Boards, Hello, InvalidHello, Skip};
pub use line::{MAX_LINE_BYTES, answer_line};
pub use listing::{Digest, Listing, TurnState};
pub use op::Op;
pub use order::Order;
pub use request::{Color, Request};
pub use suite::{Case, Suite, SuiteError};
