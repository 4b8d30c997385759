//! Hands cases to workers and settles their results in order, so that any number of workers find the same.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};

use anyhow::{Error, anyhow};

use super::findings::Findings;
use super::subject::{Examined, Failure};
use crate::port::{MOST_STRIKES, Symptom};

/// How far workers may run ahead of one that is busy shrinking. It bounds memory.
const WINDOW: u64 = 1024;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub passed: u64,
    pub failed: u64,
    pub skipped: u64,
    pub stopped_for: Option<&'static str>,
}

pub struct Ledger {
    state: Mutex<State>,
    advanced: Condvar,
}

struct State {
    taken: u64,
    settled: u64,
    /// Results that wait for an earlier one, by place, each with its case's number.
    waiting: BTreeMap<u64, (u64, Examined)>,
    tally: Tally,
    findings: Findings,
    most_failures: u64,
    strikes: usize,
    /// Timeouts are so costly that a case that passes does not clear their strikes.
    lasting_strikes: usize,
    error: Option<Error>,
}

impl Ledger {
    pub fn new(findings: Findings, most_failures: u64) -> Ledger {
        let state = State {
            taken: 0,
            settled: 0,
            waiting: BTreeMap::new(),
            tally: Tally::default(),
            findings,
            most_failures,
            lasting_strikes: 0,
            strikes: 0,
            error: None,
        };
        Ledger { state: Mutex::new(state), advanced: Condvar::new() }
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("no worker panics")
    }

    /// The next place to work on, unless the campaign is over.
    pub fn take(&self, is_over: impl Fn() -> bool) -> Option<u64> {
        let must_wait =
            |state: &mut State| state.tally.stopped_for.is_none() && state.taken >= state.settled + WINDOW;
        let mut state = self.advanced.wait_while(self.lock(), must_wait).expect("no worker panics");
        (state.tally.stopped_for.is_none() && !is_over()).then(|| {
            state.taken += 1;
            state.taken - 1
        })
    }

    pub fn settle(&self, place: u64, number: u64, examined: Examined) {
        let state = &mut *self.lock();
        let was_full = state.taken >= state.settled + WINDOW;
        state.waiting.insert(place, (number, examined));
        while let Some((number, examined)) = state.waiting.remove(&state.settled) {
            state.settled += 1;
            if state.tally.stopped_for.is_none() {
                state.record(number, examined);
            }
        }
        if was_full || state.tally.stopped_for.is_some() {
            self.advanced.notify_all();
        }
    }

    pub fn tally(&self) -> Tally {
        self.lock().tally
    }

    pub fn close(self) -> (Tally, Findings, Option<Error>) {
        let state = self.state.into_inner().expect("no worker panics");
        (state.tally, state.findings, state.error)
    }
}

impl State {
    fn record(&mut self, number: u64, examined: Examined) {
        match examined {
            Examined::Interrupted => {}
            Examined::Panicked => {
                self.error = Some(anyhow!("case {number} made this program panic, which is a bug of ours"));
                self.tally.stopped_for = Some("a panic");
            }
            Examined::Skipped => self.tally.skipped += 1,
            Examined::Passed => {
                self.tally.passed += 1;
                self.strikes = 0;
            }
            Examined::Failed(failure) => self.record_failure(number, *failure),
        }
    }

    fn record_failure(&mut self, number: u64, failure: Failure) {
        self.tally.failed += 1;
        self.strikes = failure.symptom.map_or(0, |symptom| self.strikes + symptom.strikes());
        self.lasting_strikes +=
            failure.symptom.filter(|symptom| symptom.costs_a_timeout()).map_or(0, Symptom::strikes);
        self.error = self.findings.add(number, failure).err().map(Error::from);
        self.tally.stopped_for = if self.error.is_some() {
            Some("a finding could not be written")
        } else if self.strikes.max(self.lasting_strikes) >= MOST_STRIKES {
            Some("the port keeps breaking down")
        } else {
            (self.tally.failed >= self.most_failures).then_some("--max-failures was reached")
        };
    }
}
