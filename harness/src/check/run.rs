//! Putting cases to copies of a port. The verdicts are those that one copy would get, case after case.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};

use super::known::KnownFailures;
use crate::game::{Case, Game};
use crate::hello::Hello;
use crate::judge::{Failure, Verdict, judge};
use crate::port::{Breakdown, BreakdownStreak, Connection, Launcher};
use crate::terminal::progress_bar;
use crate::{interrupt, pool};

pub struct Plan<'a, G: Game> {
    pub cases: &'a [&'a Case<G>],
    pub known: &'a KnownFailures,
    pub fail_fast: bool,
}

pub struct Run<G: Game> {
    pub hello: std::sync::Arc<Hello<G>>,
    /// One for each case, until the run stopped.
    pub verdicts: Vec<Verdict<G>>,
    pub stopped_for: Option<Stop>,
    /// Output that came after the last answer.
    pub trailing_output: Option<Breakdown>,
}

/// Why a run ended before its last case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Breakdowns,
    FailFast,
}

impl<G: Game> Plan<'_, G> {
    pub fn run(&self, launcher: &Launcher, jobs: NonZeroUsize) -> Result<Run<G>> {
        let ports = Connection::<G>::open_many(launcher, jobs.get().min(self.cases.len()))?;
        let hello = ports[0].hello().clone();
        let mut run = Run { hello, verdicts: Vec::new(), stopped_for: None, trailing_output: None };
        let (mut streak, bar) = (BreakdownStreak::default(), progress_bar(self.cases.len()));
        let work = |port: &mut Connection<G>, index| Some(judge(port, self.cases.get(index as usize)?));
        let ports = pool::run(ports, work, |verdict| {
            run.stopped_for = self.stop_after(self.cases[run.verdicts.len()], &verdict, &mut streak);
            run.verdicts.push(verdict);
            bar.inc(1);
            run.stopped_for.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
        });
        run.trailing_output = Connection::close_all(ports).err();
        ensure!(!interrupt::requested(), "interrupted");
        Ok(run)
    }

    fn stop_after(&self, case: &Case<G>, verdict: &Verdict<G>, streak: &mut BreakdownStreak) -> Option<Stop> {
        let (symptom, is_known) =
            (verdict.failure().and_then(Failure::symptom), self.known.contains(&case.id));
        if matches!(verdict, Verdict::Skipped(_)) || (is_known && symptom.is_some()) {
            return None;
        }
        streak.record(symptom);
        let fails_fast = self.fail_fast && verdict.failure().is_some() && !is_known;
        if streak.is_too_long() { Some(Stop::Breakdowns) } else { fails_fast.then_some(Stop::FailFast) }
    }
}
