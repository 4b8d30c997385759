//! Banqi for `arena`.

pub(crate) mod own;
mod referee;
mod setup;

pub use setup::Options;
