//! Drives a port of any game: checking, campaigns, shrinking, scorecards and reports. It never plays a move, and
//! asks a [`Game`] about requests and answers. Internal: nothing here is a stable API.

#![deny(unsafe_code)]

pub mod arguments;
pub mod campaign;
pub mod certify;
pub mod check;
mod conclusion;
mod coverage;
pub mod files;
mod follow;
mod game;
pub mod hello;
mod inquiry;
pub mod interrupt;
pub mod isolate;
mod judge;
mod known;
pub mod pool;
pub mod port;
pub mod progress;
pub mod report;
pub mod scorecard;
pub mod shrink;
pub mod suites;
pub mod terminal;
mod terms;

pub use conclusion::Conclusion;
pub use game::{
    Case, Declared, Engine, Fact, Fault, Faulty, Followed, Fresh, Game, Greeting, Hazard, Measure, Measures,
    NOTATION, ORDER, Probe, Protocol, Row, Rule, Scored, Skip, Suite, Ways, Words, game_flag,
};
pub use hello::Hello;
pub use known::is_id;
pub use terms::{house_rules, named_fault};
