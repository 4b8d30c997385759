//! Matches: players, a referee, and MGTP from both ends.

pub mod engine;
pub mod player;
pub mod program;
pub mod referee;
