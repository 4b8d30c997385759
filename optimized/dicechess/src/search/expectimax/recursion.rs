//! The recursion below the root: a chance node over the roll classes, and a choice of reply in each.
//!
//! Besides what the node charges, units are charged for finding the capturing rolls and for each
//! turn visited. So a budget bounds the time that is really spent, not that of the definition.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;
use oracle_chance::{Cancelled, ChanceNode, Control, Goal, Policy, Report, Score, Window};

use super::alpha_beta::{AlphaBeta, Orient};
use super::context::{ENTRY_UNITS, Expectimax, INCOMPLETE};
use crate::search::cache::duplicates::Duplicates;
use crate::search::cache::transposition::{Role, TableKey};
use crate::search::dice_set::DiceSet;
use crate::search::error::{SearchError, validate};
use crate::search::eval::bounds::denominator;
use crate::search::eval::evaluator::Evaluator;
use crate::search::movegen::replies::QuietTurns;
use crate::search::movegen::threats::Threats;
use crate::search::searcher::Searcher;
use crate::{Color, Dice, Position, RollClass};

/// Replies are sorted and merged this many at a time, since a roll can have millions.
const BATCH: usize = 4096;

impl<E: Evaluator + ?Sized> Searcher<'_, E> {
    /// What `position` is worth to `perspective` before the side to move rolls, looking `depth` rolls
    /// ahead. Its dice are ignored.
    ///
    /// The score and `window` are numerators over 216<sup>depth</sup>. Under [`Window::FULL`] the score is
    /// exact unless `control` is cancelled.
    ///
    /// # Errors
    ///
    /// If a side has no king, `depth` is above the [limit](crate::search::UtilityBounds::max_depth) of the
    /// evaluator's bounds, or the evaluator or table is found to be inconsistent.
    pub fn chance(
        &self,
        position: &Position,
        perspective: Color,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, SearchError> {
        let bounds = self.evaluator.bounds();
        validate(position, depth, 0..=bounds.max_depth())?;
        let before = control.used();
        let mut search = Expectimax::new(self, bounds, perspective);
        let report = search.chance(&position.with_dice(Dice::NONE), depth, window, control);
        search.finish()?;
        let report = report.unwrap_or(Report::new(Score::Incomplete));
        Ok(report.with_work(control.used() - before))
    }
}

impl<E: Evaluator + ?Sized> Expectimax<'_, E> {
    /// The specification's `chance`, for a position with no dice.
    pub(crate) fn chance(
        &mut self,
        position: &Position,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, Cancelled> {
        self.chance_knowing(position, None, depth, window, control)
    }

    /// [`chance`](Self::chance) for a caller that may have the capturing rolls already.
    pub(crate) fn chance_knowing(
        &mut self,
        position: &Position,
        threats: Option<Threats>,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, Cancelled> {
        control.check()?;
        if depth == 0 {
            return Ok(Report::new(Score::Exact(self.leaf(position, control)?)));
        }
        control.charge(ENTRY_UNITS)?;
        let Some(table) = self.settings.table else {
            return self.expand(position, threats, depth, window, control);
        };
        let key = TableKey::new(position, Role::Chance(self.perspective), self.settings.evaluator);
        if let Some(report) = table.get(key, depth, window, control)? {
            return Ok(report);
        }
        let report = self.expand(position, threats, depth, window, control)?;
        table.insert(key, depth, report);
        Ok(report)
    }

    fn expand(
        &mut self,
        position: &Position,
        threats: Option<Threats>,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, Cancelled> {
        // King captures are found first, without listing turns: they move the node's bounds the furthest.
        let threats = threats.map_or_else(|| Threats::of(position, control), Ok)?;
        if depth == 1 && self.ignores_counters {
            return self.frontier(position, threats, window, control);
        }
        let classes = position.roll_classes();
        control.charge(classes.len() as u64)?;
        let weights: ArrayVec<u32, 56> = classes.iter().map(|class| class.weight()).collect();
        let node = ChanceNode::new(&weights)
            .with_star1(self.settings.star1)
            .with_star2(self.settings.star2)
            .with_entry_units(0);
        let loses = threats.weight() != 0 && position.side != self.perspective;
        let report = node.search(&mut RollPolicy::new(self, position, threats, depth), window, control);
        let report = report.unwrap_or_else(|_| {
            self.inconsistent = true;
            INCOMPLETE
        });
        Ok(report.with_loss(report.any_loss() || loses))
    }

    /// What `reply`, whose leaf value is `leaf`, would be worth to its player if the next roll could only capture a king
    /// or pass; and the rolls that do.
    fn estimate(
        &self,
        reply: &Position,
        leaf: i64,
        control: &mut Control<'_>,
    ) -> Result<(i64, Threats), Cancelled> {
        let threats = Threats::of(reply, control)?;
        let (captured, capturing) =
            (self.bounds.king_capture(reply.side, self.perspective), i64::from(threats.weight()));
        Ok((!self.goal_of(reply).orient(capturing * captured + (denominator(1) - capturing) * leaf), threats))
    }

    /// Searches `replies` to a roll of these `dice`, which come with their leaf values, the best estimate first.
    fn offer_all(
        &mut self,
        (dice, replies): (DiceSet, &[(Position, i64)]),
        depth: u32,
        best: &mut AlphaBeta,
        control: &mut Control<'_>,
    ) -> ControlFlow<Report> {
        let mut seen = Duplicates::new(replies.len(), self.ignores_counters);
        let mut order = Vec::with_capacity(replies.len());
        for (index, (reply, leaf)) in replies.iter().enumerate() {
            if seen.number(reply, index) == index {
                let Ok((estimate, threats)) = self.estimate(reply, *leaf, control) else {
                    return Break(INCOMPLETE);
                };
                order.push((!estimate, index, threats));
            }
        }
        order.sort_unstable_by_key(|&(estimate, index, _)| (estimate, index));
        order.into_iter().try_for_each(|(_, index, threats)| {
            let (reply, window) = (&replies[index].0, best.window());
            let flow = best.offer(
                self.chance_knowing(reply, Some(threats), depth, window, control).unwrap_or(INCOMPLETE),
            );
            if flow.is_break() || best.window() != window {
                self.killers[!reply.side as usize][dice.index()] = reply.board.color(!reply.side);
            }
            flow
        })
    }
}

/// The classes of one chance node: Dice Chess as its policy.
pub(crate) struct RollPolicy<'s, 'a, E: ?Sized> {
    search: &'s mut Expectimax<'a, E>,
    position: &'s Position,
    classes: &'static [RollClass],
    threats: Threats,
    /// The depth of the nodes after the turn.
    below: u32,
}

impl<'s, 'a, E: Evaluator + ?Sized> RollPolicy<'s, 'a, E> {
    /// For a node whose `depth` is one or more.
    pub(crate) fn new(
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
        let (below, dice) = (self.below, turns.dice());
        let mut best = AlphaBeta::new(self.goal(), window);
        let mut batch = Vec::new();
        let cut = self.search.leaves(turns, control, |search, reply, value, control| {
            batch.push((*reply, value));
            if batch.len() == BATCH {
                search.offer_all((dice, &batch), below, &mut best, control)?;
                batch.clear();
            }
            Continue(())
        });
        cut.or_else(|| self.search.offer_all((dice, &batch), below, &mut best, control).break_value())
            .unwrap_or_else(|| best.finish())
    }

    /// The score of one promising reply. Just above the leaves the first will do: finding the best one would
    /// already be the decision.
    fn sample(&mut self, turns: &QuietTurns, window: Window, control: &mut Control<'_>) -> Report {
        let (goal, below, mover) = (self.goal(), self.below, self.position.side);
        let killer = self.search.killers[mover as usize][turns.dice().index()];
        // The best leaf, and the reply that is most like the killer, each breaking ties by the other measure.
        let mut finalists = [((i64::MIN, i64::MIN), *self.position, 0); 2];
        let stop = self.search.leaves(turns, control, |_, reply, value, _| {
            if below == 0 {
                return Break(Report::new(Score::Exact(value)));
            }
            let likeness = -i64::from((reply.board.color(mover) ^ killer).count_ones());
            let ranks = [(goal.orient(value), likeness), (likeness, goal.orient(value))];
            for (finalist, rank) in finalists.iter_mut().zip(ranks) {
                if rank > finalist.0 {
                    *finalist = (rank, *reply, value);
                }
            }
            Continue(())
        });
        let mut score = || {
            let [(_, best, best_leaf), (_, like, like_leaf)] = &finalists;
            let (of_best, of_like) = (
                self.search.estimate(best, *best_leaf, control)?,
                self.search.estimate(like, *like_leaf, control)?,
            );
            let (reply, threats) = if of_best.0 > of_like.0 { (best, of_best.1) } else { (like, of_like.1) };
            self.search.chance_knowing(reply, Some(threats), below, window, control)
        };
        stop.unwrap_or_else(|| score().unwrap_or(INCOMPLETE))
    }
}

impl<E: Evaluator + ?Sized> Policy for RollPolicy<'_, '_, E> {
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
                let mut best = AlphaBeta::new(self.goal(), window);
                self.search
                    .leaves(&turns, control, |_, _, value, _| best.offer(Report::new(Score::Exact(value))))
                    .unwrap_or_else(|| best.finish())
            }
        }
    }
}
