//! Reads recorded games in the shapes that services keep, and reports on them. Internal: nothing here is a stable API.
//!
//! `input` turns bytes into records, and `keys` says what their keys mean. Each game's readers turn a record into
//! typed claims, and judge nothing. Its referee sees only those claims, and compares each with the rules.

#![forbid(unsafe_code)]

pub mod audit;
pub mod fields;
pub mod input;
pub mod keys;
pub mod lookalike;
pub mod replay;
