//! The report for a terminal.

use std::collections::{BTreeMap, HashSet};

use anstyle::{AnsiColor, Style};
use oracle_wire::to_text;
use oracle_wire::words::{counted, some_of};

use super::data::{Cause, Counts, FailedCase, Report, Stop};
use crate::coverage::Coverage;
use crate::game::Game;
use crate::terminal::one_line;

const PLAIN: Style = Style::new();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default();
const GOOD: Style = AnsiColor::Green.on_default().bold();

/// With this, a report fits on two screens.
const CAUSES_IN_BRIEF: usize = 12;
const IDS_SHOWN: usize = 5;

type Lines = Vec<(Style, String)>;

fn indented(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = (Style, String)> {
    lines.into_iter().map(|line| (PLAIN, format!("  {line}")))
}

impl<G: Game> Cause<G> {
    pub(super) fn title(&self) -> String {
        match &self.fault {
            Some(name) => name.clone(),
            None if self.breakdown => self.summary.clone(),
            None if !self.lookalikes.is_empty() => {
                format!("{}; one of several known faults would do this", self.summary)
            }
            None if self.spoiled_by.is_some() => {
                format!("{}; the answer is not always the same", self.summary)
            }
            None => format!("{}; no known fault explains this", self.summary),
        }
    }

    fn advice(&self) -> Vec<String> {
        match &self.hint {
            Some(hint) => vec![self.summary.clone(), format!("Fix (section {}): {hint}", self.section)],
            None if self.breakdown => Vec::new(),
            None if self.lookalikes.is_empty() => {
                vec![format!("See section {} of the specification.", self.section)]
            }
            None => vec![format!(
                "No request that this port takes tells them apart: {}.",
                self.lookalikes.join(", ")
            )],
        }
    }

    fn in_full(&self, smallest: &FailedCase<G>) -> Vec<String> {
        let mut lines = self.advice();
        lines.push(format!(
            "Smallest case: {}{}",
            smallest.id,
            if self.shrunk.is_some() { ", shrunk to" } else { "" }
        ));
        let shown = self.shrunk.as_ref().unwrap_or(smallest);
        let picture =
            shown.position.text.as_deref().filter(|_| !self.breakdown).map(G::draw).unwrap_or_default();
        lines.extend(picture.iter().map(|line| format!("  {line}")));
        lines.extend(shown.evidence());
        match self.spoiled_by.as_deref() {
            None => {}
            Some([]) => lines.push(
                "It passes in a fresh process, and no earlier request was found that spoils it.".to_owned(),
            ),
            Some(earlier) => {
                let spoilers = counted(earlier.len(), "request");
                lines.push(format!("It passes in a fresh process, so the answer depends on earlier requests. It fails after {spoilers}:"));
                lines.extend(earlier.iter().take(IDS_SHOWN).map(|request| format!("  {}", to_text(request))));
            }
        }
        lines
    }
}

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

impl<G: Game> FailedCase<G> {
    /// The difference, and a request to paste.
    pub(super) fn evidence(&self) -> Vec<String> {
        let mut lines = self.details.clone();
        if !self.stderr.is_empty() {
            lines.push("its standard error ends with:".to_owned());
            lines.extend(self.stderr.iter().map(|line| format!("| {line}")));
        }
        lines.push(to_text(&self.request));
        lines
    }
}

impl<G: Game> Report<G> {
    pub fn lines(&self, verbose: bool) -> Lines {
        let mut lines = self.cause_lines(verbose);
        if verbose {
            for failure in self.failures.iter().filter(|failure| failure.known) {
                lines.push((WARNING, format!("KNOWN {}: {}", failure.id, failure.kind)));
            }
        }
        lines.extend(self.breakdown_notes());
        lines.extend(self.notes(verbose));
        lines.extend(self.campaign_lines().into_iter().map(|line| (PLAIN, line)));
        lines.extend(self.coverage.iter().map(|coverage| (PLAIN, coverage.sentence())));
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

    fn cause_lines(&self, verbose: bool) -> Lines {
        let mut lines = Lines::new();
        let mut in_brief = Vec::new();
        for cause in &self.causes {
            let heading = format!("FAIL {}: {}", counted(cause.failures.len(), "case"), cause.title());
            let smallest = &self.failures[cause.failures[0]];
            if !(verbose || cause.is_prominent) {
                let flag = if self.campaign.is_some() { "see" } else { "try --id" };
                in_brief.push((BAD, format!("{heading} ({flag} {})", smallest.id)));
                continue;
            }
            lines.push((BAD, heading));
            lines.extend(indented(cause.in_full(smallest)));
            for other in cause.failures.iter().skip(1).filter(|_| verbose).map(|index| &self.failures[*index])
            {
                lines.extend(indented([format!("{}:", other.id)]));
                lines.extend(indented(other.evidence().into_iter().map(|line| format!("  {line}"))));
            }
            lines.push((PLAIN, String::new()));
        }
        let unshown = in_brief.len().saturating_sub(CAUSES_IN_BRIEF);
        lines.extend(in_brief.into_iter().take(CAUSES_IN_BRIEF));
        if unshown > 0 {
            lines.push((BAD, format!("FAIL in {}", counted(unshown, "more way"))));
        }
        if !verbose && self.causes.iter().any(|cause| cause.failures.len() > 1 || !cause.is_prominent) {
            lines.push((PLAIN, "--verbose lists every failure.".to_owned()));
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
            lines.push((PLAIN, "A skipped case fails the run. --allow-skips accepts them; --op and --skip-tag leave them out.".to_owned()));
        }
        lines.extend(self.left_out.iter().map(|cases| (PLAIN, format!("Not needed: {cases}."))));
        for op in &self.port.unknown_ops {
            lines.push((WARNING, format!("The port declares an op that we do not know: {op}")));
        }
        if self.counts.passed == 0 && self.counts.failed == 0 && self.counts.known_failures > 0 {
            lines.push((BAD, "FAIL: no case passed, and a run with no pass is not a success".to_owned()));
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
        let Counts { passed, failed, skipped, known_failures, not_run, .. } = self.counts;
        let mut line = format!("{passed} passed, {failed} failed, {skipped} skipped");
        if known_failures > 0 {
            line += &format!(", {}", counted(known_failures, "known failure"));
        }
        if not_run > 0 {
            line += &format!(", {not_run} not run");
        }
        let rules = self.house_rules.join(", ");
        match &self.campaign {
            Some(campaign) if rules.is_empty() => campaign.totals(self.counts.total, &line),
            Some(campaign) => {
                format!("{} Under house rules: {rules}.", campaign.totals(self.counts.total, &line))
            }
            None if rules.is_empty() => format!("{}: {line}", self.port.name),
            None => format!("{}: {line}, under house rules: {rules}", self.port.name),
        }
    }

    fn campaign_lines(&self) -> Vec<String> {
        let rules: String = self.house_rules.iter().map(|name| format!(" --house-rule {name}")).collect();
        let cause_of = |id: &str| {
            let has_it =
                |cause: &&Cause<G>| cause.failures.iter().any(|index| self.failures[*index].id == id);
            self.causes.iter().find(has_it).map(Cause::title)
        };
        self.campaign.as_ref().map_or(Vec::new(), |campaign| campaign.lines(&rules, cause_of))
    }
}
