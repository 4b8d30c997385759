//! Dice Chess for `check`, `campaign` and `generate`.

mod faults;
mod fresh;
mod hello;
mod house_rules;
mod normalise;
mod protocol;
mod rules_met;
mod simpler;
mod simpler_dfens;
mod source;
mod words;

pub use protocol::DiceChess;
