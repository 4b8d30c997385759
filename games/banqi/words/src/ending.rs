//! Why a game has ended.

use banqi_optimized::{Ending, Game, Repetition};

/// As the protocol has it: `ongoing`, `draw`, or the winner.
pub fn outcome(game: &Game) -> String {
    match game.ending() {
        None => "ongoing".to_owned(),
        Some(ending) => ending.winner().map_or("draw".to_owned(), |winner| winner.to_string()),
    }
}

/// A sentence with the figures that decide it; `None` if the game goes on.
pub fn why_ended(game: &Game) -> Option<String> {
    let (position, rules) = (game.position(), game.rules());
    Some(match game.ending()? {
        Ending::PlyLimit => {
            format!("a draw: the ply is {}, and the limit is {}", position.ply(), rules.max_plies)
        }
        Ending::Clock => {
            let progress = if rules.flip_resets_clock { "a capture or a flip" } else { "a capture" };
            let (clock, limit) = (position.clock(), rules.draw_plies);
            format!("a draw: {clock} plies have passed without {progress}, and the limit is {limit}")
        }
        Ending::Repetition if rules.repetition == Repetition::Cycle => {
            "a draw: one sequence of moves has been played three times over".to_owned()
        }
        Ending::Repetition => "a draw: the position stands for the third time".to_owned(),
        ending => ending.to_string(),
    })
}
