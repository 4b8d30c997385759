//! The report for a CI job's summary page.

use super::data::{Counts, Report};
use super::scorecard::names;
use crate::game::Game;
use crate::scorecard::{PROTOCOL, Status};

impl<G: Game> Report<G> {
    /// All that the port wrote, its name too, is inside one code block that it cannot close.
    pub fn markdown(&self) -> String {
        let Counts { passed, failed, known_failures, skipped, not_run, .. } = self.counts;
        let verdict = match (self.success, self.errors.is_empty()) {
            (true, _) if !self.set_aside.is_empty() => "passed, with rules set aside",
            (true, _) if !self.claimed.is_empty() => "passed, for the rules claimed",
            (true, _) if !self.house_rules.is_empty() => "passed, under house rules",
            (true, _) => "passed",
            (false, true) => "failed",
            (false, false) => "no verdict",
        };
        let mut page = format!(
            "## {} {}: {}\n\n\
             | {} | passed | failed | known failures | skipped | not run |\n|---|---|---|---|---|---|\n\
             | {} | {passed} | {failed} | {known_failures} | {skipped} | {not_run} |\n\n",
            G::TITLE,
            if self.campaign.is_some() { "campaign" } else { "conformance" },
            verdict,
            if self.campaign.is_some() { "seed" } else { "suite version" },
            self.campaign.as_ref().map_or(self.suite_version.to_string(), |campaign| campaign.seed.clone()),
        );
        if !self.scorecard.is_empty() {
            page += "| rule | verdict | |\n|---|---|---|\n";
            for line in &self.scorecard {
                let verdict = match line.status {
                    Status::Holds => "holds",
                    Status::Broken => "**broken**",
                    Status::NotJudged => "not judged",
                };
                // Only that line can quote the port.
                let summary = if line.rule == PROTOCOL { "see below" } else { &line.summary };
                page += &format!("| `{}` | {verdict} | {summary}{} |\n", line.rule, names(line));
            }
            page += "\n";
        }
        let text: String = self.plain_lines().into_iter().map(|line| line + "\n").collect();
        let longest_run = text.split(|character| character != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        format!("{page}{fence}text\n{text}{fence}\n")
    }
}
