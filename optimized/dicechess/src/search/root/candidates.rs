//! The root's candidates, searched in turn. One is dropped only if it is strictly worse than another.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicUsize};

use oracle_chance::{Cancelled, Control, Counter, Score, Window};

use super::groups::Groups;
use super::order;
use super::replay::REPLAY_UNITS;
use crate::search::eval::bounds::{UtilityBounds, denominator};
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::alpha_beta::ordered_window;
use crate::search::expectimax::context::Expectimax;
use crate::search::movegen::threats::Threats;
use crate::{Path, Position};

/// The candidates of a root, which any number of threads take in turn.
pub(crate) struct CandidateQueue {
    /// The depth of the nodes after the turn.
    pub(crate) below: u32,
    groups: Groups,
    order: Vec<usize>,
    next: AtomicUsize,
    /// The best value so far. It never exceeds the final one, so no tie with that is cut.
    alpha: AtomicI64,
}

/// A group and its exact value.
pub(crate) type Valued = (usize, i64);

impl CandidateQueue {
    pub(super) fn new<E: Evaluator + ?Sized>(
        mut groups: Groups,
        below: u32,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Result<Self, Cancelled> {
        groups.assess(control)?;
        let order = order::of(&groups, below, search, control)?;
        let (next, alpha) = (AtomicUsize::new(0), AtomicI64::new(i64::MIN));
        Ok(Self { below, groups, order, next, alpha })
    }

    /// Searches groups until there are no more or `control` is cancelled, and returns those that were
    /// valued exactly. The others that it finished are strictly worse than the best.
    pub(crate) fn drain<E: Evaluator + ?Sized>(
        &self,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Vec<Valued> {
        self.drain_within(|| self.window(), search, control)
    }

    /// [`drain`](Self::drain), with each group's window from `window`.
    pub(crate) fn drain_within<E: Evaluator + ?Sized>(
        &self,
        window: impl Fn() -> Window,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Vec<Valued> {
        let mut valued = Vec::new();
        while let Some(group) = self.take() {
            let window = window();
            if window.is_answered_by(Score::AtMost(self.ceiling(group, search.bounds)))
                && search.settings.star1
            {
                self.settle(group, None, control);
                continue;
            }
            let (position, threats) = self.node(group);
            let report = (control.charge(REPLAY_UNITS))
                .and_then(|()| search.chance_knowing(&position, Some(threats), self.below, window, control));
            match report.map(|report| report.score()) {
                Ok(Score::Incomplete) | Err(_) => break,
                Ok(score) => valued.extend(self.settle(group, score.exact(), control)),
            }
        }
        valued
    }

    /// The most that a group is worth, by its risk alone.
    fn ceiling(&self, group: usize, bounds: UtilityBounds) -> i64 {
        let (risk, otherwise) =
            (self.groups.risk(group), if self.below > 1 { bounds.win() } else { bounds.greatest_leaf() });
        (i64::from(risk) * bounds.loss() + (denominator(1) - i64::from(risk)) * otherwise)
            * denominator(self.below - 1)
    }

    /// The values that can still be the best.
    pub(crate) fn window(&self) -> Window {
        ordered_window(self.alpha.load(Relaxed), i64::MAX)
    }

    /// The next group that no thread has taken.
    pub(crate) fn take(&self) -> Option<usize> {
        self.order.get(self.next.fetch_add(1, Relaxed)).copied()
    }

    /// The position of a group, and its capturing rolls.
    pub(crate) fn node(&self, group: usize) -> (Position, Threats) {
        self.groups.node(group)
    }

    /// Notes that a group is finished, with no value if it is strictly worse than another.
    pub(crate) fn settle(
        &self,
        group: usize,
        value: Option<i64>,
        control: &mut Control<'_>,
    ) -> Option<Valued> {
        control.count(Counter::CandidatesValued, self.groups.size(group));
        self.alpha.fetch_max(value?, Relaxed);
        Some((group, value?))
    }

    /// The candidates of the groups that were valued exactly, in canonical order.
    pub(crate) fn paths(&self, valued: &[Valued]) -> Vec<(Path, i64)> {
        let mut values = vec![None; self.groups.len()];
        valued.iter().for_each(|&(group, value)| values[group] = Some(value));
        self.groups.valued(|group| values[group])
    }
}
