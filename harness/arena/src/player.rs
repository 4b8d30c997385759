//! A player, and how it can lose a game that the rules have not ended.

use std::time::Duration;

use anyhow::Result;
use rand::SeedableRng;

use crate::record::Termination;

pub type Random = rand_chacha::ChaCha8Rng;

/// Each stream of a seed is independent of the others.
pub fn random(seed: u64, stream: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// It plays one game after another. An error that is a [`Loss`] costs it the game, and any other ends the match.
pub trait Player<Game>: Send {
    /// `clock` is a program's time for all its moves of the game, and `timeout` that for any other reply.
    fn begin(&mut self, _game: &Game, _clock: Duration, _timeout: Duration) -> Result<()> {
        Ok(())
    }

    /// Its move, legal or not.
    fn choose(&mut self, game: &Game, random: &mut Random) -> Result<String>;

    /// After every move, its own too.
    fn see(&mut self, _game: &Game) -> Result<()> {
        Ok(())
    }

    /// After a game that it has forfeited. A program is started anew for the next.
    fn restart(&mut self) {}

    /// False for a program that has shown no sign of speaking its protocol.
    fn has_answered(&self) -> bool {
        true
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{reason}")]
pub struct Loss {
    pub termination: Termination,
    pub reason: String,
    /// Whether it broke a rule of the game.
    pub is_illegal: bool,
}

impl Loss {
    pub fn new(termination: Termination, reason: impl Into<String>) -> Loss {
        Loss { termination, reason: reason.into(), is_illegal: false }
    }

    pub fn forfeit(reason: String) -> Loss {
        Loss::new(Termination::Forfeit, reason)
    }

    pub fn illegal(reason: String) -> Loss {
        Loss { is_illegal: true, ..Loss::forfeit(reason) }
    }

    pub fn on_time() -> Loss {
        Loss::new(Termination::Timeout, "its clock ran out")
    }
}
