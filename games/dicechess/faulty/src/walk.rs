//! The walk that finds every stopped path (section 4), and what it costs (section 5).

use crate::Fault;
use crate::board::{Squares, bit};
use crate::budget::{Budget, Halt};
use crate::context::Context;
use crate::generate::{Caller, generate};
use crate::path::{Move, Path};
use crate::play::Branch;
use crate::position::Position;
use crate::refusal::Refusal;

/// Bounds the memory of a walk, whose paths are held even if few of them are listed.
const MAX_STOPPED_PATHS: usize = 4_000_000;

/// Appends the stopped paths in walk order. If it halts, `stopped` has those found so far.
pub fn walk(
    cx: &Context,
    position: &Position,
    budget: &mut Budget,
    stopped: &mut Vec<Path>,
) -> Result<(), Halt> {
    Walk { cx, budget, candidates: Vec::new(), stopped, vacated: 0 }.visit(&Branch::start(cx, *position))
}

struct Walk<'a> {
    cx: &'a Context,
    budget: &'a mut Budget,
    candidates: Vec<Move>,
    stopped: &'a mut Vec<Path>,
    /// The origins of the moves played in any branch so far, which only a fault minds.
    vacated: Squares,
}

impl Walk<'_> {
    fn visit(&mut self, branch: &Branch) -> Result<(), Halt> {
        let first = self.candidates.len();
        self.call_generator(branch)?;
        let mut any_playable = false;
        for index in first..self.candidates.len() {
            any_playable |= self.examine(branch, self.candidates[index])?;
        }
        self.candidates.truncate(first);
        if !any_playable && !branch.path.is_empty() {
            self.stop(branch.path)?;
        }
        Ok(())
    }

    /// Costs a unit even with no dice left.
    fn call_generator(&mut self, branch: &Branch) -> Result<(), Halt> {
        let has_dice = !branch.position.dice.is_empty();
        if has_dice || !self.budget.miscounts(self.cx, Fault::EmptyCallFree) {
            self.budget.admit(self.cx)?;
        }
        if has_dice {
            let caller = Caller { is_capture_rolls: false, budgeted: self.budget.is_limited() };
            generate(self.cx, caller, branch, &mut self.candidates);
        }
        Ok(())
    }

    /// Costs a unit, playable or not, and says which it was.
    fn examine(&mut self, branch: &Branch, candidate: Move) -> Result<bool, Halt> {
        self.budget.admit(self.cx)?;
        if !branch.can_play(self.cx, candidate) {
            return Ok(false);
        }
        let mut next = branch.after(self.cx, candidate);
        next.eligible =
            self.cx.unless(Fault::EpEligibilityShared, next.eligible, next.eligible & !self.vacated);
        self.vacated |= bit(candidate.from);
        if next.path.captures_king {
            if self.budget.miscounts(self.cx, Fault::CallAfterKingCapture) {
                self.budget.admit(self.cx)?;
            }
            self.stop(next.path)?;
        } else {
            self.visit(&next)?;
        }
        Ok(true)
    }

    fn stop(&mut self, path: Path) -> Result<(), Refusal> {
        if self.stopped.len() == MAX_STOPPED_PATHS {
            return Err(Refusal::too_large("more than 4,000,000 paths in one walk"));
        }
        self.stopped.push(path);
        Ok(())
    }
}
