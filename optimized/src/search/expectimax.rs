//! The recursion below the root.
//!
//! Besides what the node charges, units are charged for finding the capturing rolls and for each
//! turn visited. So a budget bounds the time that is really spent, not that of the definition.

use std::ops::ControlFlow::{self, Break};

use arrayvec::ArrayVec;

use super::best::{Best, Orient};
use super::bounds::denominator;
use super::evaluator::Token;
use super::gains::Hints;
use super::merge::Seen;
use super::replies::QuietTurns;
use super::rolls::Rolls;
use super::threats::Threats;
use super::{
    Cancelled, ChanceNode, Control, Counter, EvalCache, Evaluator, Goal, Report, Role, Score, SearchError,
    Searcher, TableKey, UtilityBounds, Window,
};
use crate::{Color, Position};

/// What entering a chance node costs. It is charged before the table is read.
pub(super) const ENTRY_UNITS: u64 = 2;

/// What reaching and evaluating a position costs.
pub(super) const LEAF_UNITS: u64 = 2;

pub(super) const INCOMPLETE: Report = Report::new(Score::Incomplete);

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
        let node = ChanceNode::new(&weights)
            .with_star1(self.settings.star1)
            .with_star2(self.settings.star2)
            .with_entry_units(0);
        let loses = threats.weight() != 0 && position.side != self.perspective;
        let report = node.search(&mut Rolls::new(self, position, threats, depth), window, control);
        let report = report.unwrap_or_else(|_| {
            self.inconsistent = true;
            INCOMPLETE
        });
        Ok(report.with_loss(report.any_loss() || loses))
    }

    #[inline(always)]
    pub(super) fn leaf(&mut self, position: &Position, control: &mut Control<'_>) -> Result<i64, Cancelled> {
        if let Some(cache) = &mut self.cache {
            return cache.evaluate(position, self.perspective, control);
        }
        control.count(Counter::Leaves, 1);
        Ok(self.bounds.clamp(self.settings.evaluator.evaluate(position, self.perspective)))
    }

    /// Visits each turn's position with its leaf value, until `visitor` breaks or the control is cancelled.
    #[inline]
    pub(super) fn leaves(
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
    pub(super) fn offer_all(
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
