//! Dice Chess for `check`, `campaign` and `generate`.

mod at_stake;
mod faults;
mod followed;
mod fresh;
mod hello;
mod house_rules;
mod normalise;
mod part;
mod probes;
mod protocol;
mod rules_met;
mod scored;
mod simpler;
mod simpler_dfens;
mod source;
mod suspects;
mod words;

pub use protocol::DiceChess;
