//! A game in progress, with the luck of a seed. Both games have the same calls, and one class in each language.

pub mod banqi;
pub mod dicechess;
mod record;

use std::any::Any;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::error::{Code, Error, Result, invalid};

/// So that JavaScript can read any record.
pub const MOST_SEED: u64 = (1 << 53) - 1;

pub trait Playing: Any + Send + Sync {
    fn seed(&self) -> u64;

    /// Who is to move: 0 or 1.
    fn player(&self) -> usize;

    /// `None` while the game goes on, and then the player who has won, if any.
    fn result(&self) -> Option<Option<usize>>;

    /// `ongoing`, `draw`, or the winner's colour.
    fn outcome(&self) -> String;

    /// Why it has ended, in a sentence.
    fn ending(&self) -> Option<String>;

    /// Each square that is not empty, with its letter.
    fn board(&self) -> Vec<(String, String)>;

    fn actions(&self) -> Vec<String>;

    /// After an error the game is unchanged.
    fn play(&mut self, text: &str) -> Result<()>;

    /// The rest of a legal turn, with the same chance for each.
    fn random_turn(&mut self) -> Result<String>;

    fn undo(&mut self) -> Result<()>;

    /// As JSON.
    fn record(&self) -> String;

    /// What a record leaves out of an exact copy, as JSON.
    fn unrecorded(&self) -> String;

    /// For the game of that record.
    fn restore(&mut self, unrecorded: &str) -> Result<()>;
}

impl dyn Playing {
    /// For a class that holds only this game.
    pub fn of<G: Playing>(&self) -> &G {
        (self as &dyn Any).downcast_ref().expect("each class makes its own game")
    }

    pub fn of_mut<G: Playing>(&mut self) -> &mut G {
        (self as &mut dyn Any).downcast_mut().expect("each class makes its own game")
    }
}

/// Stream 0 is for `random_turn`.
pub fn stream(seed: u64, number: u64) -> ChaCha8Rng {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    random.set_stream(number);
    random
}

fn checked_seed(seed: u64) -> Result<u64> {
    if seed <= MOST_SEED {
        Ok(seed)
    } else {
        Err(invalid("a game's seed must be below 2 to the power of 53"))
    }
}

fn over(game: &dyn Playing) -> Error {
    Code::GameOver.because(format!("the game is over: {}", game.ending().unwrap_or_default()))
}

fn nothing_to_undo() -> Error {
    invalid("nothing has been played")
}
