//! When a search has to stop.

use std::fmt;
use std::time::Duration;

use crate::budget::{Budget, Outcome};
use crate::clock::Clock;
use crate::stats::{Counter, Stats};

/// An optional budget, deadline and stop flag, and the tally of what was done under them.
///
/// Cancellation latches: once the budget is exhausted or the deadline has been seen to pass, the control
/// stays cancelled and its clock is not read again. With no deadline no clock is ever read.
pub struct Control<'a> {
    budget: Option<&'a mut Budget>,
    /// Counts the work when the caller gives no budget.
    unlimited: Budget,
    deadline: Option<(&'a dyn Clock, Duration)>,
    stop: Option<&'a dyn Fn() -> bool>,
    watcher: Option<&'a dyn Fn(&Control<'_>)>,
    cancelled: bool,
    stats: Stats,
}

impl<'a> Control<'a> {
    /// A control with no budget and no deadline.
    #[inline]
    pub fn new() -> Self {
        let unlimited = Budget::new(u64::MAX);
        Self {
            budget: None,
            unlimited,
            deadline: None,
            stop: None,
            watcher: None,
            cancelled: false,
            stats: Stats::default(),
        }
    }

    /// Charges all work to `budget`. One that is exhausted already cancels the control.
    #[must_use]
    pub fn with_budget(self, budget: &'a mut Budget) -> Self {
        Self { cancelled: self.cancelled || budget.is_exhausted(), budget: Some(budget), ..self }
    }

    /// Cancels at the first check at which `clock` reads `deadline` or later.
    #[must_use]
    pub fn with_deadline(self, clock: &'a dyn Clock, deadline: Duration) -> Self {
        Self { deadline: Some((clock, deadline)), ..self }
    }

    /// Sets the deadline `timeout` from now, or at [`Duration::MAX`] if that is sooner. Reads `clock` once.
    #[must_use]
    pub fn with_timeout(self, clock: &'a dyn Clock, timeout: Duration) -> Self {
        self.with_deadline(clock, clock.now().saturating_add(timeout))
    }

    /// Cancels at the first check at which `stop` is true. It may read a flag that another thread sets.
    #[must_use]
    pub fn with_stop(self, stop: &'a dyn Fn() -> bool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    /// Shows this control to `watcher` at each check, so that it can report progress.
    #[must_use]
    pub fn with_watcher(self, watcher: &'a dyn Fn(&Control<'_>)) -> Self {
        Self { watcher: Some(watcher), ..self }
    }

    /// Whether cancellation has latched. This does not read the clock; [`check`](Self::check) does.
    #[inline]
    pub const fn is_cancelled(&self) -> bool {
        self.cancelled
    }

    /// The units used: the budget's own count, or without one the units that it would have been charged.
    #[inline]
    pub fn used(&self) -> u64 {
        self.budget.as_deref().unwrap_or(&self.unlimited).used()
    }

    /// The statistics of everything that has run under this control.
    pub const fn stats(&self) -> Stats {
        self.stats
    }

    /// Adds `amount` to one of the statistics. A [`ChanceNode`](crate::ChanceNode) counts itself, its cuts
    /// and its re-searches; the rest are for the search around it.
    #[inline]
    pub fn count(&mut self, counter: Counter, amount: u64) {
        self.stats.add(counter, amount);
    }

    /// Adds the statistics of another control, such as that of a worker thread.
    pub fn add_stats(&mut self, stats: Stats) {
        self.stats = self.stats.combine(stats, u64::wrapping_add);
    }

    /// Asks whether work may go on, reading the clock once if there is a deadline.
    ///
    /// # Errors
    ///
    /// If the control is cancelled, the deadline has passed or the stop flag is set.
    #[inline]
    pub fn check(&mut self) -> Result<(), Cancelled> {
        if let Some(watcher) = self.watcher {
            watcher(self);
        }
        self.cancelled = self.cancelled
            || self.deadline.is_some_and(|(clock, end)| clock.now() >= end)
            || self.stop.is_some_and(|stop| stop());
        self.latched()
    }

    /// Spends `units` of work. This does not read the clock.
    ///
    /// # Errors
    ///
    /// If the control is cancelled, or the budget has fewer units left, which cancels it.
    #[inline]
    pub fn charge(&mut self, units: u64) -> Result<(), Cancelled> {
        self.spend(|budget| budget.charge(units))
    }

    /// Checks the control, then runs `query` on its budget.
    ///
    /// ```
    /// # use oracle_chance::Control;
    /// let mut control = Control::new();
    /// let answer = control.query(|budget| budget.charge(7).map(|()| "done"));
    /// assert_eq!((answer, control.used()), (Ok("done"), 7));
    /// ```
    ///
    /// # Errors
    ///
    /// If the check fails, or the query is incomplete or exhausts the budget, which cancels the control.
    pub fn query<T>(&mut self, query: impl FnOnce(&mut Budget) -> Outcome<T>) -> Result<T, Cancelled> {
        self.check()?;
        self.spend(query)
    }

    #[inline]
    pub(crate) fn latched(&self) -> Result<(), Cancelled> {
        if self.cancelled { Err(Cancelled) } else { Ok(()) }
    }

    #[inline]
    fn spend<T>(&mut self, query: impl FnOnce(&mut Budget) -> Outcome<T>) -> Result<T, Cancelled> {
        self.latched()?;
        let budget = self.budget.as_deref_mut().unwrap_or(&mut self.unlimited);
        let answer = query(budget).complete().filter(|_| !budget.is_exhausted());
        self.cancelled = answer.is_none();
        answer.ok_or(Cancelled)
    }
}

impl Default for Control<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Control<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Control")
            .field("budget", &self.budget)
            .field("deadline", &self.deadline.map(|(_, deadline)| deadline))
            .field("cancelled", &self.cancelled)
            .finish_non_exhaustive()
    }
}

/// A [`Control`] ran out of budget or time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cancelled;

impl fmt::Display for Cancelled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the search ran out of budget or time")
    }
}

impl std::error::Error for Cancelled {}
