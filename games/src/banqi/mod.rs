//! Banqi.

mod game;
mod hello;
mod normalise;
mod simpler;
mod source;

pub use game::Banqi;
