//! The generators of Dice Chess. A [`Theme`](themes::Theme) gives positions, and a
//! [`Question`](questions::Question) turns one into a request. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

mod asking;
pub mod capacity;
pub mod case;
pub mod code_paths;
pub mod constructions;
mod extremes;
pub mod fresh;
pub mod from_bytes;
pub mod geometry;
mod motifs;
pub mod narrow;
pub mod ordinary;
pub mod questions;
pub mod searches;
pub mod seeded;
pub mod setup;
mod shortcuts;
mod spelling;
pub mod symmetry;
pub mod tags;
pub mod themes;
mod tickets;
pub mod twins;
pub mod width;
pub mod written;

/// No published case costs more units, unless it is tagged `slow`.
pub const MOST_UNITS: u64 = 200_000;
