//! Legal turns (section 4), and what their walk costs (section 5).

use super::budget::{Budget, Halt};
use super::context::Context;
use super::dice::Dice;
use super::generate::{Caller, generate};
use super::path::{Move, Path};
use super::play::{Branch, end_turn};
use super::position::Position;
use super::refusal::Refusal;

/// Bounds the memory of a walk, whose paths are held even if few of them are listed.
const MAX_STOPPED_PATHS: usize = 4_000_000;

/// The legal turns in canonical order; none if the player must pass.
pub fn legal_turns(cx: &Context, position: &Position, budget: &mut Budget) -> Result<Vec<Path>, Halt> {
    let mut walk = Walk { cx, budget, candidates: Vec::new(), stopped: Vec::new() };
    walk.visit(&Branch::start(*position))?;
    Ok(select(&walk.stopped))
}

/// [`legal_turns`] for the ops that take no budget.
pub fn unbudgeted_turns(cx: &Context, position: &Position) -> Result<Vec<Path>, Refusal> {
    legal_turns(cx, position, &mut Budget::new(None)).map_err(|halt| match halt {
        Halt::Refused(refusal) => refusal,
        Halt::Exhausted => Refusal::too_large("a walk without a budget ran out of units"),
    })
}

/// What a player may do: a legal turn, or the pass if and only if there is none.
pub fn turns_or_pass(cx: &Context, position: &Position) -> Result<Vec<Path>, Refusal> {
    let turns = unbudgeted_turns(cx, position)?;
    Ok(if turns.is_empty() { vec![Path::EMPTY] } else { turns })
}

/// The position after a legal turn or a pass. A king capture does not end the turn.
pub fn position_after(cx: &Context, position: &Position, turn: &Path) -> Position {
    let last = turn.moves().iter().fold(Branch::start(*position), |branch, &played| branch.after(cx, played));
    if turn.captures_king {
        Position { dice: Dice::NONE, ..last.position }
    } else {
        end_turn(cx, &last.position)
    }
}

fn select(stopped: &[Path]) -> Vec<Path> {
    let max = stopped.iter().map(length).max().unwrap_or(0);
    let king_captures = stopped.iter().filter(|path| path.captures_king);
    let others = stopped.iter().filter(|path| !path.captures_king && length(path) == max);
    king_captures.chain(others).copied().collect()
}

/// What *max* measures: dice, not moves.
fn length(path: &Path) -> u8 {
    path.dice_spent
}

struct Walk<'a> {
    cx: &'a Context,
    budget: &'a mut Budget,
    candidates: Vec<Move>,
    /// In walk order.
    stopped: Vec<Path>,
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
        self.budget.admit(self.cx)?;
        if !branch.position.dice.is_empty() {
            generate(self.cx, Caller::Turns, branch, &mut self.candidates);
        }
        Ok(())
    }

    /// Costs a unit, playable or not, and says which it was.
    fn examine(&mut self, branch: &Branch, candidate: Move) -> Result<bool, Halt> {
        self.budget.admit(self.cx)?;
        if !branch.can_play(candidate) {
            return Ok(false);
        }
        let next = branch.after(self.cx, candidate);
        if next.path.captures_king {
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
