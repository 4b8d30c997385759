//! Dice Chess.

mod game;
mod hello;
mod house_rules;
mod normalise;
mod rules_met;
mod simpler;
mod simpler_dfens;
mod source;

pub use dicechess_fixture_gen::dicechess::case::Case;
pub use game::DiceChess;
