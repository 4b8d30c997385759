//! From what a campaign saw to its report.

use anyhow::Result;
use oracle_wire::suite::Selection;

use super::examine::Counterexample;
use super::progress::Progress;
use super::settings::Settings;
use crate::game::{Fault, Game, game_flag};
use crate::hello::Hello;
use crate::inquiry::Inquiry;
use crate::isolate::Isolated;
use crate::judge::{Judged, Verdict};
use crate::port::{Connection, Function, Port};
use crate::report::{Campaign, Report};
use crate::scorecard::{Evidence, Scope, Status, cases, score};
use crate::{interrupt, suites};

/// `done` is the number of cases, from the first, that were all judged. `units` is given unless it is the usual.
pub fn report<G: Game>(
    settings: &Settings,
    mut progress: Progress<G>,
    done: u64,
    units: Option<u64>,
    mut ports: Vec<Connection<G>>,
    house_rules: &[Fault],
    scope: &Scope,
) -> Result<Report<G>> {
    let was_interrupted = interrupt::requested();
    let parting = Connection::close_all(&mut ports);
    let port = ports.into_iter().next();
    // The Ctrl-C that ends the drawing still leaves the findings their diagnosis, and a second one ends that.
    interrupt::forget_ctrl_c();
    let has_port = port.is_some();
    let mut port: Box<dyn Port<G>> = match port {
        Some(port) => Box::new(port),
        None => Box::new(Function::new(Hello::empty(), |_: &G::Request| unreachable!("it declares no op"))),
    };
    port.restart();
    let mut inquiry = Inquiry::new(&mut *port, house_rules);
    let mut report = Report::new(inquiry.hello(), house_rules, scope);
    if !has_port {
        report.port.name = "our two engines".to_owned();
    }

    let failures: Vec<Counterexample<G>> =
        progress.findings.failures.iter().map(|(_, found)| found.clone()).collect();
    let judged: Vec<Judged<G>> = failures.iter().map(judged).collect();
    let published = if has_port && !judged.is_empty() { suites::published::<G>()?.cases } else { Vec::new() };
    let selection = Selection { skip_tags: settings.aim.skip_tag.clone(), ..Selection::default() };
    let probes = cases::Probes::new(inquiry.hello(), &selection);
    let evidence = Evidence {
        judged: &judged,
        probes: &probes,
        published: &&published,
        shortfall: Some("it is a campaign"),
        scope,
    };
    let mut score = score(&evidence, &mut inquiry);
    // A campaign draws its cases by chance, so it says only what its findings show.
    score.groups.retain(|group| !group.members.is_empty());
    score.lines.retain(|line| {
        line.status == Status::Broken && score.groups.iter().any(|group| group.rule == line.rule)
    });
    for group in &mut score.groups {
        // Merging by likeness may have left a cause without a file.
        if let Err(error) = progress.findings.save(group.members[0]) {
            progress.errors.push(format!("{error:#}"));
        }
        let Counterexample { earlier, is_unrepeatable, .. } = &failures[group.members[0]];
        if *is_unrepeatable {
            group.isolated = Some(Isolated::Unrepeatable);
        } else if !earlier.is_empty() {
            group.isolated = Some(Isolated::SpoiledBy(earlier.iter().map(G::case).collect()));
        }
    }
    report.add_cases(&judged, &[], score, inquiry.hello());
    report.add_breakdowns(&inquiry.breakdowns);
    report.suite_version = 0;
    report.counts = progress.counts;
    if !was_interrupted {
        report.add_parting(parting);
    }
    report.success = progress.counts.passed > 0
        && progress.counts.failed == 0
        && progress.stopped_for.is_none()
        && report.trailing_output.is_empty();

    progress.errors.dedup();
    progress.errors.into_iter().for_each(|error| report.fail(error));
    if progress.counts.failed == 0 && (was_interrupted || interrupt::requested()) {
        report.fail("a signal ended the campaign before it had finished".to_owned());
    } else if progress.counts.skipped == progress.counts.total {
        report.fail("no case was checked, and checking nothing is not a success".to_owned());
    }
    report.campaign = Some(Campaign {
        seed: settings.seed.to_string(),
        shard: settings.shard.to_string(),
        aim: game_flag::<G>()
            + &settings.aim.flags()
            + &units.map_or(String::new(), |units| format!(" --units {units}")),
        next_case: settings.next_case(done),
        stopped_for: progress.stopped_for.map(str::to_owned),
        interrupted: was_interrupted,
        by_op: progress.by_op,
        by_rule: progress.by_rule,
        by_hazard: progress.by_hazard,
        known_breakdowns: progress
            .known_breakdowns
            .into_iter()
            .map(|(symptom, count)| (symptom.to_string(), count))
            .collect(),
        folder: settings.folder().display().to_string(),
        findings: progress.findings.saved,
    });
    Ok(report)
}

fn judged<G: Game>(found: &Counterexample<G>) -> Judged<'_, G> {
    let (previous, verdict) =
        (found.earlier.last().cloned(), Verdict::Failed(Box::new(found.failure.clone())));
    Judged { case: &found.case, previous, verdict, listing: found.listing, process: (0, 0) }
}
