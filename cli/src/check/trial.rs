//! Putting cases to a port.

use anyhow::{Result, ensure};
use dicechess_protocol::{Case, Difference, Hello, Skip, compare};

use crate::interrupt;
use crate::port::{Breakdown, Connection, Launcher};
use crate::terminal::progress_bar;

pub enum Verdict {
    Passed,
    Wrong(Vec<Difference>),
    Broke(Breakdown),
    Skipped(Skip),
    NotRun,
}

impl Verdict {
    pub fn is_failure(&self) -> bool {
        matches!(self, Verdict::Wrong(_) | Verdict::Broke(_))
    }
}

pub struct Trial {
    pub hello: Hello,
    /// One for each case.
    pub verdicts: Vec<Verdict>,
    /// Output that came after the last answer.
    pub last_words: Option<Breakdown>,
}

pub fn run(launcher: &Launcher, cases: &[Case], fail_fast: bool) -> Result<Trial> {
    let mut port = Connection::open(launcher)?;
    let hello = port.hello().clone();
    let mut verdicts = Vec::new();
    for case in progress_bar(cases.len()).wrap_iter(cases.iter()) {
        let verdict = match hello.skip(&case.request, &case.expect) {
            Some(skip) => Verdict::Skipped(skip),
            None => match port.ask(case) {
                Err(breakdown) => Verdict::Broke(breakdown),
                Ok(answer) => match compare(&case.request, &case.expect, &answer, hello.order) {
                    differences if differences.is_empty() => Verdict::Passed,
                    differences => Verdict::Wrong(differences),
                },
            },
        };
        ensure!(!interrupt::requested(), "interrupted");
        let is_last = matches!(verdict, Verdict::Broke(_)) || (fail_fast && verdict.is_failure());
        verdicts.push(verdict);
        if is_last {
            verdicts.resize_with(cases.len(), || Verdict::NotRun);
            return Ok(Trial { hello, verdicts, last_words: None });
        }
    }
    Ok(Trial { hello, verdicts, last_words: port.close().err() })
}
