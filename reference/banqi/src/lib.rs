#![doc = include_str!("../README.md")]
#![deny(missing_docs)]
#![forbid(unsafe_code)]

mod actions;
mod bfen;
mod error;
mod evaluation;
mod fraction;
mod game;
mod piece;
mod position;
mod rules;
mod search;
mod seeded;
mod state;

pub use error::Error;
pub use evaluation::Evaluation;
pub use fraction::Fraction;
pub use game::Game;
pub use position::Position;
pub use rules::{Outcome, Repetition, Rules};
