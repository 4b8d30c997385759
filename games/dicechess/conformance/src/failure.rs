//! Why a check did not pass.

use std::fmt;

use oracle_harness::scorecard::Line;

/// A wrong answer, or a check that could not be made. `Debug` prints the report too, so that `unwrap` shows it.
#[derive(Clone, PartialEq, Eq)]
pub struct Failure {
    pub(crate) report: String,
    pub(crate) faults: Vec<String>,
    pub(crate) scorecard: Vec<Line>,
}

impl Failure {
    pub(crate) fn new(report: impl fmt::Display) -> Failure {
        Failure { report: report.to_string(), faults: Vec::new(), scorecard: Vec::new() }
    }

    /// The names of the known faults that the port was found to have.
    pub fn faults(&self) -> &[String] {
        &self.faults
    }

    /// One line for each rule, if this is the failure of a run.
    pub fn scorecard(&self) -> &[Line] {
        &self.scorecard
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}
