//! All that there is to say about a position at a glance.

use std::ops::ControlFlow;

use dicechess_optimized::{Budget, Color, Position, Roll, SquareSet};
use serde::Serialize;

/// The most turns that are listed at once, as in the protocol.
pub const MOST_LISTED: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Overview {
    pub dfen: String,
    pub side: String,
    pub dice: String,
    pub targets: Vec<String>,
    pub eligible_pawns: Vec<String>,
    /// The number of legal turns; 0 is a pass.
    pub total: u64,
    /// What `turn_paths` costs under a budget.
    pub units: u64,
    pub king_capture_rolls: ByDefender,
    /// The first legal turns, in canonical order.
    pub turns: Vec<ListedTurn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ByDefender {
    pub white: Threat,
    pub black: Threat,
}

/// The rolls with which the other side captures this side's king.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Threat {
    /// Out of 216.
    pub rolls: u32,
    /// The sorted rolls that they are.
    pub dice: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ListedTurn {
    pub path: String,
    pub dfen: String,
    pub king_capture: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are {0} turns, and at most {MOST_LISTED} are listed or sorted at once")]
pub struct TooManyTurns(pub u64);

/// Makes sure that the first `wanted` turns are few enough to hold in memory.
pub fn listable(position: &Position, wanted: u64) -> Result<(), TooManyTurns> {
    let count = position.count_turns().min(wanted);
    if count > MOST_LISTED { Err(TooManyTurns(count)) } else { Ok(()) }
}

pub fn overview(position: &Position, most_turns: u64) -> Result<Overview, TooManyTurns> {
    listable(position, most_turns)?;
    let (mut budget, mut turns) = (Budget::new(u64::MAX), Vec::new());
    let summary = position.visit_turns_within(&mut budget, |turn| {
        if turns.len() as u64 == most_turns {
            return ControlFlow::Break(());
        }
        turns.push(ListedTurn {
            path: turn.path().to_string(),
            dfen: turn.position().to_string(),
            king_capture: turn.captures_king(),
        });
        ControlFlow::Continue(())
    });
    let names = |squares: SquareSet| squares.iter().map(|square| square.to_string()).collect();
    Ok(Overview {
        dfen: position.to_string(),
        side: position.side_to_move().to_string(),
        dice: position.dice().to_string(),
        targets: names(position.targets()),
        eligible_pawns: names(position.eligible_pawns()),
        total: summary.complete().expect("the budget has no limit").total(),
        units: budget.used(),
        king_capture_rolls: ByDefender {
            white: threat(position, Color::White),
            black: threat(position, Color::Black),
        },
        turns,
    })
}

fn threat(position: &Position, defender: Color) -> Threat {
    let captures =
        |roll: &Roll| position.with_side(!defender).with_dice(roll.dice()).king_capture_path().is_some();
    let dice = Roll::ALL.into_iter().filter(captures).map(|roll| roll.to_string()).collect();
    Threat { rolls: position.king_capture_rolls(defender), dice }
}
