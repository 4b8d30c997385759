//! Dice Chess as a policy of the chance node: the recursion below the root.
//!
//! Besides what the node charges, units are charged for finding the capturing rolls and for each
//! turn visited. So a budget bounds the time that is really spent, not that of the definition.

use std::ops::ControlFlow::{self, Break, Continue};
use std::ops::RangeInclusive;

use arrayvec::ArrayVec;

use super::best::Best;
use super::bounds::denominator;
use super::chance::ENTRY_UNITS;
use super::evaluator::Token;
use super::gains::Hints;
use super::merge::Seen;
use super::replies::QuietTurns;
use super::threats::Threats;
use super::{
    Cancelled, ChanceNode, Control, EvalCache, Evaluator, Goal, Policy, Report, Role, Score, SearchError,
    Searcher, TableKey, UtilityBounds, Window,
};
use crate::{Color, Position, RollClass};

/// Replies are sorted and merged this many at a time, since a roll can have millions.
const BATCH: usize = 4096;

/// What reaching and evaluating a position costs.
pub(super) const LEAF_UNITS: u64 = 2;

const INCOMPLETE: Report = Report::new(Score::Incomplete);

/// The state of one call on one thread.
pub(super) struct Expectimax<'a, E: ?Sized> {
    pub(super) settings: Searcher<'a, E>,
    pub(super) bounds: UtilityBounds,
    pub(super) perspective: Color,
    pub(super) ignores_counters: bool,
    /// Whether leaves can be valued by their gains. A caller who asks for a cache gets one instead.
    pub(super) is_material: bool,
    /// From the last walk of gains that was finished.
    pub(super) hints: Hints,
    cache: Option<EvalCache<'a, E>>,
    /// A fault unwinds the search as incomplete, and `finish` tells the two apart.
    inconsistent: bool,
}

impl<'a, E: Evaluator + ?Sized> Expectimax<'a, E> {
    pub(super) fn new(settings: &Searcher<'a, E>, bounds: UtilityBounds, perspective: Color) -> Self {
        let cache =
            (settings.eval_cache > 0).then(|| EvalCache::new(settings.evaluator, settings.eval_cache));
        let ignores_counters = settings.evaluator.ignores_counters();
        let is_material = cache.is_none() && settings.evaluator.is_material(Token(()));
        Self {
            settings: *settings,
            bounds,
            perspective,
            ignores_counters,
            is_material,
            hints: Hints::default(),
            cache,
            inconsistent: false,
        }
    }

    pub(super) fn finish(self) -> Result<(), SearchError> {
        if self.inconsistent { Err(SearchError::Inconsistent) } else { Ok(()) }
    }

    pub(super) fn goal_of(&self, position: &Position) -> Goal {
        if position.side == self.perspective { Goal::Maximize } else { Goal::Minimize }
    }

    /// The specification's `chance`, for a position with no dice.
    pub(super) fn chance(
        &mut self,
        position: &Position,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Report, Cancelled> {
        self.chance_knowing(position, None, depth, window, control)
    }

    /// [`chance`](Self::chance) for a caller that may have the capturing rolls already.
    pub(super) fn chance_knowing(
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
            return self.last_roll(position, threats, window, control);
        }
        let classes = position.roll_classes();
        control.charge(classes.len() as u64)?;
        let weights: ArrayVec<u32, 56> = classes.iter().map(|class| class.weight()).collect();
        let node = ChanceNode::new(&weights).with_star1(self.settings.star1).with_star2(self.settings.star2);
        let loses = threats.weight() != 0 && position.side != self.perspective;
        let mut policy = Rolls { search: self, position, classes, threats, below: depth - 1 };
        let report = node.search_charging(0, &mut policy, window, control).unwrap_or_else(|_| {
            self.inconsistent = true;
            INCOMPLETE
        });
        Ok(report.with_loss(report.any_loss || loses))
    }

    /// What one class adds to the value of a chance node, unless the search is incomplete.
    #[cfg(feature = "rayon")]
    pub(super) fn term(
        &mut self,
        position: &Position,
        threats: Threats,
        class: usize,
        depth: u32,
        control: &mut Control<'_>,
    ) -> Option<i64> {
        let classes = position.roll_classes();
        let mut policy = Rolls { search: self, position, classes, threats, below: depth - 1 };
        Some(i64::from(classes[class].weight()) * policy.decide(class, Window::FULL, control).score.exact()?)
    }

    #[inline(always)]
    pub(super) fn leaf(&mut self, position: &Position, control: &mut Control<'_>) -> Result<i64, Cancelled> {
        if let Some(cache) = &mut self.cache {
            return cache.evaluate(position, self.perspective, control);
        }
        control.stats.leaves += 1;
        Ok(self.bounds.clamp(self.settings.evaluator.evaluate(position, self.perspective)))
    }

    /// Visits each turn's position with its leaf value, until `visitor` breaks or the control is cancelled.
    #[inline]
    fn leaves(
        &mut self,
        turns: &QuietTurns,
        control: &mut Control<'_>,
        mut visitor: impl FnMut(&mut Self, &Position, i64, &mut Control<'_>) -> ControlFlow<Report>,
    ) -> Option<Report> {
        turns.positions(self.ignores_counters, |position| {
            match control.charge(LEAF_UNITS).and_then(|()| self.leaf(position, control)) {
                Ok(value) => visitor(self, position, value, control),
                Err(_) => Break(INCOMPLETE),
            }
        })
    }

    /// Searches `replies`, which come with their leaf values, in the order of what they would be worth if
    /// the next roll could only capture a king or pass.
    fn offer_all(
        &mut self,
        replies: &[(Position, i64)],
        depth: u32,
        best: &mut Best,
        control: &mut Control<'_>,
    ) -> ControlFlow<Report> {
        let mut seen = Seen::new(replies.len(), self.ignores_counters);
        let mut order = Vec::with_capacity(replies.len());
        for (index, (reply, leaf)) in replies.iter().enumerate() {
            if seen.number(reply, index) == index {
                let Ok(threats) = Threats::of(reply, control) else { return Break(INCOMPLETE) };
                let captured = self.bounds.king_capture(reply.side, self.perspective);
                let capturing = i64::from(threats.weight());
                let estimate = capturing * captured + (denominator(1) - capturing) * leaf;
                // The goal is that of the side that moves next, whose worst comes first.
                order.push((self.goal_of(reply).orient(estimate), index, threats));
            }
        }
        order.sort_unstable_by_key(|&(estimate, index, _)| (estimate, index));
        order.into_iter().try_for_each(|(_, index, threats)| {
            let report = self.chance_knowing(&replies[index].0, Some(threats), depth, best.window(), control);
            best.offer(report.unwrap_or(INCOMPLETE))
        })
    }
}

/// The classes of one chance node.
struct Rolls<'s, 'a, E: ?Sized> {
    search: &'s mut Expectimax<'a, E>,
    position: &'s Position,
    classes: &'static [RollClass],
    threats: Threats,
    /// The depth of the nodes after the turn.
    below: u32,
}

impl<E: Evaluator + ?Sized> Rolls<'_, '_, E> {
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
        let score = match (self.goal(), report.score) {
            (Goal::Maximize, Score::Exact(value) | Score::AtLeast(value)) => Score::AtLeast(value),
            (Goal::Minimize, Score::Exact(value) | Score::AtMost(value)) => Score::AtMost(value),
            (_, Score::Incomplete) => Score::Incomplete,
            _ => return None,
        };
        Some(Report { score, ..report })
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
