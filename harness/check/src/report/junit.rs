//! The report as JUnit XML: a test suite for each topic, and a test case for each case.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use oracle_wire::words::counted;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::data::{Cause, Report, SET_ASIDE, Status, TOO_LARGE};
use crate::game::{Game, Skip};
use crate::terminal::{one_line, printable};

/// Some readers need a time, and a report is the same on every run.
const NO_TIME: Duration = Duration::ZERO;

fn test_case(name: &str, status: TestCaseStatus) -> TestCase {
    let mut case = TestCase::new(name, status);
    case.set_time(NO_TIME);
    case
}

fn skipped(message: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::skipped();
    status.set_message(message);
    status
}

fn failed(kind: NonSuccessKind, message: &str, lines: &[String]) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_message(one_line(message)).set_description(printable(&lines.join("\n")));
    status
}

impl<G: Game> Report<G> {
    pub fn junit(&self) -> String {
        let cause_of: HashMap<usize, &Cause<G>> = self
            .causes
            .iter()
            .flat_map(|cause| cause.failures.iter().map(move |index| (*index, cause)))
            .collect();
        let mut topics: BTreeMap<&str, TestSuite> = BTreeMap::new();
        for test in &self.tests {
            let status = match test.status {
                Status::Passed => TestCaseStatus::success(),
                Status::NotRun => skipped("not run: the run stopped early"),
                Status::Skipped(Skip::Op(op)) => skipped(&format!("the port does not declare `{op}`")),
                Status::Skipped(Skip::Limit { reason, .. }) => skipped(reason),
                Status::Skipped(Skip::TooLarge) => skipped(TOO_LARGE),
                Status::Skipped(Skip::SetAside) => skipped(SET_ASIDE),
                Status::Failed(index) => match cause_of.get(&index) {
                    Some(cause) if !self.decides(cause) => {
                        skipped(&format!("not claimed: {}", cause.title()))
                    }
                    Some(cause) => {
                        let lines = [&self.failures[index].evidence(), cause.hint.as_slice()].concat();
                        failed(NonSuccessKind::Failure, &cause.title(), &lines)
                    }
                    None => skipped(&format!("a known failure: {}", self.failures[index].kind)),
                },
            };
            let mut case = test_case(&test.id, status);
            case.set_classname(test.topic.as_str());
            topics.entry(&test.topic).or_insert_with(|| self.test_suite(&test.topic)).add_test_case(case);
        }
        // A campaign keeps nothing of what passed, so it gets a test for each op that has no failure.
        let has_failed = |op: &str| self.failures.iter().any(|failure| G::op(&failure.request) == op);
        for (op, count) in
            self.campaign.iter().flat_map(|campaign| &campaign.by_op).filter(|(op, _)| !has_failed(op))
        {
            let mut case = test_case(op, TestCaseStatus::success());
            case.set_classname("campaign").set_system_out(counted(count, "request"));
            topics.entry("campaign").or_insert_with(|| self.test_suite("campaign")).add_test_case(case);
        }
        let mut junit = quick_junit::Report::new(self.port.name.as_str());
        junit.set_time(NO_TIME).add_test_suites(topics.into_values());

        // A reader of this file must not see green where the exit status is not.
        if !self.errors.is_empty() || (!self.success && !cause_of.values().any(|cause| self.decides(cause))) {
            let message = self.errors.first().cloned().unwrap_or_else(|| self.totals());
            let mut run = self.test_suite("run");
            let mut case = test_case("run", failed(NonSuccessKind::Error, &message, &self.plain_lines()));
            case.set_classname("run");
            run.add_test_case(case);
            junit.add_test_suite(run);
        }
        // Jenkins's schema has no such total on the root.
        let text = junit.to_string().expect("writing to memory does not fail");
        text.replacen(&format!(" skipped=\"{}\"", junit.skipped), "", 1)
    }

    fn test_suite(&self, name: &str) -> TestSuite {
        let mut suite = TestSuite::new(name);
        suite.set_time(NO_TIME).add_property(("generator", "dicechess-oracle"));
        suite.add_properties(self.house_rules.iter().map(|rule| ("house-rule", rule.as_str())));
        suite.add_properties(self.claimed.iter().map(|rule| ("claimed", *rule)));
        suite.add_properties(self.set_aside.iter().map(|rule| ("set-aside", *rule)));
        suite
    }
}
