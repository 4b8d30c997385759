//! From verdicts to a report: explaining each failure, and grouping them by cause.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};

use dicechess_explain::difference::{Account, account};
use dicechess_fixture_gen::diagnose::{Diagnosis, Observation, diagnose};
use dicechess_fixture_gen::faulty::Fault;
use dicechess_fixture_gen::witness::reading_effort;
use dicechess_optimized::Position;
use dicechess_protocol::{Case, Op, Order, Request, Skip, Suite};
use rayon::prelude::*;

use super::{Cause, Counts, FORMAT, Failure, Port, Report, Skips};
use crate::check::trial::{Plan, Trial, Verdict};
use crate::terminal::{excerpt, one_line};

const TURNS_KEPT: usize = 100;

/// A failure, with what it takes to group it.
struct Explained<'a> {
    case: &'a Case,
    failure: Failure,
    section: u8,
    fault: Option<Fault>,
    is_breakdown: bool,
}

impl Report {
    pub fn new<'a>(suite: &Suite, plan: &Plan<'a>, trial: &Trial, skips_allowed: bool) -> Report {
        let judged: Vec<(&Case, &Verdict)> = plan.cases.iter().copied().zip(&trial.verdicts).collect();
        let ids_where = |is: &dyn Fn(&Case, &Verdict) -> bool| -> Vec<String> {
            judged
                .iter()
                .filter(|(case, verdict)| is(case, verdict))
                .map(|(case, _)| case.id.clone())
                .collect()
        };
        let (blame, diagnosis) = blame(&judged, trial.hello.order);
        let explain = |((case, verdict), fault): (&(&'a Case, &Verdict), _)| {
            explained(case, verdict, fault, plan, trial.hello.order)
        };
        let explained: Vec<Explained> = judged.par_iter().zip(blame).filter_map(explain).collect();
        let causes = causes(&explained, &diagnosis);
        let failures: Vec<Failure> = explained.into_iter().map(|explained| explained.failure).collect();

        let (skips, not_run) = (skips(&judged), ids_where(&|_, verdict| matches!(verdict, Verdict::NotRun)));
        let known_failures = failures.iter().filter(|failure| failure.known).count();
        let counts = Counts {
            total: judged.len(),
            passed: trial.verdicts.iter().filter(|verdict| matches!(verdict, Verdict::Passed)).count(),
            failed: failures.len() - known_failures,
            known_failures,
            skipped: skips.iter().map(|skips| skips.ids.len()).sum(),
            not_run: not_run.len(),
        };
        let in_suite: HashSet<&String> = suite.cases.iter().map(|case| &case.id).collect();
        let skips_are_fine = counts.skipped == 0 || (skips_allowed && counts.skipped < counts.total);
        Report {
            format: FORMAT,
            success: counts.failed + counts.not_run == 0 && trial.last_words.is_none() && skips_are_fine,
            port: Port {
                name: excerpt(&trial.hello.name, 60),
                ops: trial.hello.ops.iter().map(Op::to_string).collect(),
                ordered: trial.hello.order == Order::Canonical,
                budgets: trial.hello.budgets,
            },
            suite_version: plan.cases.iter().map(|case| case.since).max().unwrap_or(0),
            counts,
            causes,
            failures,
            skips,
            skips_allowed,
            not_run,
            now_passing: ids_where(&|case, verdict| {
                matches!(verdict, Verdict::Passed) && plan.known.contains(case)
            }),
            unknown_ids: plan.known.ids().filter(|id| !in_suite.contains(id)).cloned().collect(),
            last_words: trial
                .last_words
                .iter()
                .flat_map(|words| words.to_string().lines().map(one_line).collect::<Vec<_>>())
                .collect(),
        }
    }
}

/// For each case the known fault that explains it, if any.
fn blame(judged: &[(&Case, &Verdict)], order: Order) -> (Vec<Option<Fault>>, Diagnosis) {
    let (indices, observations): (Vec<usize>, Vec<Observation>) = judged
        .iter()
        .enumerate()
        .filter_map(|(index, (case, verdict))| match verdict {
            Verdict::Passed => Some((index, (*case, None))),
            Verdict::Wrong { answer, .. } => Some((index, (*case, Some(answer)))),
            _ => None,
        })
        .unzip();
    let diagnosis = diagnose(&observations, order);
    let mut blame = vec![None; judged.len()];
    for (index, fault) in indices.into_iter().zip(&diagnosis.blame) {
        blame[index] = *fault;
    }
    (blame, diagnosis)
}

fn explained<'a>(
    case: &'a Case,
    verdict: &Verdict,
    fault: Option<Fault>,
    plan: &Plan,
    order: Order,
) -> Option<Explained<'a>> {
    let (account, stderr) = match verdict {
        Verdict::Wrong { answer, recount } => {
            (account(&case.request, &case.expect, answer, order, recount.as_ref())?, Vec::new())
        }
        Verdict::Broke(breakdown) => {
            let (kind, details) = (breakdown.symptom.describe().to_owned(), vec![breakdown.detail.clone()]);
            (Account { kind, section: 10, details, ..Account::default() }, breakdown.stderr.clone())
        }
        _ => return None,
    };
    let plain = |texts: &[String]| texts.iter().take(TURNS_KEPT).map(|text| one_line(text)).collect();
    let position = case
        .request
        .queries()
        .get(account.query)
        .and_then(Request::dfen)
        .and_then(|dfen| dfen.parse::<Position>().ok());
    let failure = Failure {
        id: case.id.clone(),
        known: plan.known.contains(case),
        why: one_line(&case.why),
        request: case.request.clone(),
        expect: case.expect.clone(),
        dfen: position.map(|position| position.to_string()),
        details: plain(&account.details),
        missing: plain(&account.missing),
        extra: plain(&account.extra),
        kind: account.kind,
        stderr,
    };
    Some(Explained {
        case,
        failure,
        section: account.section,
        fault,
        is_breakdown: matches!(verdict, Verdict::Broke(_)),
    })
}

fn causes(explained: &[Explained], diagnosis: &Diagnosis) -> Vec<Cause> {
    let mut groups: BTreeMap<Result<Fault, &str>, Vec<usize>> = BTreeMap::new();
    for (index, one) in explained.iter().enumerate().filter(|(_, one)| !one.failure.known) {
        groups.entry(one.fault.ok_or(&one.failure.kind)).or_default().push(index);
    }
    let cause = |mut failures: Vec<usize>| {
        // A rule shows most plainly in the turns themselves, and only indirectly in a count or a value.
        failures.sort_by_cached_key(|index| {
            let Explained { case, .. } = explained[*index];
            let is_direct =
                matches!(case.request.op(), Op::Parse | Op::TurnPaths | Op::TurnStates | Op::PlayTurn)
                    && case.request.budget().is_none();
            (!is_direct, reading_effort(case))
        });
        let Explained { failure, section, fault, is_breakdown, .. } = &explained[failures[0]];
        let lookalikes = diagnosis.lookalikes.iter().filter(|(named, _)| Some(*named) == *fault);
        Cause {
            fault: fault.map(|fault| fault.name().to_owned()),
            lookalikes: lookalikes.map(|(_, other)| other.name().to_owned()).collect(),
            summary: fault.map_or(failure.kind.as_str(), |fault| fault.summary()).to_owned(),
            section: fault.map_or(*section, Fault::section),
            hint: fault.map(|fault| fault.hint().to_owned()),
            breakdown: *is_breakdown,
            failures,
        }
    };
    let mut causes: Vec<Cause> = groups.into_values().map(cause).collect();
    causes.sort_by_key(|cause| Reverse(cause.failures.len()));
    causes
}

fn skips(judged: &[(&Case, &Verdict)]) -> Vec<Skips> {
    let mut by_reason: BTreeMap<Option<Skip>, (Vec<Op>, Vec<String>)> = BTreeMap::new();
    for (case, verdict) in judged {
        let (reason, op) = match verdict {
            Verdict::Skipped(Skip::Op(op)) => (None, Some(*op)),
            Verdict::Skipped(other) => (Some(*other), None),
            _ => continue,
        };
        let (ops, ids) = by_reason.entry(reason).or_default();
        ops.extend(op.filter(|op| !ops.contains(op)));
        ids.push(case.id.clone());
    }
    let described = |(reason, (mut ops, ids)): (Option<Skip>, (Vec<Op>, _))| {
        ops.sort();
        let names: Vec<String> = ops.iter().map(|op| format!("`{op}`")).collect();
        let reason = match reason {
            None => format!("the port does not declare {}", names.join(", ")),
            Some(Skip::Budgets) => "they have a budget, and the port says `budgets: false`".to_owned(),
            Some(_) => "their answers hang on order, and the port says `ordered: false`".to_owned(),
        };
        Skips { reason, ids }
    };
    by_reason.into_iter().map(described).collect()
}
