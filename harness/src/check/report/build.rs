//! From verdicts to a report: grouping the failures by cause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use oracle_wire::difference::Description;

use super::data::{Cause, Counts, FORMAT, FailedCase, Port, Position, Report, Skips};
use crate::check::run::{Plan, Run};
use crate::diagnose::{Diagnosis, Observation, diagnose};
use crate::game::{Case, Fault, Game, Skip, Suite};
use crate::judge::{Failure, Verdict};
use crate::port::Symptom;
use crate::terminal::{excerpt, one_line};

/// What the failures of one group share.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Group<Kind> {
    Fault(Fault),
    Difference(Kind),
    Breakdown(Symptom),
}

struct Failed<'a, G: Game> {
    case: &'a Case<G>,
    failure: &'a Failure<G>,
    fault: Option<Fault>,
    is_known: bool,
}

impl<G: Game> Report<G> {
    pub fn new(suite: &Suite<G>, plan: &Plan<G>, run: &Run<G>, skips_allowed: bool) -> Report<G> {
        let judged: Vec<(&Case<G>, &Verdict<G>)> = plan.cases.iter().copied().zip(&run.verdicts).collect();
        let (blame, diagnosis) = blame(&judged, run.hello.ordered);
        let mut failed = Vec::new();
        for (&(case, verdict), fault) in judged.iter().zip(blame) {
            let is_known = plan.known.contains(&case.id);
            failed.extend(verdict.failure().map(|failure| Failed { case, failure, fault, is_known }));
        }
        let passed = judged.iter().filter(|(_, verdict)| matches!(verdict, Verdict::Passed));
        let passed: Vec<&String> = passed.map(|(case, _)| &case.id).collect();
        let not_run: Vec<String> = plan.cases[judged.len()..].iter().map(|case| case.id.clone()).collect();
        let skips = skips(&judged);
        let known_failures = failed.iter().filter(|one| one.is_known).count();
        let counts = Counts {
            total: plan.cases.len(),
            passed: passed.len(),
            failed: failed.len() - known_failures,
            known_failures,
            skipped: skips.iter().map(|skips| skips.ids.len()).sum(),
            not_run: not_run.len(),
        };
        let in_suite: HashSet<&String> = suite.cases.iter().map(|case| &case.id).collect();
        let skips_are_fine = counts.skipped == 0 || (skips_allowed && counts.skipped < counts.total);
        let trailing_output = run.trailing_output.as_ref().map_or(String::new(), ToString::to_string);
        Report {
            format: FORMAT,
            success: counts.failed + counts.not_run == 0 && run.trailing_output.is_none() && skips_are_fine,
            port: Port {
                name: excerpt(&run.hello.name, 60),
                ops: run.hello.ops.iter().map(ToString::to_string).collect(),
                ordered: run.hello.ordered,
                abilities: run.hello.abilities.clone(),
            },
            suite_version: plan.cases.iter().map(|case| case.since).max().unwrap_or(0),
            counts,
            causes: causes(&failed, &diagnosis),
            failures: failed.iter().map(Failed::reported).collect(),
            skips,
            skips_allowed,
            not_run,
            now_passing: passed.into_iter().filter(|id| plan.known.contains(id)).cloned().collect(),
            unknown_ids: plan.known.ids().filter(|id| !in_suite.contains(id)).cloned().collect(),
            trailing_output: trailing_output.lines().map(one_line).collect(),
            stopped_for: run.stopped_for,
        }
    }
}

/// For each case the known fault that explains it, if any.
fn blame<G: Game>(judged: &[(&Case<G>, &Verdict<G>)], ordered: bool) -> (Vec<Option<Fault>>, Diagnosis) {
    let (indices, observations): (Vec<usize>, Vec<Observation<G>>) = judged
        .iter()
        .enumerate()
        .filter_map(|(index, (case, verdict))| match (verdict, verdict.failure()) {
            (Verdict::Passed, _) => Some((index, (*case, None))),
            (_, Some(Failure::Wrong(wrong))) => Some((index, (*case, Some(wrong.fingerprint.as_str())))),
            _ => None,
        })
        .unzip();
    let diagnosis = diagnose::<G>(&observations, ordered);
    let mut blame = vec![None; judged.len()];
    for (index, fault) in indices.into_iter().zip(&diagnosis.blame) {
        blame[index] = *fault;
    }
    (blame, diagnosis)
}

impl<G: Game> Failed<'_, G> {
    fn group(&self) -> Group<&G::Kind> {
        match (self.fault, self.failure) {
            (Some(fault), _) => Group::Fault(fault),
            (None, Failure::Wrong(wrong)) => Group::Difference(&wrong.description.kind),
            (None, Failure::Broke(breakdown)) => Group::Breakdown(breakdown.symptom),
        }
    }

    fn reported(&self) -> FailedCase<G> {
        let (kind, details, position, [missing, extra], stderr) = match self.failure {
            Failure::Wrong(wrong) => {
                let Description { kind, details, position, missing, extra, .. } = wrong.description.clone();
                (kind.to_string(), details, position, [missing, extra], Vec::new())
            }
            Failure::Broke(breakdown) => {
                let (kind, details) = (breakdown.symptom.to_string(), vec![breakdown.detail.clone()]);
                (kind, details, G::position(&self.case.request), Default::default(), breakdown.stderr.clone())
            }
        };
        FailedCase {
            id: self.case.id.clone(),
            known: self.is_known,
            why: one_line(&self.case.why),
            request: self.case.request.clone(),
            expect: self.case.expect.clone(),
            position: Position { key: G::POSITION_KEY, text: position },
            kind,
            details,
            missing,
            extra,
            stderr,
        }
    }
}

fn causes<G: Game>(failed: &[Failed<G>], diagnosis: &Diagnosis) -> Vec<Cause> {
    let mut groups: BTreeMap<Group<&G::Kind>, Vec<usize>> = BTreeMap::new();
    for (index, one) in failed.iter().enumerate().filter(|(_, one)| !one.is_known) {
        groups.entry(one.group()).or_default().push(index);
    }
    let cause = |(group, mut failures): (Group<&G::Kind>, Vec<usize>)| {
        failures.sort_by_cached_key(|index| {
            let case = failed[*index].case;
            (!G::is_direct(&case.request), G::reading_effort(case), &case.id)
        });
        let section = match failed[failures[0]].failure {
            Failure::Wrong(wrong) => wrong.description.section,
            Failure::Broke(_) => G::PROTOCOL_SECTION,
        };
        let unnamed = Cause { section, failures, ..Cause::default() };
        match group {
            Group::Fault(fault) => {
                let entry = fault.entry::<G>();
                let lookalikes = diagnosis.lookalikes.iter().filter(|(named, _)| *named == fault);
                Cause {
                    fault: Some(entry.name.to_owned()),
                    lookalikes: lookalikes.map(|(_, other)| other.entry::<G>().name.to_owned()).collect(),
                    summary: entry.summary.to_owned(),
                    section: entry.section,
                    hint: Some(entry.hint.to_owned()),
                    ..unnamed
                }
            }
            Group::Difference(kind) => {
                Cause { summary: kind.to_string(), is_fundamental: G::is_fundamental(kind), ..unnamed }
            }
            Group::Breakdown(symptom) => Cause { summary: symptom.to_string(), breakdown: true, ..unnamed },
        }
    };
    let mut causes: Vec<Cause> = groups.into_iter().map(cause).collect();
    causes.sort_by_key(|cause| Reverse(cause.failures.len()));
    causes
}

/// One group for the undeclared ops, and one for each other key of `hello`.
fn skips<G: Game>(judged: &[(&Case<G>, &Verdict<G>)]) -> Vec<Skips> {
    let mut by_key: BTreeMap<Option<&str>, Skips> = BTreeMap::new();
    let mut undeclared = HashSet::new();
    for (case, verdict) in judged {
        let (key, reason) = match verdict {
            Verdict::Skipped(Skip::Limit { key, reason }) => (Some(*key), *reason),
            Verdict::Skipped(Skip::Op(op)) => {
                undeclared.insert(*op);
                (None, "the port does not declare ")
            }
            _ => continue,
        };
        let skips = by_key.entry(key).or_insert_with(|| Skips { reason: reason.to_owned(), ids: Vec::new() });
        skips.ids.push(case.id.clone());
    }
    if let Some(skips) = by_key.get_mut(&None) {
        let ops = G::ops().into_iter().filter(|op| undeclared.contains(op));
        skips.reason += &ops.map(|op| format!("`{op}`")).collect::<Vec<_>>().join(", ");
    }
    by_key.into_values().collect()
}
