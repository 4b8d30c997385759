//! Choosing among the turns of a roll, on one thread or several.

mod best_turns;
pub(super) mod candidate;
pub(super) mod candidates;
mod deepening;
mod groups;
#[cfg(feature = "rayon")]
mod parallel;
pub(super) mod result;
#[cfg(feature = "rayon")]
mod split_points;
