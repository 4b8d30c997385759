//! Sharing jobs among rayon's threads under one control.
//!
//! A control cannot leave its thread. So the other threads add their units to a counter, and the caller's,
//! which takes jobs too, passes them on and raises a flag when the control is cancelled. Every unit is
//! charged in the end, so whether a budget suffices does not depend on the timing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use crate::meter::{Limit, Stopped};
use crate::search::ledger::Ledger;

/// How often the caller's thread looks at the control once it has no job left.
const POLL: Duration = Duration::from_millis(1);

/// Each thread has one ledger for all its jobs.
type Job<'a> = dyn Fn(usize, &mut Option<Ledger>, &mut dyn Limit) -> Result<i64, Stopped> + Sync + 'a;

#[derive(Default)]
struct Shared {
    next: AtomicUsize,
    units: AtomicU64,
    stopped: AtomicBool,
}

impl Limit for &Shared {
    fn report(&mut self, units: u64) -> Result<(), Stopped> {
        self.units.fetch_add(units, Relaxed);
        if self.stopped.load(Relaxed) { Err(Stopped) } else { Ok(()) }
    }
}

struct Caller<'a> {
    shared: &'a Shared,
    limit: &'a mut dyn Limit,
}

impl Limit for Caller<'_> {
    fn report(&mut self, units: u64) -> Result<(), Stopped> {
        self.limit.report(units + self.shared.units.swap(0, Relaxed))
    }
}

/// However the caller's thread leaves, by an evaluator's panic too, the others stop.
impl Drop for Caller<'_> {
    fn drop(&mut self) {
        self.shared.stopped.store(true, Relaxed);
    }
}

/// The results of `job` for each index below `count`.
pub(super) fn share(count: usize, limit: &mut dyn Limit, job: &Job<'_>) -> Result<Vec<i64>, Stopped> {
    let shared = &Shared::default();
    let take = || Some(shared.next.fetch_add(1, Relaxed)).filter(|&index| index < count);
    rayon::in_place_scope(|scope| {
        let mut caller = Caller { shared, limit };
        let (sender, receiver) = mpsc::channel();
        for sender in std::iter::repeat_n(sender, rayon::current_num_threads().min(count).saturating_sub(1)) {
            scope.spawn(move |_| {
                let mut ledger = None;
                while let Some(index) = take()
                    && let Ok(result) = job(index, &mut ledger, &mut { shared })
                    && sender.send((index, result)).is_ok()
                {}
            });
        }
        let (mut results, mut missing, mut ledger) = (vec![0; count], count, None);
        while missing > 0 {
            // It waits only for jobs that a running thread has taken, so a busy pool cannot hold it here.
            let (index, result) = match take() {
                Some(index) => (index, job(index, &mut ledger, &mut caller)?),
                None => match receiver.recv_timeout(POLL) {
                    Ok(done) => done,
                    Err(RecvTimeoutError::Timeout) => {
                        caller.report(0)?;
                        continue;
                    }
                    Err(RecvTimeoutError::Disconnected) => return Err(Stopped),
                },
            };
            results[index] = result;
            missing -= 1;
            caller.limit.count_candidate();
        }
        caller.report(0).map(|()| results)
    })
}
