//! Says things in the game's terms. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

pub mod board;
pub mod choice;
pub mod difference;
pub mod facts;
pub mod game;
pub mod kind;
pub mod legality;
pub mod overview;
pub mod reading;
pub mod special;
