//! Banqi for the harness and the command line. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

pub mod arena;
mod check;
pub mod commands;
mod mgtp;
pub mod records;

pub use check::Banqi;
