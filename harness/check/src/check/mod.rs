//! `check`: holding a port to a suite.

mod in_process;
mod run;
mod selection;

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::LazyLock;

use anyhow::Result;
use oracle_wire::suite::Selection;

use crate::coverage::Coverage;
use crate::files::Output;
use crate::game::{Game, Suite};
use crate::judge::Judged;
use crate::known::KnownFailures;
use crate::port::{Connection, Launcher, Port};
use crate::report::{Outputs, Report};
use crate::scorecard::{Scope, cases};
use crate::terms::Terms;
use crate::{Conclusion, interrupt, suites, terms};
pub use in_process::{InProcess, can_judge, judge_request};
use run::Plan;
pub use selection::select;
use selection::shortfall;

pub struct Settings {
    pub launcher: Launcher,
    pub jobs: NonZeroUsize,
    /// With none, the published one.
    pub suites: Vec<PathBuf>,
    pub selection: Selection,
    pub house_rules: Vec<String>,
    pub claims: Vec<String>,
    pub set_aside: Vec<String>,
    pub fail_fast: bool,
    pub allow_skips: bool,
    pub known_failures: Option<PathBuf>,
    pub write_known_failures: Option<Output>,
    pub outputs: Outputs,
}

pub fn run<G: Game>(settings: &Settings) -> Result<Conclusion> {
    settings.outputs.around(|| report::<G>(settings))
}

fn report<G: Game>(settings: &Settings) -> Result<Report<G>> {
    interrupt::catch()?;
    let published = LazyLock::new(|| suites::published::<G>().expect("a test reads it").cases);
    let paths = &settings.suites;
    let given: Option<Suite<G>> = (!paths.is_empty()).then(|| suites::read_all::<G>(paths)).transpose()?;
    let house_rules = terms::house_rules::<G>(&settings.house_rules)?;
    let scope = Scope::new::<G>(&settings.claims, &settings.set_aside)?;
    let known = settings.known_failures.as_deref().map(KnownFailures::read).transpose()?.unwrap_or_default();

    let selection = &settings.selection;
    let mut ports = Connection::<G>::open_many(&settings.launcher, 1)?;
    let probes = cases::Probes::new(ports[0].hello(), selection);
    let named = if given.is_none() { suites::named::<G>(selection)? } else { None };
    let (main, own, deep) = match given.as_ref().map(|suite| &suite.cases).or(named.as_ref()) {
        Some(cases) => (&cases[..], Vec::new(), Vec::new()),
        None => (&published[..], cases::own(&probes, &published)?, suites::deep_for::<G>(selection)?),
    };
    let suites = [main, &own, &deep];
    let cases = select::<G>(selection, &suites, &published)?;
    ports.extend(Connection::open_many(&settings.launcher, settings.jobs.get().min(cases.len()) - 1)?);
    let mut plan = Plan::<G> {
        cases,
        probes: &probes,
        shortfall: shortfall(selection, given.is_some()),
        scope: &scope,
        known: &known,
        house_rules: &house_rules,
        fail_fast: settings.fail_fast,
    };
    let left_out = plan.leave_out_alternatives(&ports[0]);
    let mut run = plan.run(ports.iter_mut().map(|port| port as &mut dyn Port<G>).collect());
    let parting = Connection::close_all(&mut ports);

    let mut report = plan.report(&mut run, &published, &mut ports[0]);
    let (hello, house_rules) = (ports[0].hello(), &house_rules);
    let coverage = Coverage::of(&run.judged, main, hello, Terms { ordered: hello.ordered, house_rules });
    report.coverage = Some(coverage).filter(|_| !interrupt::requested());
    let in_suite: HashSet<&String> = suites.iter().copied().flatten().map(|case| &case.id).collect();
    report.unknown_ids = known.ids().filter(|id| !in_suite.contains(id)).cloned().collect();
    if given.is_none() && !report.unknown_ids.is_empty() {
        let deep = suites::deep::<G>()?;
        report.unknown_ids.retain(|id| published.iter().chain(&deep).all(|case| case.id != *id));
    }
    if !interrupt::requested() {
        report.add_parting(parting);
    }
    report.left_out = left_out;
    report.conclude(settings.allow_skips);
    if interrupt::requested() {
        report.fail("interrupted".to_owned());
    } else if let Some(list) = &settings.write_known_failures {
        update_list(list, &run.judged).unwrap_or_else(|error| report.fail(format!("{error:#}")));
    }
    Ok(report)
}

/// The file is read only now, under a lock, so that what another run has written meanwhile stays.
fn update_list<G: Game>(output: &Output, judged: &[Judged<G>]) -> Result<()> {
    let _lock = output.lock()?;
    let list = if output.exists() { KnownFailures::read(output.path())? } else { KnownFailures::blank() };
    output.replace(&list.updated(judged))
}
