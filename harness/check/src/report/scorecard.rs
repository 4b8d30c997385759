//! The scorecard in text, and each of its causes with an example.

use oracle_wire::to_text;
use oracle_wire::words::counted;

use super::data::{Cause, FailedCase, Report};
use super::style::{BAD, Lines, PLAIN, WARNING, indented};
use crate::game::Game;
use crate::port::Symptom;
use crate::scorecard::{Line, Status};

const HABITS_SHOWN: usize = 5;
const SPOILERS_SHOWN: usize = 5;

/// What follows a line's summary.
pub(super) fn names(line: &Line) -> String {
    if line.faults.is_empty() { String::new() } else { format!(" ({})", line.faults.join(", ")) }
}

impl<G: Game> Cause<G> {
    pub(super) fn title(&self) -> String {
        let summary = self.summary.trim_end_matches('.');
        match &self.fault {
            Some(name) => name.clone(),
            None if self.spoiled_by.is_some() => format!("{summary}; the answer is not always the same"),
            None => summary.to_owned(),
        }
    }

    fn advice(&self) -> Vec<String> {
        let rule = format!("Rule `{}`", self.rule);
        if let Some(hint) = &self.hint {
            return vec![
                format!("{rule}: {}", self.summary),
                format!("Fix (section {}): {hint}", self.section),
            ];
        }
        if self.breakdown || self.habits.is_empty() {
            return Vec::new();
        }
        let mut lines = vec![format!("{rule}: see section {} of the specification.", self.section)];
        if self.lookalikes.is_empty() {
            lines.extend(self.habits.iter().skip(1).take(HABITS_SHOWN).map(|habit| format!("Also: {habit}")));
        } else {
            lines.push(format!("One of these known faults would do this: {}.", self.lookalikes.join(", ")));
        }
        lines
    }

    fn example(&self, smallest: Option<&FailedCase<G>>) -> Vec<String> {
        let Some(shown) = self.shrunk.as_ref().or(smallest) else { return Vec::new() };
        let origin = smallest.filter(|smallest| !self.trail.is_empty() && smallest.id != shown.id);
        let mut lines = vec![
            origin.map_or(format!("Example: {}", shown.id), |origin| format!("Example, from {}:", origin.id)),
        ];
        let picture = shown.position.text.as_deref().filter(|_| shown.symptom.is_none()).map(G::draw);
        lines.extend(picture.iter().flatten().map(|line| format!("  {line}")));
        if G::is_unreachable(&shown.request) {
            lines.push("No game reaches this position. It is shown because no case that a game could reach fails so.".to_owned());
        }
        let mut evidence = shown.evidence();
        let request = evidence.pop();
        lines.extend(evidence.into_iter().chain(self.trail.iter().cloned()).chain(request));
        match self.spoiled_by.as_deref() {
            None => {}
            Some([]) => lines.push(
                "It passes in a fresh process, and no earlier request was found that spoils it.".to_owned(),
            ),
            Some(earlier) => {
                let spoilers = counted(earlier.len(), "request");
                lines.push(format!("It passes in a fresh process, so the answer depends on earlier requests. It fails after {spoilers}:"));
                lines.extend(
                    earlier.iter().take(SPOILERS_SHOWN).map(|request| format!("  {}", to_text(request))),
                );
            }
        }
        lines
    }
}

impl<G: Game> FailedCase<G> {
    /// The difference, and last a request to paste.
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
    pub(super) fn scorecard_lines(&self) -> Lines {
        let width = self.scorecard.iter().map(|line| line.rule.len()).max().unwrap_or(0);
        let mut lines = Lines::new();
        for line in &self.scorecard {
            let (style, verdict) = match line.status {
                Status::Holds => (PLAIN, "holds"),
                Status::Broken => (BAD, "BROKEN"),
                Status::NotJudged => (WARNING, "not judged"),
            };
            let text = format!("{:width$}  {verdict:10}  {}{}", line.rule, line.summary, names(line));
            lines.push((style, text.trim_end().to_owned()));
        }
        lines.extend((!lines.is_empty()).then(|| (PLAIN, String::new())));
        lines
    }

    pub(super) fn cause_lines(&self, verbose: bool) -> Lines {
        let mut lines = Lines::new();
        for (nth, cause) in self.causes.iter().enumerate() {
            let symptom = cause.failures.first().and_then(|index| self.failures[*index].symptom);
            let (style, word) = match self.decides(cause) {
                false => (WARNING, "NOT CLAIMED"),
                true if cause.breakdown && symptom == Some(Symptom::Slow) => (WARNING, "NOT JUDGED"),
                true => (BAD, "FAIL"),
            };
            let cases = match cause.failures.len() {
                0 => "in cases of other causes".to_owned(),
                count => counted(count, "case"),
            };
            lines.push((style, format!("{word} {cases}: {}", cause.title())));
            lines.extend(indented(cause.advice()));
            let is_first_of_rule = self.causes[..nth].iter().all(|earlier| earlier.rule != cause.rule);
            let own_line = self.scorecard.iter().find(|line| line.rule == cause.rule && is_first_of_rule);
            lines.extend(indented(own_line.iter().flat_map(|line| line.table.clone())));
            lines.extend(indented(cause.example(cause.failures.first().map(|index| &self.failures[*index]))));
            for other in cause.failures.iter().filter(|_| verbose).map(|index| &self.failures[*index]) {
                lines.extend(indented([format!("{}:", other.id)]));
                lines.extend(indented(other.evidence().into_iter().map(|line| format!("  {line}"))));
            }
            lines.push((PLAIN, String::new()));
        }
        if !verbose && self.causes.iter().any(|cause| cause.failures.len() > 1) {
            lines.push((PLAIN, "--verbose lists every failure.".to_owned()));
        }
        lines
    }

    pub(super) fn declaration_lines(&self) -> Lines {
        let Some(declaration) = &self.declaration else { return Lines::new() };
        let mut lines = vec![(PLAIN, "If these differences are on purpose, declare them:".to_owned())];
        lines.extend(indented(declaration.hello.iter().map(|hello| format!("answer `hello` with {hello}"))));
        lines.extend(indented(
            (!declaration.flags.is_empty()).then(|| format!("add {}", declaration.flags.join(" "))),
        ));
        lines
    }
}
