//! Whether a run passes, and what would declare the port's differences.

use serde_json::json;

use super::data::{Cause, Counts, Declaration, Report, Status as TestStatus};
use crate::game::{Game, ORDER, Skip};
use crate::hello::Hello;
use crate::scorecard::{Line, PROTOCOL, Score, Status};
use crate::terminal::one_line;

impl<G: Game> Report<G> {
    pub(crate) fn conclude(&mut self, skips_allowed: bool) {
        let Counts { total, passed, skipped, not_run, .. } = self.counts;
        self.skips_allowed = skips_allowed || !self.claimed.is_empty();
        self.success = passed > 0
            && not_run == 0
            && !self.causes.iter().any(|cause| self.decides(cause))
            && self.unjudged_claims().is_empty()
            && (self.skips_allowed || !self.has_skips_by_hello())
            && self.trailing_output.is_empty();
        if skipped == total {
            self.fail("every case was skipped, and checking nothing is not a success".to_owned());
        }

        // The scorecard is never all green over a failed run.
        if let Some(first) = self.trailing_output.first() {
            self.scorecard.retain(|line| line.rule != PROTOCOL);
            self.scorecard.push(Line::new(PROTOCOL, Status::Broken, first));
        } else if !self.success && self.scorecard.iter().all(|line| line.status == Status::Holds) {
            let why =
                if not_run > 0 { "the run stopped early" } else { "the port's `hello` rules out some cases" };
            self.scorecard.push(Line::new(PROTOCOL, Status::NotJudged, why));
        }
    }

    /// Whether its failures fail the run.
    pub(super) fn decides(&self, cause: &Cause<G>) -> bool {
        self.claimed.is_empty() || cause.rule == PROTOCOL || self.claimed.contains(&cause.rule)
    }

    pub(super) fn unjudged_claims(&self) -> Vec<&Line> {
        let is_unjudged =
            |line: &&Line| line.status == Status::NotJudged && self.claimed.contains(&line.rule);
        self.scorecard.iter().filter(is_unjudged).collect()
    }

    pub(super) fn has_skips_by_hello(&self) -> bool {
        self.tests
            .iter()
            .any(|test| matches!(test.status, TestStatus::Skipped(Skip::Op(_) | Skip::Limit { .. })))
    }

    /// A rule of play with a difference that has no name can only be set aside.
    pub(super) fn declaration(&self, score: &Score<G>, hello: &Hello<G>) -> Option<Declaration> {
        let (mut changes, mut house_rules, mut set_aside) = (score.hello.clone(), Vec::new(), Vec::new());
        for rule in G::SCORECARD.iter().filter(|rule| !score.declared.contains(&rule.name)) {
            let causes = Vec::from_iter(
                self.causes.iter().filter(|cause| cause.rule == rule.name && !cause.breakdown),
            );
            let is_a_rule =
                |name: &&String| G::fault_named(name).is_some_and(|fault| !G::row(fault).is_stateful);
            let names: Option<Vec<&String>> = causes
                .iter()
                .map(|cause| cause.fault.as_ref().or(cause.lookalikes.first()).filter(is_a_rule))
                .collect();
            match names {
                _ if rule.name == ORDER && !causes.is_empty() => changes.push(("ordered", json!(false))),
                _ if !rule.is_of_play => {}
                Some(names) => house_rules.extend(names.into_iter().map(String::as_str)),
                None => set_aside.push(rule.name),
            }
        }
        house_rules.sort_unstable();
        house_rules.dedup();
        let lists = [("--house-rule", house_rules), ("--set-aside", set_aside)];
        let given = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let flags: Vec<String> = given.flat_map(|(flag, names)| [flag.to_owned(), names.join(",")]).collect();
        let hello = (!changes.is_empty()).then(|| one_line(&hello.to_text_with(&changes)));
        (hello.is_some() || !flags.is_empty()).then_some(Declaration { hello, flags })
    }
}
