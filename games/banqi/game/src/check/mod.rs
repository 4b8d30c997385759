//! Banqi for `check`, `campaign` and `generate`.

mod at_stake;
mod faults;
mod followed;
mod fresh;
mod hello;
mod normalise;
mod part;
mod probes;
mod protocol;
mod reachable;
mod scored;
mod simpler;
mod source;
mod suspects;
mod words;

pub use protocol::Banqi;
