//! `check`: holding a port to a suite.

mod run;
mod selection;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::Result;

use crate::causes::groups;
use crate::coverage::Coverage;
use crate::game::{Case, Game, Skip, Suite};
use crate::inquiry::Inquiry;
use crate::known::KnownFailures;
use crate::port::{Connection, Launcher, Port};
use crate::report::{Outputs, Report};
use crate::terms::Terms;
use crate::{Conclusion, interrupt, suites, terms};
use run::{Plan, Run};
pub use selection::Selection;

pub struct Settings {
    pub launcher: Launcher,
    pub jobs: NonZeroUsize,
    pub selection: Selection,
    pub house_rules: Vec<String>,
    pub fail_fast: bool,
    pub allow_skips: bool,
    pub known_failures: Option<PathBuf>,
    pub write_known_failures: Option<PathBuf>,
    pub outputs: Outputs,
}

pub fn run<G: Game>(settings: &Settings) -> Result<Conclusion> {
    settings.outputs.around(|| report::<G>(settings))
}

fn report<G: Game>(settings: &Settings) -> Result<Report<G>> {
    interrupt::catch()?;
    let published = suites::published::<G>()?;
    let own: Option<Suite<G>> = settings.selection.suite.as_deref().map(suites::read::<G>).transpose()?;
    let suite = own.as_ref().unwrap_or(&published);
    let cases = settings.selection.apply::<G>(suite, &published)?;
    let house_rules = terms::house_rules::<G>(&settings.house_rules)?;
    let known = settings.known_failures.as_deref().map(KnownFailures::read).transpose()?.unwrap_or_default();
    // A damaged list should not cost a whole run.
    settings.write_known_failures.as_deref().map(KnownFailures::read_if_present).transpose()?;

    let mut ports = Connection::<G>::open_many(&settings.launcher, settings.jobs.get().min(cases.len()))?;
    let mut plan =
        Plan::<G> { cases, known: &known, house_rules: &house_rules, fail_fast: settings.fail_fast };
    let left_out = plan.leave_out_alternatives(&ports[0]);
    let run = plan.run(&mut ports);
    let trailing_output = Connection::close_all(&mut ports).err().filter(|_| !interrupt::requested());

    let mut report = examine(&plan, &run, &published.cases, &mut ports[0]);
    let answered: Vec<_> =
        run.judged.iter().filter(|one| one.verdict.is_answered()).map(|one| one.case).collect();
    let (hello, house_rules) = (ports[0].hello(), &house_rules);
    let coverage =
        Coverage::of(&answered, &published.cases, hello, Terms { ordered: hello.ordered, house_rules });
    report.coverage = Some(coverage).filter(|_| !interrupt::requested());
    let in_suite: HashSet<&String> = suite.cases.iter().map(|case| &case.id).collect();
    report.unknown_ids = known.ids().filter(|id| !in_suite.contains(id)).cloned().collect();
    report.trailing_output = trailing_output.map_or(Vec::new(), |breakdown| breakdown.lines());
    report.left_out = left_out;
    report.conclude(settings.allow_skips);
    if interrupt::requested() {
        report.fail("interrupted".to_owned());
    } else if let Some(path) = &settings.write_known_failures {
        let verdicts: Vec<_> = run.judged.iter().map(|one| (one.case, &one.verdict)).collect();
        KnownFailures::update(path, &verdicts).unwrap_or_else(|error| report.fail(format!("{error:#}")));
    }
    Ok(report)
}

/// The failures and their causes, for a port that is no process.
pub fn causes_only<G: Game>(
    mut port: impl Port<G> + Send,
    cases: Vec<&Case<G>>,
    published: &[Case<G>],
) -> Report<G> {
    let plan = Plan::<G> { cases, known: &KnownFailures::default(), house_rules: &[], fail_fast: false };
    let run = plan.run(std::slice::from_mut(&mut port));
    let mut report = examine(&plan, &run, published, &mut port);
    report.conclude(true);
    report
}

fn examine<G: Game>(
    plan: &Plan<G>,
    run: &Run<G>,
    published: &[Case<G>],
    port: &mut dyn Port<G>,
) -> Report<G> {
    let mut inquiry = Inquiry::new(port, plan.house_rules);
    let groups = groups(&run.judged, published, &mut inquiry);
    let mut report = Report::new(inquiry.hello(), plan.house_rules);
    report.add_cases(&run.judged, &plan.cases[run.judged.len()..], groups);
    report.stopped_for = run.stopped_for;
    report.add_breakdowns(&inquiry.breakdowns);
    report
}

impl<G: Game> Plan<'_, G> {
    /// Drops the cases of an op that the port need not have, because it has one that asks more. Says so for each op.
    fn leave_out_alternatives(&mut self, port: &impl Port<G>) -> Vec<String> {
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
}
