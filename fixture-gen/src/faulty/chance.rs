//! The value of a position before its roll, and what it costs (section 8).

use super::Fault;
use super::board::Side;
use super::budget::{Budget, Halt};
use super::context::Context;
use super::features::material;
use super::path::Path;
use super::position::Position;
use super::rolls::roll_classes;
use super::turns::{legal_turns, position_after};

pub const WIN: i64 = 10_001;
const LOSS: i64 = -1_000_000_000;
const MAX_LEAF: i64 = 10_000;

/// A value times the [`denominator`] of its depth, which makes it an integer.
pub type Numerator = i64;

pub fn denominator(depth: u32) -> i64 {
    216_i64.pow(depth)
}

/// One term of `chance` at depth n: a roll class, and what `decide` makes of it, at depth n - 1.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub weight: u32,
    pub value: Numerator,
}

pub fn weighted_sum(terms: &[Term]) -> Numerator {
    terms.iter().map(|term| i64::from(term.weight) * term.value).sum()
}

/// The definition as it stands: no pruning, caching or merging. An exhausted budget halts it at once.
pub struct Valuer<'a> {
    pub cx: &'a Context,
    pub perspective: Side,
    pub budget: &'a mut Budget,
}

impl Valuer<'_> {
    pub fn chance(&mut self, position: &Position, depth: u32) -> Result<Numerator, Halt> {
        if depth == 0 { Ok(self.leaf(position)) } else { Ok(weighted_sum(&self.terms(position, depth)?)) }
    }

    pub fn leaf(&self, position: &Position) -> Numerator {
        let value = material(&position.board, self.perspective);
        if value.abs() > MAX_LEAF && self.cx.has(Fault::LeavesUnclamped) {
            return value;
        }
        value.clamp(-MAX_LEAF, MAX_LEAF)
    }

    /// In class order, for a depth of 1 or more. The position's own dice are ignored.
    pub fn terms(&mut self, position: &Position, depth: u32) -> Result<Vec<Term>, Halt> {
        let mut terms = Vec::new();
        for class in roll_classes(position) {
            let value = self.decide(&Position { dice: class.dice, ..*position }, depth)?;
            terms.push(Term { weight: class.weight, value });
        }
        Ok(terms)
    }

    fn decide(&mut self, rolled: &Position, depth: u32) -> Result<Numerator, Halt> {
        let turns = self.paid_turns(rolled)?;
        if turns.iter().any(|turn| turn.captures_king) {
            return Ok(self.king_capture(rolled.side) * denominator(depth - 1));
        }
        match self.best_turn(rolled, &turns, depth)? {
            Some(best) => Ok(best),
            None => self.pass(rolled, depth),
        }
    }

    /// Costs the turn-states units, except that the class with no dice is free.
    fn paid_turns(&mut self, rolled: &Position) -> Result<Vec<Path>, Halt> {
        if rolled.dice.is_empty() { Ok(Vec::new()) } else { legal_turns(self.cx, rolled, self.budget) }
    }

    fn king_capture(&self, mover: Side) -> i64 {
        if mover == self.perspective { WIN } else { LOSS }
    }

    /// It starts from no value, since the value of passing is never a bound.
    fn best_turn(
        &mut self,
        rolled: &Position,
        turns: &[Path],
        depth: u32,
    ) -> Result<Option<Numerator>, Halt> {
        let mut best = None;
        for turn in turns {
            let value = self.chance(&position_after(self.cx, rolled, turn), depth - 1)?;
            best = Some(best.map_or(value, |best| self.better(rolled.side, best, value)));
        }
        Ok(best)
    }

    fn better(&self, mover: Side, one: Numerator, other: Numerator) -> Numerator {
        if mover == self.perspective { one.max(other) } else { one.min(other) }
    }

    /// Uses up a level, and the level after it is paid for like any other.
    fn pass(&mut self, rolled: &Position, depth: u32) -> Result<Numerator, Halt> {
        self.chance(&position_after(self.cx, rolled, &Path::EMPTY), depth - 1)
    }
}
