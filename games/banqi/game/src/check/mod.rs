//! Banqi for `check`, `campaign` and `generate`.

mod faults;
mod fresh;
mod hello;
mod normalise;
mod protocol;
mod simpler;
mod source;
mod words;

pub use protocol::Banqi;
