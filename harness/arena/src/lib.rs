//! A match of any game: pairs of games with the seats swapped, their file, and the score. Internal: nothing here is a
//! stable API.

#![forbid(unsafe_code)]

mod record;
mod run;
mod saved;
mod score;
mod standings;

pub use record::{Record, Termination};
pub use run::Match;
pub use saved::SavedGames;
pub use score::{Elo, Score};
