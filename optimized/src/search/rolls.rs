//! Dice Chess as a policy of the chance node.

use std::ops::ControlFlow::{Break, Continue};
use std::ops::RangeInclusive;

use super::best::{Best, Orient};
use super::bounds::denominator;
use super::expectimax::{Expectimax, INCOMPLETE};
use super::replies::QuietTurns;
use super::threats::Threats;
use super::{Control, Evaluator, Goal, Policy, Report, Score, Window};
use crate::{Position, RollClass};

/// Replies are sorted and merged this many at a time, since a roll can have millions.
const BATCH: usize = 4096;

/// The classes of one chance node.
pub(super) struct Rolls<'s, 'a, E: ?Sized> {
    search: &'s mut Expectimax<'a, E>,
    position: &'s Position,
    classes: &'static [RollClass],
    threats: Threats,
    /// The depth of the nodes after the turn.
    below: u32,
}

impl<'s, 'a, E: Evaluator + ?Sized> Rolls<'s, 'a, E> {
    /// For a node whose `depth` is one or more.
    pub(super) fn new(
        search: &'s mut Expectimax<'a, E>,
        position: &'s Position,
        threats: Threats,
        depth: u32,
    ) -> Self {
        Self { search, position, classes: position.roll_classes(), threats, below: depth - 1 }
    }

    fn capture_value(&self, class: usize) -> Option<i64> {
        let value = self.search.bounds.king_capture(self.position.side, self.search.perspective);
        self.threats.include(self.classes[class].dice()).then(|| value * denominator(self.below))
    }

    /// The turns to choose from, or the report of a class that leaves no choice.
    fn turns(
        &mut self,
        class: usize,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<QuietTurns, Report> {
        if let Some(value) = self.capture_value(class) {
            return Err(Report::new(Score::Exact(value)));
        }
        let rolled = self.position.with_dice(self.classes[class].dice());
        QuietTurns::of(&rolled).ok_or_else(|| {
            self.search.chance(&rolled.end_turn(), self.below, window, control).unwrap_or(INCOMPLETE)
        })
    }

    /// Searches the most promising replies first, and equal positions once.
    fn decide_deep(&mut self, turns: &QuietTurns, window: Window, control: &mut Control<'_>) -> Report {
        let below = self.below;
        let mut best = Best::new(self.goal(), window);
        let mut batch = Vec::new();
        let cut = self.search.leaves(turns, control, |search, reply, value, control| {
            batch.push((*reply, value));
            if batch.len() == BATCH {
                search.offer_all(&batch, below, &mut best, control)?;
                batch.clear();
            }
            Continue(())
        });
        cut.or_else(|| self.search.offer_all(&batch, below, &mut best, control).break_value())
            .unwrap_or_else(|| best.finish())
    }

    /// The score of one promising reply. Above the leaves the first will do: finding the best one would
    /// already be the decision.
    fn sample(&mut self, turns: &QuietTurns, window: Window, control: &mut Control<'_>) -> Report {
        let (goal, below) = (self.goal(), self.below);
        let mut favourite: Option<(i64, Position)> = None;
        let stop = self.search.leaves(turns, control, |_, reply, value, _| {
            if below == 0 {
                return Break(Report::new(Score::Exact(value)));
            }
            if favourite.is_none_or(|(best, _)| goal.orient(value) > best) {
                favourite = Some((goal.orient(value), *reply));
            }
            Continue(())
        });
        stop.or_else(|| self.search.chance(&favourite?.1, below, window, control).ok()).unwrap_or(INCOMPLETE)
    }
}

impl<E: Evaluator + ?Sized> Policy for Rolls<'_, '_, E> {
    fn goal(&self) -> Goal {
        self.search.goal_of(self.position)
    }

    fn range(&self, class: usize) -> RangeInclusive<i64> {
        if let Some(value) = self.capture_value(class) {
            return value..=value;
        }
        // A side can capture a king further down only if it still gets to roll.
        let rolls_again = |color| self.below > u32::from(color == self.position.side);
        let (bounds, us) = (&self.search.bounds, self.search.perspective);
        let least = if rolls_again(!us) { bounds.loss() } else { bounds.least_leaf() };
        let greatest = if rolls_again(us) { bounds.win() } else { bounds.greatest_leaf() };
        least * denominator(self.below)..=greatest * denominator(self.below)
    }

    fn probe(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Option<Report> {
        let report = match self.turns(class, window, control) {
            Ok(turns) => self.sample(&turns, window, control),
            Err(forced) => return Some(forced),
        };
        // One reply says only that the mover can do at least as well.
        let score = match (self.goal(), report.score()) {
            (Goal::Maximize, Score::Exact(value) | Score::AtLeast(value)) => Score::AtLeast(value),
            (Goal::Minimize, Score::Exact(value) | Score::AtMost(value)) => Score::AtMost(value),
            (_, Score::Incomplete) => Score::Incomplete,
            _ => return None,
        };
        Some(Report::new(score).with_loss(report.any_loss()))
    }

    fn decide(&mut self, class: usize, window: Window, control: &mut Control<'_>) -> Report {
        match self.turns(class, window, control) {
            Err(forced) => forced,
            Ok(turns) if self.below > 0 => self.decide_deep(&turns, window, control),
            Ok(turns) => {
                let mut best = Best::new(self.goal(), window);
                self.search
                    .leaves(&turns, control, |_, _, value, _| best.offer(Report::new(Score::Exact(value))))
                    .unwrap_or_else(|| best.finish())
            }
        }
    }
}
