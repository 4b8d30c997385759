//! A game's turns as a record has them, and how it has ended.

use dicechess_optimized::{Ending, Game};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Turn {
    pub dice: String,
    pub moves: String,
}

pub fn turns(game: &Game) -> Vec<Turn> {
    let turns = game.history().iter();
    turns.map(|(before, path)| Turn { dice: before.dice().to_string(), moves: path.to_string() }).collect()
}

/// A sentence; `None` if the game goes on.
pub fn why_ended(game: &Game) -> Option<String> {
    Some(match game.ending()? {
        Ending::KingCaptured(winner) => format!("{winner} wins: it has captured the king"),
        _ => {
            let (clock, limit) = (game.position().half_move_clock(), game.draw_clock()?);
            format!("a draw: the half-move clock is {clock}, and the limit is {limit}")
        }
    })
}
