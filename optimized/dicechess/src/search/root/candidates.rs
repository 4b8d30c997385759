//! Shortcut: the root's candidates that risk the king least are searched first.
//!
//! Losing the king outweighs any leaf, so the best candidate is nearly always among those that leave the
//! fewest capturing rolls. Once one of them is valued, the rest are cut by their capturing rolls alone.
//! The order changes no result: a candidate is dropped only if it is strictly worse than another.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI64, AtomicUsize};

use oracle_chance::{Cancelled, Control, Counter, Score, Window};

use super::candidate::REPLAY_UNITS;
use super::groups::Groups;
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
    /// Among equal risks, `candidates` keep their order unless a cheap look ahead finds a better one.
    pub(crate) fn new<E: Evaluator + ?Sized>(
        position: &Position,
        candidates: impl ExactSizeIterator<Item = Path>,
        below: u32,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Result<Self, Cancelled> {
        let groups = Groups::new(position, candidates, search.ignores_counters, control)?;
        let mut keys: Vec<_> =
            (0..groups.len()).map(|group| (groups.risk(group), Reverse(0), group)).collect();
        if below > 1 && search.prices.is_some() {
            let least_risk = keys.iter().map(|&(risk, ..)| risk).min();
            for (_, promise, index) in keys.iter_mut().filter(|key| Some(key.0) == least_risk) {
                let (after, threats) = groups.node(*index);
                let report = search.chance_knowing(&after, Some(threats), 1, Window::FULL, control)?;
                // Under the full window a last roll is exact, or cancelled above.
                *promise = Reverse(report.score().exact().unwrap_or(i64::MIN));
            }
        }
        keys.sort_unstable();
        let order = keys.into_iter().map(|(.., index)| index).collect();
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
            let (position, threats) = self.node(group);
            let window = window();
            let report = (control.charge(REPLAY_UNITS))
                .and_then(|()| search.chance_knowing(&position, Some(threats), self.below, window, control));
            match report.map(|report| report.score()) {
                Ok(Score::Incomplete) | Err(_) => break,
                Ok(score) => valued.extend(self.settle(group, score.exact(), control)),
            }
        }
        valued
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

    /// The exact value, if there is one, of each candidate in the order given.
    pub(crate) fn values(&self, valued: &[Valued]) -> impl Iterator<Item = Option<i64>> {
        let mut values = vec![None; self.groups.len()];
        valued.iter().for_each(|&(group, value)| values[group] = Some(value));
        self.groups.of_candidate.iter().map(move |&group| values[group])
    }
}
