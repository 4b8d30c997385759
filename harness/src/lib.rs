//! Drives a port of any game: checking, campaigns, shrinking, diagnosis and reports. It never plays a move, and
//! asks a [`Game`] about requests and answers. Internal to the `dicechess-oracle` binary: nothing here is a stable
//! API.

#![deny(unsafe_code)]

pub mod campaign;
mod causes;
pub mod certify;
pub mod check;
mod coverage;
mod diagnose;
pub mod files;
mod game;
mod hello;
mod inquiry;
pub mod interrupt;
mod isolate;
mod judge;
mod known;
pub mod pool;
pub mod port;
pub mod report;
pub mod shrink;
pub mod suites;
pub mod terminal;
mod terms;

pub use game::{Case, Engine, Fault, FaultEntry, Game, Skip, Suite, game_flag};
pub use hello::Hello;
pub use terms::{house_rules, named_fault};

/// What a command found. An error stands for the third exit status: it could not judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    Success,
    Disagreement,
}
