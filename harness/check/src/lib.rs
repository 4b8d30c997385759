//! Drives a port of any game: checking, campaigns, shrinking, diagnosis and reports. It never plays a move, and
//! asks a [`Game`] about requests and answers. Internal: nothing here is a stable API.

#![deny(unsafe_code)]

pub mod arguments;
pub mod campaign;
mod causes;
pub mod certify;
pub mod check;
mod conclusion;
mod coverage;
mod diagnose;
pub mod files;
mod game;
pub mod hello;
mod inquiry;
pub mod interrupt;
pub mod isolate;
mod judge;
mod known;
pub mod pool;
pub mod port;
pub mod report;
pub mod shrink;
pub mod suites;
pub mod terminal;
mod terms;

pub use conclusion::Conclusion;
pub use game::{
    Case, Engine, Fault, Faulty, Fresh, Game, Greeting, Protocol, Row, Skip, Suite, Words, game_flag,
};
pub use hello::Hello;
pub use terms::{house_rules, named_fault};
