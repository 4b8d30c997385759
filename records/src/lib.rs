//! Reads recorded games in the shapes that services keep, and audits them. Internal to the `dicechess-oracle`
//! binary: nothing here is a stable API.
//!
//! `input` turns bytes into records, and `keys` says what their keys mean. Each game's readers turn a record into
//! typed claims, and judge nothing. Its referee sees only those claims, and compares each with the rules.

#![forbid(unsafe_code)]

mod audit;
pub mod banqi;
pub mod dicechess;
mod fields;
mod input;
mod keys;
mod lookalike;

pub use audit::{Audit, Compared, Entry, Sink, Status};
pub use input::{Format, Reading};
