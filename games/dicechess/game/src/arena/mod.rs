//! Dice Chess for `arena`.

mod own;
mod referee;

pub use referee::Options;
