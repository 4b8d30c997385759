//! Dice Chess for the harness and the command line. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

#[cfg(feature = "commands")]
pub mod arena;
mod check;
#[cfg(feature = "commands")]
pub mod commands;
#[cfg(feature = "commands")]
pub mod records;

pub use check::DiceChess;
