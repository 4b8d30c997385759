//! The kinds of request.

use std::fmt;
use std::str::FromStr;

use crate::{ErrorCode, Refusal};

/// The name of a kind of request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Op {
    Hello,
    Parse,
    PackFlags,
    EndTurn,
    TurnPaths,
    TurnStates,
    NextMoves,
    PlayTurn,
    KingCapturePath,
    KingCaptureRolls,
    SharedBudget,
    RollClasses,
    Perft,
    AttackerTypes,
    Features,
    Chance,
    Search,
    Successors,
}

impl Op {
    /// Every op, in the order of the specification.
    pub const ALL: &[Op] = &[
        Op::Hello,
        Op::Parse,
        Op::PackFlags,
        Op::EndTurn,
        Op::TurnPaths,
        Op::TurnStates,
        Op::NextMoves,
        Op::PlayTurn,
        Op::KingCapturePath,
        Op::KingCaptureRolls,
        Op::SharedBudget,
        Op::RollClasses,
        Op::Perft,
        Op::AttackerTypes,
        Op::Features,
        Op::Chance,
        Op::Search,
        Op::Successors,
    ];

    /// The value of the `op` key.
    pub fn name(self) -> &'static str {
        match self {
            Op::Hello => "hello",
            Op::Parse => "parse",
            Op::PackFlags => "pack_flags",
            Op::EndTurn => "end_turn",
            Op::TurnPaths => "turn_paths",
            Op::TurnStates => "turn_states",
            Op::NextMoves => "next_moves",
            Op::PlayTurn => "play_turn",
            Op::KingCapturePath => "king_capture_path",
            Op::KingCaptureRolls => "king_capture_rolls",
            Op::SharedBudget => "shared_budget",
            Op::RollClasses => "roll_classes",
            Op::Perft => "perft",
            Op::AttackerTypes => "attacker_types",
            Op::Features => "features",
            Op::Chance => "chance",
            Op::Search => "search",
            Op::Successors => "successors",
        }
    }

    pub(crate) fn can_share_a_budget(self) -> bool {
        matches!(self, Op::TurnPaths | Op::TurnStates | Op::KingCapturePath | Op::KingCaptureRolls)
    }
}

impl fmt::Display for Op {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Op {
    type Err = Refusal;

    fn from_str(name: &str) -> Result<Op, Refusal> {
        let known = Op::ALL.iter().copied().find(|op| op.name() == name);
        known.ok_or_else(|| Refusal::new(ErrorCode::Unsupported, format!("unknown op {name:?}")))
    }
}
