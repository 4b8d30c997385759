//! The king-capture queries (section 5).

use crate::Fault;
use crate::board::{Piece, Side};
use crate::budget::{Budget, Halt};
use crate::context::Context;
use crate::dice::DICE_PER_ROLL;
use crate::generate::{Caller, generate};
use crate::path::{Move, Path};
use crate::play::Branch;
use crate::position::Position;
use crate::rolls::sorted_rolls;
use crate::targets::eligible_pawns;

/// The first king capture in canonical order.
pub fn king_capture_path(
    cx: &Context,
    position: &Position,
    budget: &mut Budget,
) -> Result<Option<Path>, Halt> {
    if needs_no_walk(cx, position, position.side.opponent(), budget) {
        return Ok(None);
    }
    let caller = Caller { is_capture_rolls: false, budgeted: budget.is_limited() };
    Walk { cx, caller, budget, candidates: Vec::new() }.visit(&Branch::start(cx, *position))
}

/// How many of the 216 rolls capture a king of the defender.
pub fn king_capture_rolls(
    cx: &Context,
    position: &Position,
    defender: Side,
    budget: &mut Budget,
) -> Result<u32, Halt> {
    if needs_no_walk(cx, position, defender, budget) {
        return Ok(0);
    }
    let mut start = Branch::start(cx, Position { side: defender.opponent(), ..*position });
    start.eligible =
        cx.unless(Fault::RollsEligibleFromDfenSide, start.eligible, eligible_pawns(cx, position));
    let caller = Caller { is_capture_rolls: true, budgeted: budget.is_limited() };
    let mut walk = Walk { cx, caller, budget, candidates: Vec::new() };
    let mut capturing = 0;
    for roll in sorted_rolls() {
        start.position.dice = roll.dice;
        match walk.roll(&start) {
            Ok(capture) => capturing += capture.map_or(0, |_| roll.weight),
            Err(Halt::Exhausted) if cx.has(Fault::IncompleteKeepsCount) => break,
            Err(halt) => return Err(halt),
        }
    }
    Ok(capturing)
}

fn needs_no_walk(cx: &Context, position: &Position, defender: Side, budget: &Budget) -> bool {
    !has_king(position, defender) && !budget.miscounts(cx, Fault::KinglessWalkCharged)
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
    /// A roll costs a unit on top of its walk.
    fn roll(&mut self, start: &Branch) -> Result<Option<Path>, Halt> {
        if !self.budget.miscounts(self.cx, Fault::RollUnitFree) {
            self.budget.admit(self.cx)?;
        }
        self.visit(start)
    }

    fn visit(&mut self, branch: &Branch) -> Result<Option<Path>, Halt> {
        if !self.makes_call(branch) {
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

    /// Not "if dice are left": a pool of one or two dice still pays for the call when it is empty.
    fn makes_call(&self, branch: &Branch) -> bool {
        if branch.path.dice_spent >= DICE_PER_ROLL {
            self.budget.miscounts(self.cx, Fault::CaptureWalkCallsAfterThirdDie)
        } else {
            !(branch.position.dice.is_empty()
                && self.budget.miscounts(self.cx, Fault::CaptureWalkSkipsEmptyPool))
        }
    }

    fn call_generator(&mut self, branch: &Branch) -> Result<(), Halt> {
        self.budget.admit(self.cx)?;
        generate(self.cx, self.caller, branch, &mut self.candidates);
        Ok(())
    }

    /// Costs a unit, playable or not.
    fn examine(&mut self, branch: &Branch, candidate: Move) -> Result<Option<Path>, Halt> {
        self.budget.admit(self.cx)?;
        if !branch.can_play(self.cx, candidate) {
            return Ok(None);
        }
        let next = branch.after(self.cx, candidate);
        if next.path.captures_king { Ok(Some(next.path)) } else { self.visit(&next) }
    }
}
