//! A finished game, as `arena --save` writes it and `replay` reads it.

use banqi_optimized::Ending;
use banqi_protocol::Rules;
use serde::Serialize;

/// How the referee ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Termination {
    Decided,
    Clock,
    PlyLimit,
    Repetition,
    Timeout,
    Resign,
    /// An illegal action, a crash, or a refusal of a command.
    Forfeit,
}

impl From<Ending> for Termination {
    fn from(ending: Ending) -> Termination {
        match ending {
            Ending::Clock => Termination::Clock,
            Ending::PlyLimit => Termination::PlyLimit,
            Ending::Repetition => Termination::Repetition,
            _ => Termination::Decided,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Record {
    pub format: u32,
    pub game: &'static str,
    /// Its number in the match, from 1.
    pub id: u64,
    pub rules: Rules,
    pub initial_bfen: String,
    /// The one who flipped first, then the other.
    pub players: [String; 2],
    pub actions: String,
    pub referee: Termination,
    /// The winner's index in `players`; `None` for a draw.
    pub winner: Option<usize>,
    pub reason: String,
    /// For each of `players`, whether it answered anything.
    #[serde(skip)]
    pub answered: [bool; 2],
}

impl Record {
    /// The index in `players` of the match's first player.
    pub fn seat_of_first(&self) -> usize {
        usize::from(self.id.is_multiple_of(2))
    }

    /// Those of the match's first player: 0, 1 or 2.
    pub fn half_points(&self) -> usize {
        self.winner.map_or(1, |seat| if seat == self.seat_of_first() { 2 } else { 0 })
    }
}
