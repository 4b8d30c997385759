//! A match of any game: pairs of games with the seats swapped, their file, and the score. Internal: nothing here is a
//! stable API.

#![forbid(unsafe_code)]

mod contender;
mod game;
mod player;
mod port;
mod record;
mod referee;
mod run;
mod saved;
mod score;
mod spec;
mod sprt;
mod standings;
mod summary;

pub use contender::{Contender, Entrant};
pub use game::{Arena, Lineup, Listing};
pub use player::{Loss, Player, Random, random};
pub use record::{End, Termination};
pub use run::{Settings, play};
pub use score::{Elo, Score};
pub use spec::{Limits, Spec, name};
pub use sprt::{Sprt, Verdict};
pub use summary::Summary;
