//! A finished game, as `arena --save` writes it and `replay` reads it.

use serde::Serialize;

/// How a referee ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Termination {
    Decided,
    Clock,
    PlyLimit,
    Repetition,
    /// By a rule that is not named, as other referees may say.
    Draw,
    Timeout,
    Resign,
    /// An illegal action, a crash, or a refusal of a command.
    Forfeit,
}

impl Termination {
    pub fn is_a_breakdown(self) -> bool {
        matches!(self, Termination::Timeout | Termination::Forfeit)
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Record<Setup> {
    pub format: u32,
    pub game: &'static str,
    /// Its number in the match, from 1.
    pub id: u64,
    /// The game's own keys, such as its rules.
    #[serde(flatten)]
    pub setup: Setup,
    /// The one who acted first, then the other.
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

impl<Setup> Record<Setup> {
    /// Those of the match's first player, who acts first in the odd games: 0, 1 or 2.
    pub fn half_points(&self) -> usize {
        let seat = usize::from(self.id.is_multiple_of(2));
        self.winner.map_or(1, |winner| if winner == seat { 2 } else { 0 })
    }
}
