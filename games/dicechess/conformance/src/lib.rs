#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod check;
mod failure;
mod generators;

pub use check::Check;
pub use dicechess_protocol as protocol;
pub use failure::Failure;
pub use oracle_harness::scorecard::{Line, Status};
pub use {arbitrary, proptest};
