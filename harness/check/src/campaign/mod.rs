//! `campaign`: fresh requests to a port, or to our two engines.

mod aim;
mod conclude;
mod draw;
mod examine;
mod findings;
mod minimise;
mod progress;
mod settings;

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use oracle_wire::suite::Selection;

use crate::game::{Fault, Game};
use crate::inquiry::Inquiry;
use crate::judge::{Judged, Listing};
use crate::known::KnownFailures;
use crate::port::{Connection, Port};
use crate::report::Report;
use crate::scorecard::{Evidence, Scope, cases, score};
use crate::terminal::warn;
use crate::terms::{Traced, by_promise};
use crate::{Conclusion, interrupt, pool, suites, terms};
pub use aim::{Aim, tags};
use draw::{Drawer, most_units, usual_units};
use examine::{Examined, Examiner};
use findings::Findings;
use minimise::Minimiser;
use progress::{Progress, Trial};
pub use settings::{Settings, Shard};

pub fn run<G: Game>(settings: &Settings) -> Result<Conclusion> {
    settings.outputs.around(|| report::<G>(settings))
}

fn report<G: Game>(settings: &Settings) -> Result<Report<G>> {
    interrupt::catch()?;
    let house_rules = terms::house_rules::<G>(&settings.house_rules)?;
    let known = settings.known_failures.as_deref().map(KnownFailures::read).transpose()?.unwrap_or_default();
    let scope = Scope::new::<G>(&[], &settings.set_aside)?;
    let has_port = !settings.launcher.command.is_empty();
    ensure!(
        has_port
            || (house_rules.is_empty() && scope.set_aside.is_empty() && settings.known_failures.is_none()),
        "house rules, rules set aside and known failures need a port"
    );
    if let Some(folder) = &settings.out {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let jobs = settings.jobs.get();
    let mut ports = Connection::<G>::open_many(&settings.launcher, if has_port { jobs } else { 0 })?;
    let ops = settings.aim.ops(ports.first().map(Port::hello))?;
    let known_faults = match ports.first_mut() {
        Some(port) => faults_behind(&known, port, &house_rules)?,
        None => Vec::new(),
    };

    let mut drawer = Drawer { seed: settings.seed, ops: &ops, aim: &settings.aim, units: usual_units::<G>() };
    // A campaign of so many cases must be the same on any machine.
    let timed_port = ports.first_mut().filter(|_| settings.cases.is_none() && drawer.has_searches::<G>());
    let units = settings.units.or_else(|| Some(drawer.units_for(timed_port?)));
    drawer.units = units.unwrap_or(drawer.units);
    let most_units = most_units::<G>();
    ensure!(drawer.units <= most_units, "--units is at most {most_units} for {}", G::TITLE);

    let findings = Findings::new(settings.folder(), settings.guard.clone(), settings.seed);
    let mut progress = Progress::new(findings, settings.max_failures.get());
    let deadline = settings.cases.is_none().then(|| progress.started + settings.seconds);
    let examiners = (0..jobs).map(|_| Examiner {
        port: ports.pop(),
        aim: &settings.aim,
        house_rules: &house_rules,
        set_aside: &scope.set_aside,
        known: &known,
        known_faults: &known_faults,
        history: VecDeque::new(),
    });
    let work = |examiner: &mut Examiner<G>, place| {
        let number = settings.case_number(place)?;
        if deadline.is_some_and(|end| Instant::now() >= end) {
            return None;
        }
        match catch_unwind(AssertUnwindSafe(|| one_case(examiner, &drawer, number, deadline))) {
            Ok(Trial { examined: Examined::Interrupted, .. }) => None,
            trial => Some((number, trial.ok())),
        }
    };
    let (examiners, unsettled) = pool::run(examiners.collect(), work, |(number, trial)| {
        progress.record(number, trial);
        if progress.stopped_for.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    let done = progress.counts.total as u64;
    // A case that a signal cut short must not hide the failures that came after it.
    for (number, trial) in unsettled {
        if !matches!(trial, Some(Trial { examined: Examined::Passed | Examined::Skipped, .. })) {
            progress.record(number, trial);
        }
    }
    progress.finish();
    let ports = examiners.into_iter().filter_map(|examiner| examiner.port).collect();
    conclude::report(settings, progress, done, units, ports, &house_rules, &scope)
}

/// Draws the case with this number, and sends its requests until one does not pass.
fn one_case<G: Game>(
    examiner: &mut Examiner<G>,
    drawer: &Drawer,
    number: u64,
    deadline: Option<Instant>,
) -> Trial<G> {
    let (requests, hazard) = drawer.case(number, examiner.port.as_ref().map(Port::hello));
    let mut trial = Trial { examined: Examined::Skipped, sent: Vec::new(), hazard };
    for request in requests {
        match examiner.judge(&request) {
            Examined::Skipped => break,
            Examined::Failed(found) => {
                trial.examined = Examined::Failed(Minimiser { examiner, deadline }.minimised(found))
            }
            examined => trial.examined = examined,
        }
        trial.sent.push((G::op(&request), G::rules_at_stake(&request)));
        if !matches!(trial.examined, Examined::Passed) {
            break;
        }
    }
    trial
}

/// The catalogued faults that give the listed answers to the listed published cases.
fn faults_behind<G: Game>(
    known: &KnownFailures,
    port: &mut Connection<G>,
    house_rules: &[Fault],
) -> Result<Vec<Fault>> {
    const MOST_ASKED: usize = 500;
    if known.ids().next().is_none() {
        return Ok(Vec::new());
    }
    let published = suites::published::<G>()?.cases;
    let mut inquiry = Inquiry::new(port, house_rules);
    let terms = inquiry.terms();
    let listed = published.iter().filter(|case| known.contains(&case.id));
    let listed = by_promise(listed.map(|case| Traced::<G>::new(case, None, terms)).collect(), G::MOST_UNITS);
    let mut excused = Vec::new();
    for &Traced { case, .. } in listed.iter().take(MOST_ASKED) {
        let Some(verdict) = inquiry.ask(case) else { break };
        let listing = known.listing(&case.id, verdict.failure());
        if listing == Listing::Excused {
            excused.push(Judged { case, previous: None, verdict, listing, process: (0, 0) });
        }
    }
    let probes = cases::Probes::new(inquiry.hello(), &Selection::default());
    let evidence = Evidence {
        judged: &excused,
        probes: &probes,
        published: &&published,
        shortfall: None,
        scope: &Scope::default(),
    };
    let faults = score(&evidence, &mut inquiry).faults;
    inquiry.breakdowns.iter().for_each(|breakdown| warn(breakdown));
    // The probes may also show a fault that the list does not have.
    let is_listed = |fault: &Fault| {
        let others = Vec::from_iter(faults.iter().copied().filter(|other| other != fault));
        excused.iter().any(|one| {
            let (traced, given) =
                (one.traced(terms), one.verdict.wrong_answer().map(|wrong| wrong.fingerprint.clone()));
            traced.wrong_answer(&faults) == given && traced.wrong_answer(&others) != given
        })
    };
    Ok(faults.iter().copied().filter(is_listed).collect())
}
