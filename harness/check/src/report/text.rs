//! The report for a terminal.

use std::collections::{BTreeMap, HashSet};

use oracle_wire::words::{counted, some_of};

use super::data::{Cause, Counts, FailedCase, Report, Stop};
use super::style::{BAD, GOOD, Lines, PLAIN, WARNING, indented};
use crate::coverage::Coverage;
use crate::game::Game;
use crate::port::Symptom;
use crate::scorecard::{Line, Status};
use crate::terminal::one_line;

const IDS_SHOWN: usize = 5;

impl Coverage {
    fn sentence(&self) -> String {
        let Coverage { known_faults, could_catch, best_op_adds, .. } = self;
        let gain = self
            .best_op
            .as_ref()
            .map_or(String::new(), |op| format!("; `{op}` would add most ({best_op_adds})"));
        format!("This run could have caught {could_catch} of {known_faults} known faults{gain}.")
    }
}

impl<G: Game> Report<G> {
    pub fn lines(&self, verbose: bool) -> Lines {
        let mut lines = [self.scorecard_lines(), self.cause_lines(verbose)].concat();
        if verbose {
            for failure in self.failures.iter().filter(|failure| failure.known) {
                lines.push((WARNING, format!("KNOWN {}: {}", failure.id, failure.kind)));
            }
        }
        lines.extend(self.breakdown_notes());
        lines.extend(self.notes(verbose));
        lines.extend(self.campaign_lines().into_iter().map(|line| (PLAIN, line)));
        lines.extend(self.coverage.iter().map(|coverage| (PLAIN, coverage.sentence())));
        lines.extend(self.declaration_lines());
        lines.push((if self.success { GOOD } else { BAD }, self.totals()));
        lines
    }

    /// With the errors, which a terminal gets on standard error.
    pub fn plain_lines(&self) -> Vec<String> {
        let lines = self.lines(false).into_iter().map(|(_, line)| line).filter(|_| self.counts.total > 0);
        let errors = self.errors.iter().map(|error| format!("error: {error}")).collect::<Vec<_>>();
        lines
            .chain(errors.iter().flat_map(|error| error.lines().map(str::to_owned)))
            .map(|line| one_line(&line))
            .collect()
    }

    /// The breakdowns that are in no group of their own.
    fn breakdown_notes(&self) -> Lines {
        let groups = self.causes.iter().filter(|cause| cause.breakdown);
        let grouped: HashSet<usize> = groups.flat_map(|cause| cause.failures.iter().copied()).collect();
        let mut by_symptom: BTreeMap<_, Vec<&FailedCase<G>>> = BTreeMap::new();
        for (_, failure) in self.failures.iter().enumerate().filter(|(index, _)| !grouped.contains(index)) {
            if let Some(symptom) = failure.symptom {
                by_symptom.entry((symptom, failure.known)).or_default().push(failure);
            }
        }
        let mut lines = Lines::new();
        for ((symptom, is_known), failures) in by_symptom {
            let cases = counted(failures.len(), if is_known { "known failure" } else { "follow-up request" });
            lines.push((WARNING, format!("BREAKDOWN on {cases}: {symptom}, first on {}", failures[0].id)));
            lines.extend(indented(failures[0].evidence()));
        }
        if let Some(first) = self.other_breakdowns.first() {
            let requests = counted(self.other_breakdowns.len(), "further request");
            lines.push((WARNING, format!("BREAKDOWN on {requests}, made to find a cause: {first}")));
        }
        lines
    }

    fn notes(&self, verbose: bool) -> Lines {
        let listed = |ids: &[String]| some_of(ids, if verbose { usize::MAX } else { IDS_SHOWN });
        let mut lines = Lines::new();
        if let Some((first, rest)) = self.trailing_output.split_first() {
            lines.push((BAD, format!("FAIL {first}")));
            lines.extend(indented(rest.to_vec()));
        }
        if let Some((first, rest)) = self.bad_exit.split_first() {
            lines.push((WARNING, format!("NOTE {first}")));
            lines.extend(indented(rest.to_vec()));
        }
        if !self.not_run.is_empty() {
            let why = match self.stopped_for {
                Some(Stop::Breakdowns)
                    if self.failures.last().is_some_and(|last| last.symptom == Some(Symptom::Slow)) =>
                {
                    "the port is too slow for them"
                }
                Some(Stop::Breakdowns) => "the port broke down, and the run gave up on it",
                Some(Stop::FailFast) => "--fail-fast stopped the run",
                None => "the run was interrupted",
            };
            lines.push((WARNING, format!("NOT RUN {}: {why}", counted(self.not_run.len(), "case"))));
        }
        for skips in &self.skips {
            lines.push((WARNING, format!("SKIP {}: {}", counted(skips.ids.len(), "case"), skips.reason)));
            lines.extend(indented(skips.ids.iter().filter(|_| verbose).cloned()));
        }
        if self.has_skips_by_hello() && !self.skips_allowed {
            let advice = format!(
                "A skipped case fails the run, unless you say which rules the port claims{}.",
                self.claim()
            );
            lines.push((PLAIN, advice));
        }
        for line in self.unjudged_claims() {
            lines.push((
                BAD,
                format!("FAIL `{}` is claimed, and could not be judged: {}", line.rule, line.summary),
            ));
        }
        lines.extend(self.left_out.iter().map(|cases| (PLAIN, format!("Not needed: {cases}."))));
        for op in &self.port.unknown_ops {
            lines.push((WARNING, format!("The port declares an op that we do not know: {op}")));
        }
        if self.counts.passed == 0 && self.counts.failed == 0 && self.counts.known_failures > 0 {
            lines.push((BAD, "FAIL: no case passed, and a run with no pass is not a success".to_owned()));
        }
        let changed = Vec::from_iter(
            self.failures.iter().filter(|failure| failure.has_changed).map(|failure| failure.id.clone()),
        );
        if !changed.is_empty() {
            lines.push((
                BAD,
                format!(
                    "Each of these is listed as a known failure, but fails in a new way: {}",
                    listed(&changed)
                ),
            ));
        }
        if !self.now_passing.is_empty() {
            let count = counted(self.now_passing.len(), "known failure");
            lines.push((
                WARNING,
                format!("NOW PASSING {count}, to take off the list: {}", listed(&self.now_passing)),
            ));
        }
        if !self.unknown_ids.is_empty() {
            lines.push((
                WARNING,
                format!("Known failures that are not in this suite: {}", listed(&self.unknown_ids)),
            ));
        }
        lines
    }

    pub(super) fn totals(&self) -> String {
        let Counts { passed, failed, too_slow, skipped, known_failures, not_run, .. } = self.counts;
        let mut line = format!("{passed} passed, {} failed, {skipped} skipped", failed - too_slow);
        if too_slow > 0 {
            line += &format!(", {too_slow} too slow");
        }
        if known_failures > 0 {
            line += &format!(", {}", counted(known_failures, "known failure"));
        }
        if not_run > 0 {
            line += &format!(", {not_run} not run");
        }
        let mut terms = Vec::new();
        terms.extend(
            (!self.house_rules.is_empty())
                .then(|| format!("under house rules: {}", self.house_rules.join(", "))),
        );
        terms.extend(
            (!self.set_aside.is_empty()).then(|| format!("set aside: {}", self.set_aside.join(", "))),
        );
        let is_broken = |line: &Line| line.status == Status::Broken && self.claimed.contains(&line.rule);
        let claim = match (self.success, self.scorecard.iter().any(is_broken)) {
            (false, _) => "the claim fails",
            (true, true) => "the claim holds but for known failures",
            (true, false) => "the claim holds",
        };
        terms.extend((!self.claimed.is_empty()).then(|| claim.to_owned()));
        let mut terms = terms.join("; ");
        match &self.campaign {
            Some(campaign) if terms.is_empty() => campaign.totals(self.counts.total, &line),
            Some(campaign) => {
                terms[..1].make_ascii_uppercase();
                format!("{} {terms}.", campaign.totals(self.counts.total, &line))
            }
            None if terms.is_empty() => format!("{}: {line}", self.port.name),
            None => format!("{}: {line}, {terms}", self.port.name),
        }
    }

    /// The flag that claims what this run could judge.
    fn claim(&self) -> String {
        let is_judged = |name: &str| {
            self.scorecard.iter().any(|line| line.rule == name && line.status != Status::NotJudged)
        };
        let has_play = G::SCORECARD
            .iter()
            .all(|rule| !rule.is_of_play || is_judged(rule.name) || self.set_aside.contains(&rule.name));
        let others =
            G::SCORECARD.iter().filter(|rule| is_judged(rule.name) && !(has_play && rule.is_of_play));
        let names =
            Vec::from_iter(has_play.then_some("play").into_iter().chain(others.map(|rule| rule.name)));
        if names.is_empty() { ", with --claim".to_owned() } else { format!(": --claim {}", names.join(",")) }
    }

    fn campaign_lines(&self) -> Vec<String> {
        let mut rules: String = self.house_rules.iter().map(|name| format!(" --house-rule {name}")).collect();
        rules.extend(self.set_aside.iter().map(|name| format!(" --set-aside {name}")));
        let cause_of = |id: &str| {
            let has_it =
                |cause: &&Cause<G>| cause.failures.iter().any(|index| self.failures[*index].id == id);
            self.causes.iter().find(has_it).map(Cause::title)
        };
        self.campaign.as_ref().map_or(Vec::new(), |campaign| campaign.lines(&rules, cause_of))
    }
}
