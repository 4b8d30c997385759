//! Reads recorded games in the shapes that services keep, and audits them. Internal to the `dicechess-oracle`
//! binary: nothing here is a stable API.
//!
//! `input` turns bytes into JSON values or rows, `keys` says what their keys mean, and each game judges those.

#![forbid(unsafe_code)]

mod audit;
pub mod banqi;
pub mod dicechess;
mod fields;
mod input;
mod keys;
mod lookalike;

pub use audit::{Audit, Compared, Entry, Sink, Status};
