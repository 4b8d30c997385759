//! Choosing among the turns of a roll, on one thread or several.

mod best_turns;
pub(super) mod candidates;
#[cfg(feature = "rayon")]
mod parallel;
pub(super) mod result;
#[cfg(feature = "rayon")]
mod split_points;
