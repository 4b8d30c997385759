//! The king-capture queries (section 5).

use super::board::{Piece, Side};
use super::budget::{Budget, Halt};
use super::context::Context;
use super::dice::DICE_PER_ROLL;
use super::generate::{Caller, generate};
use super::path::{Move, Path};
use super::play::Branch;
use super::position::Position;
use super::rolls::sorted_rolls;

/// The first king capture in canonical order.
pub fn king_capture_path(
    cx: &Context,
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Path>, Halt> {
    if !has_king(position, position.side.opponent()) {
        return Ok(None);
    }
    Walk { cx, caller: Caller::CapturePath, budget, candidates: Vec::new() }.visit(&Branch::start(*position))
}

/// How many of the 216 rolls capture a king of the defender.
pub fn king_capture_rolls(
    cx: &Context,
    position: &Position,
    defender: Side,
    budget: &mut Budget,
) -> Result<u32, Halt> {
    if !has_king(position, defender) {
        return Ok(0);
    }
    let attacker = defender.opponent();
    let caller = Caller::CaptureRolls { budgeted: budget.is_limited() };
    let mut walk = Walk { cx, caller, budget, candidates: Vec::new() };
    let mut capturing = 0;
    for roll in sorted_rolls() {
        walk.budget.admit(cx)?;
        let start = Branch::start(Position { side: attacker, dice: roll.dice, ..*position });
        if walk.visit(&start)?.is_some() {
            capturing += roll.weight;
        }
    }
    Ok(capturing)
}

pub fn has_king(position: &Position, side: Side) -> bool {
    position.board.pieces(side, Piece::King) != 0
}

/// A walk that stops at the first king capture.
struct Walk<'a> {
    cx: &'a Context,
    caller: Caller,
    budget: &'a mut Budget,
    candidates: Vec<Move>,
}

impl Walk<'_> {
    fn visit(&mut self, branch: &Branch) -> Result<Option<Path>, Halt> {
        // Not "no dice left": a pool of one or two dice still pays for the call when it is empty.
        if branch.path.dice_spent >= DICE_PER_ROLL {
            return Ok(None);
        }
        let first = self.candidates.len();
        self.call_generator(branch)?;
        let mut capture = None;
        for index in first..self.candidates.len() {
            capture = self.examine(branch, self.candidates[index])?;
            if capture.is_some() {
                break;
            }
        }
        self.candidates.truncate(first);
        Ok(capture)
    }

    fn call_generator(&mut self, branch: &Branch) -> Result<(), Halt> {
        self.budget.admit(self.cx)?;
        generate(self.cx, self.caller, branch, &mut self.candidates);
        Ok(())
    }

    /// Costs a unit, playable or not.
    fn examine(&mut self, branch: &Branch, candidate: Move) -> Result<Option<Path>, Halt> {
        self.budget.admit(self.cx)?;
        if !branch.can_play(candidate) {
            return Ok(None);
        }
        let next = branch.after(self.cx, candidate);
        if next.path.captures_king { Ok(Some(next.path)) } else { self.visit(&next) }
    }
}
