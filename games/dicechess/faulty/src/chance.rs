//! The value of a position before its roll, and what it costs (section 8).

use crate::Fault;
use crate::board::Side;
use crate::budget::{Budget, Halt};
use crate::captures::king_capture_path;
use crate::context::Context;
use crate::features::material;
use crate::path::Path;
use crate::position::Position;
use crate::rolls::{Roll, roll_classes};
use crate::turns::{legal_turns, position_after};

pub const WIN: i64 = 10_001;
const LOSS: i64 = -1_000_000_000;
const MAX_LEAF: i64 = 10_000;

/// A value times the [`denominator`] of its depth, which makes it an integer.
pub type Numerator = i64;

pub fn denominator(depth: u32) -> i64 {
    216_i64.pow(depth)
}

/// Whether two different values are taken for equal, which only a fault does.
pub fn ties_as_floats(cx: &Context, one: Numerator, other: Numerator) -> bool {
    one != other && one as f32 == other as f32 && cx.has(Fault::SearchComparesFloats)
}

/// One term of `chance` at depth n: a roll class, and what `decide` makes of it, at depth n - 1.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub weight: u32,
    pub value: Numerator,
    pub is_pass: bool,
}

/// A class that must pass keeps its weight like any other.
pub fn weighted_sum(cx: &Context, terms: &[Term]) -> Numerator {
    let weighted = |term: &Term| i64::from(term.weight) * term.value;
    let moving = || terms.iter().filter(|term| !term.is_pass);
    let (sum, moving_sum): (i64, i64) = (terms.iter().map(weighted).sum(), moving().map(weighted).sum());
    let moving_weight: i64 = moving().map(|term| i64::from(term.weight)).sum();
    let renormalised = (216 * moving_sum).checked_div(moving_weight).unwrap_or(sum);
    cx.unless(
        Fault::PassWeightDropped,
        cx.unless(Fault::PassWeightRenormalised, sum, renormalised),
        moving_sum,
    )
}

/// The definition as it stands: no pruning, caching or merging. An exhausted budget halts it at once.
pub struct Valuer<'a> {
    pub cx: &'a Context,
    pub perspective: Side,
    pub budget: &'a mut Budget,
}

impl Valuer<'_> {
    pub fn chance(&mut self, position: &Position, depth: u32) -> Result<Numerator, Halt> {
        if depth == 0 {
            Ok(self.leaf(position))
        } else {
            Ok(weighted_sum(self.cx, &self.terms(position, depth)?))
        }
    }

    pub fn leaf(&self, position: &Position) -> Numerator {
        let value = material(self.cx, &position.board, self.perspective);
        if value.abs() > MAX_LEAF && self.cx.has(Fault::LeavesUnclamped) {
            return value;
        }
        value.clamp(-MAX_LEAF, MAX_LEAF)
    }

    /// In class order, for a depth of 1 or more. The position's own dice are ignored.
    pub fn terms(&mut self, position: &Position, depth: u32) -> Result<Vec<Term>, Halt> {
        roll_classes(self.cx, position).iter().map(|class| self.decide(class, position, depth)).collect()
    }

    pub fn decide(&mut self, class: &Roll, position: &Position, depth: u32) -> Result<Term, Halt> {
        self.cx.at_level(depth.into(), || self.term(class, position, depth))
    }

    fn term(&mut self, class: &Roll, position: &Position, depth: u32) -> Result<Term, Halt> {
        let rolled = &Position { dice: class.dice, ..*position };
        let turns = self.cx.in_chance(|| self.paid_turns(rolled))?;
        let best = if turns.iter().any(|turn| turn.captures_king) {
            Some(self.king_capture(rolled.side) * denominator(depth - 1))
        } else {
            self.best_turn(rolled, &turns, depth)?
        };
        let value = best.map_or_else(|| self.pass(rolled, depth), Ok)?;
        Ok(Term { weight: class.weight, value, is_pass: best.is_none() })
    }

    /// Costs the turn-states units, even with a king capture, except that the class with no dice is free.
    fn paid_turns(&mut self, rolled: &Position) -> Result<Vec<Path>, Halt> {
        if rolled.dice.is_empty() && !self.budget.miscounts(self.cx, Fault::EmptyClassCharged) {
            return Ok(Vec::new());
        }
        if self.budget.miscounts(self.cx, Fault::ChanceCaptureFree)
            && let Some(capture) = king_capture_path(self.cx, rolled, &mut Budget::new(None))?
        {
            return Ok(vec![capture]);
        }
        legal_turns(self.cx, rolled, self.budget)
    }

    fn king_capture(&self, mover: Side) -> i64 {
        if mover == self.perspective {
            self.cx.unless(Fault::WinEqualsBestLeaf, WIN, MAX_LEAF)
        } else {
            self.cx.unless(Fault::LossMirrorsWin, LOSS, -WIN)
        }
    }

    /// It starts from no value, since the value of passing is never a bound.
    fn best_turn(
        &mut self,
        rolled: &Position,
        turns: &[Path],
        depth: u32,
    ) -> Result<Option<Numerator>, Halt> {
        let mut best = None;
        // At depth 1 no turn is worse than passing, since a mover cannot lose material.
        if depth > 1 && !turns.is_empty() && self.cx.has(Fault::PassIsBound) {
            let mut unpaid =
                Valuer { cx: self.cx, perspective: self.perspective, budget: &mut Budget::new(None) };
            best = Some(unpaid.pass(rolled, depth)?);
        }
        for turn in turns {
            let value = self.chance(&position_after(self.cx, rolled, turn), depth - 1)?;
            best = Some(best.map_or(value, |best| self.better(rolled.side, best, value)));
        }
        Ok(best)
    }

    fn better(&self, mover: Side, one: Numerator, other: Numerator) -> Numerator {
        if ties_as_floats(self.cx, one, other) {
            return one;
        }
        if mover == self.perspective { one.max(other) } else { one.min(other) }
    }

    /// Uses up a level, and the level after it is paid for like any other.
    fn pass(&mut self, rolled: &Position, depth: u32) -> Result<Numerator, Halt> {
        self.chance(&position_after(self.cx, rolled, &Path::EMPTY), depth - 1)
    }
}
