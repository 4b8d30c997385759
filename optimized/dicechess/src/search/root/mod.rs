//! Choosing among the turns of a roll, on one thread or several.

mod best_turns;
pub(super) mod candidates;
mod deepening;
mod groups;
mod order;
#[cfg(feature = "rayon")]
mod parallel;
pub(super) mod replay;
pub(super) mod result;
#[cfg(feature = "rayon")]
mod split_points;
