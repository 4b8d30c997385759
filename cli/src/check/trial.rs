//! Putting cases to copies of a port. The verdicts are those that one copy would get, case after case.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use anyhow::{Result, ensure};
use dicechess_fixture_gen::questions::with_budget;
use dicechess_protocol::{Answer, Case, Hello, Skip, compare};
use serde_json::Value;

use super::known::KnownFailures;
use crate::interrupt;
use crate::port::{Breakdown, Connection, Launcher, MOST_STRIKES};
use crate::terminal::progress_bar;

pub enum Verdict {
    Passed,
    Wrong {
        answer: Value,
        /// The answer under a large budget, if the port ran out of the case's own too soon.
        recount: Option<Value>,
    },
    Broke(Breakdown),
    Skipped(Skip),
    NotRun,
}

impl Verdict {
    pub fn is_failure(&self) -> bool {
        matches!(self, Verdict::Wrong { .. } | Verdict::Broke(_))
    }
}

pub struct Plan<'a> {
    pub cases: &'a [&'a Case],
    pub known: &'a KnownFailures,
    pub fail_fast: bool,
}

pub struct Trial {
    pub hello: Hello,
    /// One for each case.
    pub verdicts: Vec<Verdict>,
    /// Output that came after the last answer.
    pub last_words: Option<Breakdown>,
}

#[derive(Default)]
struct Progress {
    /// By case, as far as cases have been handed out.
    verdicts: Vec<Option<Verdict>>,
    /// How many verdicts, from the first, count.
    settled: usize,
    strikes: usize,
    is_stopped: bool,
}

impl Plan<'_> {
    pub fn run(&self, launcher: &Launcher, jobs: NonZeroUsize) -> Result<Trial> {
        let ports = Connection::open_many(launcher, jobs.get().min(self.cases.len()))?;
        let hello = ports[0].hello().clone();
        let (progress, bar) = (Mutex::new(Progress::default()), progress_bar(self.cases.len()));
        let lock = || progress.lock().expect("no worker panics");
        let take = || self.take(&mut lock());
        let work = |mut port: Connection| {
            while let Some(index) = take() {
                let verdict = judge(&mut port, self.cases[index]);
                self.settle(&mut lock(), index, verdict);
                bar.inc(1);
            }
            port.close().err()
        };
        let last_words = thread::scope(|scope| {
            let workers: Vec<_> = ports.into_iter().map(|port| scope.spawn(|| work(port))).collect();
            workers.into_iter().fold(None, |first, worker| first.or(worker.join().expect("no worker panics")))
        });
        ensure!(!interrupt::requested(), "interrupted");

        let Progress { verdicts, settled, .. } = progress.into_inner().expect("no worker panics");
        let mut verdicts: Vec<Verdict> = verdicts.into_iter().take(settled).flatten().collect();
        verdicts.resize_with(self.cases.len(), || Verdict::NotRun);
        Ok(Trial { hello, verdicts, last_words })
    }

    fn take(&self, progress: &mut Progress) -> Option<usize> {
        let next = progress.verdicts.len();
        (next < self.cases.len() && !progress.is_stopped && !interrupt::requested()).then(|| {
            progress.verdicts.push(None);
            next
        })
    }

    fn settle(&self, progress: &mut Progress, index: usize, verdict: Verdict) {
        progress.verdicts[index] = Some(verdict);
        while let Some(Some(verdict)) =
            progress.verdicts.get(progress.settled).filter(|_| !progress.is_stopped)
        {
            let is_expected = self.known.contains(self.cases[progress.settled]);
            match verdict {
                Verdict::Broke(_) if is_expected => {}
                Verdict::Broke(breakdown) => progress.strikes += breakdown.symptom.strikes(),
                Verdict::Passed | Verdict::Wrong { .. } => progress.strikes = 0,
                Verdict::Skipped(_) | Verdict::NotRun => {}
            }
            progress.is_stopped =
                progress.strikes >= MOST_STRIKES || (self.fail_fast && verdict.is_failure() && !is_expected);
            progress.settled += 1;
        }
    }
}

fn judge(port: &mut Connection, case: &Case) -> Verdict {
    if let Some(skip) = port.hello().skip(&case.request, &case.expect) {
        return Verdict::Skipped(skip);
    }
    let answer = match port.ask(case) {
        Ok(answer) => answer,
        Err(breakdown) => return Verdict::Broke(breakdown),
    };
    let differences = compare(&case.request, &case.expect, &answer, port.hello().order);
    if differences.is_empty() {
        return Verdict::Passed;
    }
    let ran_out = differences.iter().any(|found| {
        found.key == "status" && found.actual.as_ref().is_some_and(|status| status == "incomplete")
    });
    // Large enough for any miscount, and small enough for a port with 32-bit integers.
    let generous = || Case::new(with_budget(&case.request, 1_000_000_000), Answer::default());
    Verdict::Wrong { answer, recount: ran_out.then(|| port.ask(&generous()).ok()).flatten() }
}
