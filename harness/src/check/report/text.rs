//! The report for a terminal.

use anstyle::{AnsiColor, Style};
use oracle_wire::words::{counted, some_of};

use super::data::{Cause, Counts, FailedCase, Report};
use crate::check::run::Stop;
use crate::game::Game;

const PLAIN: Style = Style::new();
const BAD: Style = AnsiColor::Red.on_default().bold();
const WARNING: Style = AnsiColor::Yellow.on_default();
const GOOD: Style = AnsiColor::Green.on_default().bold();

/// With these, a report fits on two screens.
const CAUSES_IN_FULL: usize = 3;
const CAUSES_IN_BRIEF: usize = 12;
const IDS_SHOWN: usize = 5;

type Lines = Vec<(Style, String)>;

fn indented(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = (Style, String)> {
    lines.into_iter().map(|line| (PLAIN, format!("  {line}")))
}

impl Cause {
    pub(super) fn title(&self) -> String {
        match &self.fault {
            Some(name) => name.clone(),
            None if self.breakdown => self.summary.clone(),
            None => format!("{}; no known fault explains this", self.summary),
        }
    }

    fn advice(&self) -> Vec<String> {
        let Some(hint) = &self.hint else { return Vec::new() };
        let mut lines = vec![self.summary.clone(), format!("Fix (section {}): {hint}", self.section)];
        if !self.lookalikes.is_empty() {
            lines.push(format!("These cases cannot tell it from {}.", self.lookalikes.join(" or ")));
        }
        lines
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
        lines.push(oracle_wire::to_text(&self.request));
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
        lines.extend(self.notes(verbose));
        lines.push((if self.success { GOOD } else { BAD }, self.totals()));
        lines
    }

    fn cause_lines(&self, verbose: bool) -> Lines {
        let mut lines = Lines::new();
        let first_fundamental = self.causes.iter().position(|cause| cause.is_fundamental);
        let mut in_brief = Vec::new();
        for (rank, cause) in self.causes.iter().enumerate() {
            let heading = format!("FAIL {}: {}", counted(cause.failures.len(), "case"), cause.title());
            let smallest = &self.failures[cause.failures[0]];
            // What makes most other answers wrong too is shown even if its own failures are few.
            let is_telling = cause.fault.is_some() || cause.breakdown || Some(rank) == first_fundamental;
            if !(verbose || is_telling || rank < CAUSES_IN_FULL) {
                in_brief.push((BAD, format!("{heading} (try --id {})", smallest.id)));
                continue;
            }
            lines.push((BAD, heading));
            lines.extend(indented(cause.advice()));
            lines.extend(indented([format!("Smallest case: {}", smallest.id)]));
            if !cause.breakdown {
                if cause.fault.is_none() {
                    lines.extend(indented([format!("Rule (section {}): {}", cause.section, smallest.why)]));
                }
                let picture = smallest.position.text.as_deref().map(G::draw).unwrap_or_default();
                lines.extend(indented(picture.iter().map(|line| format!("  {line}"))));
            }
            lines.extend(indented(smallest.evidence()));
            for other in cause.failures.iter().skip(1).filter(|_| verbose).map(|index| &self.failures[*index])
            {
                lines.extend(indented([format!("{}: {}", other.id, other.why)]));
                lines.extend(indented(other.evidence().into_iter().map(|line| format!("  {line}"))));
            }
            lines.push((PLAIN, String::new()));
        }
        let unshown = in_brief.len().saturating_sub(CAUSES_IN_BRIEF);
        lines.extend(in_brief.into_iter().take(CAUSES_IN_BRIEF));
        if unshown > 0 {
            lines.push((BAD, format!("FAIL in {}", counted(unshown, "more way"))));
        }
        if !verbose && self.counts.failed > self.causes.len() {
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
        if !self.not_run.is_empty() {
            let why = if self.stopped_for == Some(Stop::Breakdowns) {
                "the port broke down, and the run gave up on it"
            } else {
                "--fail-fast stopped the run"
            };
            lines.push((WARNING, format!("NOT RUN {}: {why}", counted(self.not_run.len(), "case"))));
        }
        for skips in &self.skips {
            lines.push((WARNING, format!("SKIP {}: {}", counted(skips.ids.len(), "case"), skips.reason)));
            lines.extend(indented(skips.ids.iter().filter(|_| verbose).cloned()));
        }
        if !self.skips.is_empty() && !self.skips_allowed {
            lines.push((PLAIN, "A skipped case fails the run. --allow-skips accepts them; --op and --skip-tag leave them out.".to_owned()));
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
        let mut line = format!("{}: {passed} passed, {failed} failed, {skipped} skipped", self.port.name);
        if known_failures > 0 {
            line += &format!(", {}", counted(known_failures, "known failure"));
        }
        if not_run > 0 {
            line += &format!(", {not_run} not run");
        }
        line
    }
}
