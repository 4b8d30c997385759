//! Putting cases to copies of a port. The verdicts are those that one copy would get, case after case.

use std::ops::ControlFlow;

use crate::causes::Judged;
use crate::game::{Case, Fault, Game};
use crate::judge::{Failure, Verdict, judge};
use crate::known::{KnownFailures, Listing};
use crate::pool;
use crate::port::{BreakdownStreak, Port};
use crate::report::Stop;
use crate::terminal::progress_bar;

/// Later failures keep only a few of their missing and extra items, which bounds memory.
const FAILURES_KEPT_WHOLE: usize = 1_000;

pub struct Plan<'a, G: Game> {
    pub cases: Vec<&'a Case<G>>,
    pub known: &'a KnownFailures,
    pub house_rules: &'a [Fault],
    pub fail_fast: bool,
}

pub struct Run<'a, G: Game> {
    /// One for each case, until the run stopped.
    pub judged: Vec<Judged<'a, G>>,
    pub stopped_for: Option<Stop>,
    streak: BreakdownStreak,
    failures: usize,
}

impl<'a, G: Game> Plan<'a, G> {
    pub fn run(&self, ports: &mut [impl Port<G> + Send]) -> Run<'a, G> {
        let mut run =
            Run { judged: Vec::new(), stopped_for: None, streak: BreakdownStreak::default(), failures: 0 };
        let bar = progress_bar(self.cases.len());
        pool::run(
            ports.iter_mut().enumerate().collect(),
            |(copy, port), index| {
                let (case, process) = (*self.cases.get(index as usize)?, (*copy, port.restarts()));
                let verdict = judge(*port, self.house_rules, case)?;
                Some(Judged {
                    case,
                    listing: self.known.listing(&case.id, verdict.failure()),
                    verdict,
                    process,
                })
            },
            |one| {
                run.record(one, self.fail_fast);
                bar.inc(1);
                run.stopped_for.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
            },
        );
        run
    }
}

impl<'a, G: Game> Run<'a, G> {
    fn record(&mut self, mut one: Judged<'a, G>, fail_fast: bool) {
        let symptom = one.verdict.failure().and_then(Failure::symptom);
        if !matches!(one.verdict, Verdict::Skipped(_))
            && (symptom.is_none() || one.listing != Listing::Excused)
        {
            self.streak.record(symptom);
        }
        if self.streak.is_too_long() {
            self.stopped_for = Some(Stop::Breakdowns);
        } else if fail_fast && one.new_failure().is_some() {
            self.stopped_for = Some(Stop::FailFast);
        }
        if let Verdict::Failed(failure) = &mut one.verdict
            && let Failure::Wrong(wrong) = &mut **failure
        {
            self.failures += 1;
            for items in [&mut wrong.description.missing, &mut wrong.description.extra] {
                if self.failures > FAILURES_KEPT_WHOLE {
                    *items = items.iter().take(4).cloned().collect();
                }
            }
        }
        self.judged.push(one);
    }
}
