//! Says things in the game's terms. Internal to the `dicechess-oracle` binary and the bindings: nothing here is
//! a stable API.

#![forbid(unsafe_code)]

pub mod board;
pub mod choice;
pub mod difference;
pub mod facts;
pub mod judging;
pub mod kind;
pub mod legality;
pub mod overview;
pub mod player;
pub mod reading;
pub mod special;
