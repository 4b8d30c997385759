//! A finished game, as `arena --save` writes it and `replay` reads it.

use serde::Serialize;
use serde_json::Value;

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

#[derive(Clone, Debug)]
pub struct End {
    pub termination: Termination,
    /// 0 for whoever moved first; `None` for a draw.
    pub winner: Option<usize>,
    pub reason: String,
}

/// A game, as far as the score goes.
pub struct Played {
    /// Its number in the match, from 1.
    pub id: u64,
    pub end: End,
    /// Whether the loser broke a rule.
    pub is_illegal: bool,
    /// For each seat, whether its player has answered anything.
    pub answered: [bool; 2],
}

impl Played {
    /// Those of the match's first player, who moves first in the odd games: 0, 1 or 2.
    pub fn half_points(&self) -> usize {
        let seat = usize::from(self.id.is_multiple_of(2));
        self.end.winner.map_or(1, |winner| if winner == seat { 2 } else { 0 })
    }
}

#[derive(Serialize)]
pub struct Record<'a, Setup> {
    pub format: u32,
    pub game: &'static str,
    pub id: u64,
    /// The game's own keys, such as its rules.
    #[serde(flatten)]
    pub setup: &'a Setup,
    /// The one who moved first, then the other.
    pub players: [&'a str; 2],
    #[serde(flatten)]
    pub moves: Value,
    pub referee: Termination,
    pub winner: Option<Value>,
    pub reason: &'a str,
}
