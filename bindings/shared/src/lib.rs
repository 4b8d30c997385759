//! What Python and JavaScript have in common: their options, limits and errors.

pub mod actions;
pub mod banqi;
pub mod dicechess;
mod error;
pub mod game;
mod limits;
pub mod suite;

pub use error::{Code, Error, Result, invalid};
pub use limits::{Limits, duration};
