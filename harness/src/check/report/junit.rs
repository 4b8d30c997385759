//! The report as JUnit XML: a test suite for each topic, and a test case for each case.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::data::Report;
use crate::game::{Case, Game};
use crate::terminal::{one_line, printable};

fn skipped(message: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::skipped();
    status.set_message(message);
    status
}

fn failed(kind: NonSuccessKind, message: &str, lines: &[String]) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(message).set_description(printable(&lines.join("\n")));
    status
}

impl<G: Game> Report<G> {
    pub fn junit(&self, cases: &[&Case<G>]) -> Result<String> {
        let mut statuses = self.statuses();
        let mut topics: BTreeMap<&str, TestSuite> = BTreeMap::new();
        for case in cases {
            let mut test = TestCase::new(
                case.id.as_str(),
                statuses.remove(case.id.as_str()).unwrap_or_else(TestCaseStatus::success),
            );
            test.set_classname(one_line(&case.topic));
            topics
                .entry(&case.topic)
                .or_insert_with(|| TestSuite::new(one_line(&case.topic)))
                .add_test_case(test);
        }
        let mut junit = quick_junit::Report::new(self.port.name.as_str());
        junit.add_test_suites(topics.into_values());

        // A reader of this file must not see green where the exit status is not.
        if !self.success && self.counts.failed == 0 {
            let lines: Vec<String> = self.lines(false).into_iter().map(|(_, line)| line).collect();
            let mut run = TestSuite::new("run");
            run.add_test_case(TestCase::new("run", failed(NonSuccessKind::Error, &self.totals(), &lines)));
            junit.add_test_suite(run);
        }
        Ok(junit.to_string()?)
    }

    /// For every case that did not pass.
    fn statuses(&self) -> HashMap<&str, TestCaseStatus> {
        let mut statuses = HashMap::new();
        for cause in &self.causes {
            for failure in cause.failures.iter().map(|index| &self.failures[*index]) {
                let lines =
                    [std::slice::from_ref(&failure.why), &failure.evidence()[..], cause.hint.as_slice()]
                        .concat();
                statuses.insert(failure.id.as_str(), failed(NonSuccessKind::Failure, &cause.title(), &lines));
            }
        }
        let known = self.failures.iter().filter(|failure| failure.known);
        statuses.extend(known.map(|failure| (failure.id.as_str(), skipped("a known failure"))));
        statuses
            .extend(self.not_run.iter().map(|id| (id.as_str(), skipped("not run: the run stopped early"))));
        for skips in &self.skips {
            statuses.extend(skips.ids.iter().map(|id| (id.as_str(), skipped(&skips.reason))));
        }
        statuses
    }
}
