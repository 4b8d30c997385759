//! From verdicts and their groups to a report.

use std::collections::{BTreeMap, HashSet};

use oracle_wire::Request;
use oracle_wire::difference::Description;
use oracle_wire::words::did_you_mean;

use super::data::{
    Cause, Counts, FailedCase, Port, Position, Report, SET_ASIDE, Skips, Status, TOO_LARGE, Test,
};
use crate::game::{Case, Fault, Game, Skip};
use crate::hello::Hello;
use crate::isolate::Isolated;
use crate::judge::{Failure, Judged, Listing, Verdict};
use crate::port::{Parting, Symptom};
use crate::scorecard::{Group, Key, Scope, Score};
use crate::terminal::{excerpt, one_line};

fn names<G: Game>(faults: &[Fault]) -> Vec<String> {
    faults.iter().map(|fault| G::row(*fault).name.to_owned()).collect()
}

impl<G: Game> Report<G> {
    /// With no cases yet, and no success.
    pub(crate) fn new(hello: &Hello<G>, house_rules: &[Fault], scope: &Scope) -> Report<G> {
        let unknown = |op: &String| format!("`{}`{}", excerpt(op, 40), did_you_mean(op, G::ops()));
        Report {
            format: G::Request::FORMAT,
            game: G::Request::GAME,
            success: false,
            errors: Vec::new(),
            port: Port {
                name: excerpt(&hello.name, 60),
                ops: hello.ops.iter().map(ToString::to_string).collect(),
                unknown_ops: hello.unknown_ops.iter().take(20).map(unknown).collect(),
                ordered: hello.ordered,
                abilities: hello.abilities.clone(),
            },
            house_rules: names::<G>(house_rules),
            claimed: scope.claimed.clone(),
            set_aside: scope.set_aside.clone(),
            scorecard: Vec::new(),
            declaration: None,
            suite_version: 0,
            counts: Counts::default(),
            coverage: None,
            campaign: None,
            causes: Vec::new(),
            failures: Vec::new(),
            skips: Vec::new(),
            skips_allowed: false,
            left_out: Vec::new(),
            not_run: Vec::new(),
            now_passing: Vec::new(),
            unknown_ids: Vec::new(),
            trailing_output: Vec::new(),
            bad_exit: Vec::new(),
            other_breakdowns: Vec::new(),
            stopped_for: None,
            tests: Vec::new(),
        }
    }

    /// Of a run that came to no verdict.
    pub(crate) fn of_error(error: String) -> Report<G> {
        let mut report = Report::new(&Hello::empty(), &[], &Scope::default());
        report.fail(error);
        report
    }

    pub(crate) fn fail(&mut self, error: String) {
        self.success = false;
        self.errors.push(error);
    }

    /// Of each kind, that of the first copy is kept.
    pub(crate) fn add_parting(&mut self, copies: Vec<Parting>) {
        for parting in copies.into_iter().rev() {
            match parting {
                Parting::Clean => {}
                Parting::BadExit(breakdown) => self.bad_exit = breakdown.lines(),
                Parting::Broken(breakdown) => self.trailing_output = breakdown.lines(),
            }
        }
    }

    pub(crate) fn add_breakdowns(&mut self, breakdowns: &[String]) {
        self.other_breakdowns.extend(breakdowns.iter().map(|text| excerpt(text, 600)));
    }

    pub(crate) fn add_cases(
        &mut self,
        judged: &[Judged<G>],
        not_run: &[&Case<G>],
        mut score: Score<G>,
        hello: &Hello<G>,
    ) {
        // By judged case, how many failures came before it.
        let mut places = Vec::new();
        for one in judged {
            places.push(self.failures.len());
            let status = match &one.verdict {
                Verdict::Passed => {
                    self.counts.passed += 1;
                    if one.listing == Listing::Changed {
                        self.now_passing.push(one.case.id.clone());
                    }
                    Status::Passed
                }
                Verdict::Skipped(skip) => {
                    self.counts.skipped += 1;
                    Status::Skipped(*skip)
                }
                Verdict::Failed(failure) => {
                    if one.listing == Listing::Excused {
                        self.counts.known_failures += 1;
                    } else {
                        self.counts.failed += 1;
                        self.counts.too_slow += usize::from(
                            matches!(&**failure, Failure::Broke(breakdown) if breakdown.symptom == Symptom::Slow),
                        );
                    }
                    self.failures.push(FailedCase::new(one.case, failure, one.listing));
                    Status::Failed(self.failures.len() - 1)
                }
            };
            self.add_test(one.case, status);
        }
        for case in not_run {
            self.not_run.push(case.id.clone());
            self.add_test(case, Status::NotRun);
        }
        (self.counts.total, self.counts.not_run) = (self.tests.len(), not_run.len());
        self.skips = skips::<G>(&self.tests);
        self.scorecard = std::mem::take(&mut score.lines);
        for mut group in std::mem::take(&mut score.groups) {
            let had_failures = !group.members.is_empty();
            group.members.retain(|index| judged[*index].new_failure().is_some());
            let has_example = !had_failures && group.isolated.is_some() && self.counts.failed > 0;
            if !group.members.is_empty() || has_example {
                self.causes.push(Cause::new(group, &places));
            }
        }
        self.declaration = self.declaration(&score, hello);
    }

    fn add_test(&mut self, case: &Case<G>, status: Status) {
        self.suite_version = self.suite_version.max(case.since);
        self.tests.push(Test { id: case.id.clone(), topic: one_line(&case.topic), status });
    }
}

impl<G: Game> FailedCase<G> {
    fn new(case: &Case<G>, failure: &Failure<G>, listing: Listing) -> FailedCase<G> {
        let mut failed = FailedCase {
            id: case.id.clone(),
            known: listing == Listing::Excused,
            why: one_line(&case.why),
            request: case.request.clone(),
            expect: case.expect.clone(),
            position: Position { key: G::POSITION_KEY, text: G::position(&case.request) },
            kind: String::new(),
            details: Vec::new(),
            missing: Vec::new(),
            extra: Vec::new(),
            stderr: Vec::new(),
            has_changed: listing == Listing::Changed,
            symptom: failure.symptom(),
        };
        if let Failure::Wrong(wrong) = failure {
            let Description { kind, details, position, missing, extra, .. } = wrong.description.clone();
            let position = Position { text: position, ..failed.position };
            let (kind, expect) = (kind.to_string(), wrong.expect.clone());
            failed = FailedCase { kind, expect, details, position, missing, extra, ..failed };
        }
        if let Some(breakdown) = failure.breakdown() {
            failed.stderr.clone_from(&breakdown.stderr);
            if failure.wrong_answer().is_some() {
                failed.details.push(format!("then {}: {}", breakdown.symptom, breakdown.detail));
            } else {
                (failed.kind, failed.details) =
                    (breakdown.symptom.to_string(), vec![breakdown.detail.clone()]);
            }
        }
        if listing == Listing::Changed {
            failed.details.push("it is listed as a known failure, but fails in a new way".to_owned());
        }
        failed
    }
}

impl<G: Game> Cause<G> {
    fn new(group: Group<G>, places: &[usize]) -> Cause<G> {
        let rule = G::SCORECARD.iter().find(|rule| rule.name == group.rule);
        let mut cause = Cause {
            rule: group.rule,
            fault: None,
            lookalikes: Vec::new(),
            summary: group.habits.first().cloned().unwrap_or_default(),
            section: rule.map_or(G::PROTOCOL_SECTION, |rule| rule.section),
            hint: None,
            breakdown: false,
            failures: group.members.iter().map(|index| places[*index]).collect(),
            shrunk: None,
            spoiled_by: None,
            trail: Vec::new(),
            habits: group.habits,
        };
        match group.key {
            Key::Faults(faults) if faults.len() == 1 => {
                let entry = G::row(faults[0]);
                (cause.fault, cause.hint) = (Some(entry.name.to_owned()), Some(entry.hint.to_owned()));
                (cause.summary, cause.section) = (entry.summary.to_owned(), entry.section);
            }
            Key::Faults(faults) => cause.lookalikes = names::<G>(&faults),
            Key::Unnamed => {}
            Key::Undiagnosed => {
                cause.summary = "The run was interrupted, and did not diagnose these.".to_owned()
            }
            Key::Breakdown(symptom) => (cause.summary, cause.breakdown) = (symptom.to_string(), true),
        }
        match group.isolated {
            Some(Isolated::Shrunk(shrunk)) => {
                cause.shrunk = Some(FailedCase::new(&shrunk.case, &shrunk.failure, Listing::Unlisted));
                cause.trail = shrunk.trail;
            }
            Some(Isolated::SpoiledBy(cases)) => {
                cause.spoiled_by = Some(cases.into_iter().map(|case| case.request).collect())
            }
            Some(Isolated::Unrepeatable) => cause.spoiled_by = Some(Vec::new()),
            None => {}
        }
        cause
    }
}

/// One group for the undeclared ops, and one for each other key of `hello`.
fn skips<G: Game>(tests: &[Test]) -> Vec<Skips> {
    let mut by_key: BTreeMap<Option<&str>, Skips> = BTreeMap::new();
    let mut undeclared = HashSet::new();
    for test in tests {
        let (key, reason) = match test.status {
            Status::Skipped(Skip::Limit { key, reason }) => (Some(key), reason),
            Status::Skipped(Skip::TooLarge) => (Some(""), TOO_LARGE),
            Status::Skipped(Skip::SetAside) => (Some("~"), SET_ASIDE),
            Status::Skipped(Skip::Op(op)) => {
                undeclared.insert(op);
                (None, "the port does not declare ")
            }
            _ => continue,
        };
        let skips = by_key.entry(key).or_insert_with(|| Skips { reason: reason.to_owned(), ids: Vec::new() });
        skips.ids.push(test.id.clone());
    }
    if let Some(skips) = by_key.get_mut(&None) {
        let ops = G::ops().into_iter().filter(|op| undeclared.contains(op));
        skips.reason += &ops.map(|op| format!("`{op}`")).collect::<Vec<_>>().join(", ");
    }
    by_key.into_values().collect()
}
