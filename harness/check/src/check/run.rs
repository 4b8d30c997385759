//! Putting cases to copies of a port. The verdicts are those that one copy would get, case after case.

use std::ops::ControlFlow;

use oracle_wire::suite::FOLLOWS;

use crate::game::{Case, Fault, Game, Skip};
use crate::inquiry::Inquiry;
use crate::judge::{Failure, Judged, Listing, Verdict, judge};
use crate::known::KnownFailures;
use crate::pool;
use crate::port::{BreakdownStreak, Port};
use crate::report::{Report, Stop};
use crate::scorecard::cases::Probes;
use crate::scorecard::{Evidence, Scope, score};
use crate::suites::Published;
use crate::terminal::progress_bar;

/// Later failures keep only a few of their missing and extra items, which bounds memory.
const FAILURES_KEPT_WHOLE: usize = 1_000;

pub struct Plan<'a, G: Game> {
    pub cases: Vec<&'a Case<G>>,
    pub probes: &'a Probes<G>,
    /// Why the cases are not all that a rule has, if they are not.
    pub shortfall: Option<&'static str>,
    pub scope: &'a Scope,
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
    pub fn run(&self, ports: Vec<&mut dyn Port<G>>) -> Run<'a, G> {
        let mut run =
            Run { judged: Vec::new(), stopped_for: None, streak: BreakdownStreak::default(), failures: 0 };
        let bar = progress_bar(self.cases.len(), "cases");
        let sequences: Vec<&[&Case<G>]> = self.cases.chunk_by(|_, next| next.has_tag(FOLLOWS)).collect();
        pool::run(
            ports.into_iter().enumerate().collect(),
            |(copy, port), index| {
                let sequence = sequences.get(index as usize)?;
                sequence.iter().map(|case| self.judged(*port, *copy, case)).collect()
            },
            |sequence: Vec<Judged<G>>| {
                for one in sequence {
                    run.record(one, self.fail_fast);
                    bar.inc(1);
                    if run.stopped_for.is_some() {
                        return ControlFlow::Break(());
                    }
                }
                ControlFlow::Continue(())
            },
        );
        run
    }

    /// Drops the cases of an op that the port need not have, because it has one that asks more. Says so for each op.
    pub fn leave_out_alternatives(&mut self, port: &dyn Port<G>) -> Vec<String> {
        let mut notes = Vec::new();
        for (op, stronger) in
            G::ALTERNATIVES.iter().filter(|(_, stronger)| port.hello().ops.contains(stronger))
        {
            let selected = self.cases.len();
            self.cases.retain(|case| port.hello().skip_op(&case.request) != Some(Skip::Op(op)));
            if self.cases.len() < selected {
                let cases = oracle_wire::words::counted(selected - self.cases.len(), "case");
                notes.push(format!("{cases} of `{op}`, for which `{stronger}` stands in"));
            }
        }
        notes
    }

    /// With the scorecard, for which the port is asked more. A failure of a rule that is set aside becomes a skip.
    pub fn report(&self, run: &mut Run<G>, published: Published<'_, G>, port: &mut dyn Port<G>) -> Report<G> {
        let mut inquiry = Inquiry::new(port, self.house_rules);
        if run.stopped_for == Some(Stop::Breakdowns) {
            inquiry.close();
        }
        let not_run = &self.cases[run.judged.len()..];
        let shortfall = if not_run.is_empty() { self.shortfall } else { Some("the run stopped early") };
        let evidence =
            Evidence { judged: &run.judged, probes: self.probes, published, shortfall, scope: self.scope };
        let mut score = score(&evidence, &mut inquiry);
        for group in score.groups.extract_if(.., |group| self.scope.set_aside.contains(&group.rule)) {
            for index in group.members {
                run.judged[index].verdict = Verdict::Skipped(Skip::SetAside);
            }
        }
        let mut report = Report::new(inquiry.hello(), self.house_rules, self.scope);
        report.add_cases(&run.judged, not_run, score, inquiry.hello());
        report.stopped_for = run.stopped_for;
        report.add_breakdowns(&inquiry.breakdowns);
        report
    }

    fn judged(&self, port: &mut dyn Port<G>, copy: usize, case: &'a Case<G>) -> Option<Judged<'a, G>> {
        let (previous, process) = (port.last_request().cloned(), (copy, port.restarts()));
        let verdict = judge(port, self.house_rules, case)?;
        Some(Judged {
            case,
            previous,
            listing: self.known.listing(&case.id, verdict.failure()),
            verdict,
            process,
        })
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
