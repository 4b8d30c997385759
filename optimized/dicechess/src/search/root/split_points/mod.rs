//! Shortcut: threads share the roll classes of a candidate, and take up the next only when none is left.
//!
//! A few candidates take most of a search, and each is cut by the values of those before it. A thread to a
//! candidate would search with stale bounds and leave the others idle at the end.
//!
//! Each candidate is the chance node of `oracle_chance` with its steps handed out as tasks. A task's window
//! stays sound while other threads work, since their reports only narrow the other classes and raise the
//! root's best value: what would have cut the node when the task began still cuts it. No thread waits for
//! another's result, and none holds the lock while it searches.

#[cfg(test)]
mod tests;

use std::sync::{Mutex, MutexGuard, PoisonError};

use arrayvec::ArrayVec;
use oracle_chance::{Control, Counter, Goal, NodeBounds, Policy, Score, Window};

use super::candidates::{CandidateQueue, Valued};
use super::replay::REPLAY_UNITS;
use crate::search::error::SearchError;
use crate::search::eval::evaluator::Evaluator;
use crate::search::expectimax::context::{ENTRY_UNITS, Expectimax};
use crate::search::expectimax::recursion::RollPolicy;

/// The candidates that have been begun and not settled, oldest first.
pub(crate) struct SplitPoints<'q> {
    queue: &'q CandidateQueue,
    open: Mutex<Vec<SplitPoint>>,
}

/// A candidate whose classes are being handed out.
struct SplitPoint {
    group: usize,
    bounds: NodeBounds,
    classes: usize,
    /// The first class that has been handed out for neither a probe nor a decision.
    next_probe: usize,
    next_decision: usize,
}

#[derive(Clone, Copy)]
struct Task {
    group: usize,
    class: usize,
    window: Window,
    is_probe: bool,
}

impl SplitPoint {
    fn next_task(&mut self, root: Window, star1: bool, star2: bool) -> Option<Task> {
        // A probe may have settled a class: a king capture, or a pass.
        while self.next_decision < self.classes && self.bounds.is_answered(self.next_decision) {
            self.next_decision += 1;
        }
        // The opponent rolls next.
        let is_probe =
            star2 && self.next_probe < self.classes && self.bounds.is_worth_probing(Goal::Minimize, root);
        let next = if is_probe { &mut self.next_probe } else { &mut self.next_decision };
        let class = *next;
        if class == self.classes {
            return None;
        }
        *next += 1;
        self.next_probe = self.next_probe.max(self.next_decision);
        let window = if is_probe || star1 { self.bounds.window_of(class, root) } else { Window::FULL };
        Some(Task { group: self.group, class, window, is_probe })
    }
}

impl<'q> SplitPoints<'q> {
    pub(crate) fn new(queue: &'q CandidateQueue) -> Self {
        Self { queue, open: Mutex::default() }
    }

    /// [`CandidateQueue::drain`] for one of several threads, whose `control` is never cancelled.
    pub(crate) fn drain<E: Evaluator + ?Sized>(
        &self,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Result<Vec<Valued>, SearchError> {
        let mut valued = Vec::new();
        while let Some(task) = self.take(search, control)? {
            valued.extend(self.perform(task, search, control)?);
        }
        Ok(valued)
    }

    /// A task of the oldest candidate that has one, beginning new candidates as needed.
    fn take<E: Evaluator + ?Sized>(
        &self,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Result<Option<Task>, SearchError> {
        let (star1, star2) = (search.settings.star1, search.settings.star2);
        let mut open = self.lock();
        loop {
            let window = self.queue.window();
            if let Some(task) =
                open.iter_mut().find_map(|candidate| candidate.next_task(window, star1, star2))
            {
                return Ok(Some(task));
            }
            let Some(group) = self.queue.take() else { return Ok(None) };
            let (position, threats) = self.queue.node(group);
            let weights: ArrayVec<u32, 56> =
                position.roll_classes().iter().map(|class| class.weight()).collect();
            let bounds =
                NodeBounds::new(&weights, &RollPolicy::new(search, &position, threats, self.queue.below))
                    .map_err(|_| SearchError::Inconsistent)?;
            let _ = control.charge(REPLAY_UNITS + ENTRY_UNITS + weights.len() as u64);
            control.count(Counter::ChanceNodes, 1);
            if star1 && bounds.cut(window).is_some() {
                control.count(Counter::Star1Cuts, 1);
                self.queue.settle(group, None, control);
            } else {
                open.push(SplitPoint {
                    group,
                    bounds,
                    classes: weights.len(),
                    next_probe: 0,
                    next_decision: 0,
                });
            }
        }
    }

    /// Searches for a task, and settles its candidate if that is then cut or valued.
    fn perform<E: Evaluator + ?Sized>(
        &self,
        task: Task,
        search: &mut Expectimax<'_, E>,
        control: &mut Control<'_>,
    ) -> Result<Option<Valued>, SearchError> {
        let (position, threats) = self.queue.node(task.group);
        let mut rolls = RollPolicy::new(search, &position, threats, self.queue.below);
        let report = if task.is_probe {
            rolls.probe(task.class, task.window, control)
        } else {
            Some(rolls.decide(task.class, task.window, control))
        };
        let Some(report) = report else { return Ok(None) };
        // Nothing cancels a worker, so only a fault leaves its report incomplete.
        if report.score() == Score::Incomplete {
            return Err(SearchError::Inconsistent);
        }

        let mut open = self.lock();
        // Another thread may have cut the candidate meanwhile.
        let Some(index) = open.iter().position(|candidate| candidate.group == task.group) else {
            return Ok(None);
        };
        let bounds = &mut open[index].bounds;
        bounds.narrow(task.class, report).map_err(|_| SearchError::Inconsistent)?;
        let value = bounds.value();
        if (task.is_probe || search.settings.star1) && bounds.cut(self.queue.window()).is_some() {
            control.count(if task.is_probe { Counter::Star2Cuts } else { Counter::Star1Cuts }, 1);
        } else if value.is_none() {
            return Ok(None);
        }
        open.remove(index);
        Ok(self.queue.settle(task.group, value, control))
    }

    /// A panic on another thread reaches the caller through rayon.
    fn lock(&self) -> MutexGuard<'_, Vec<SplitPoint>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
