//! What a campaign has seen so far, and when that is enough.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use anyhow::{Error, anyhow};
use indicatif::{ProgressBar, ProgressStyle};

use super::examine::{Counterexample, Examined};
use super::findings::Findings;
use crate::game::Game;
use crate::port::{BreakdownStreak, Symptom};
use crate::terminal::warn;

/// Timeouts are so costly that a campaign stops at this many, as it does at `--max-failures`.
const MOST_TIMEOUTS: u64 = 3;

pub struct Tally<G: Game> {
    pub passed: u64,
    pub failed: u64,
    pub skipped: u64,
    pub known: u64,
    pub known_breakdowns: BTreeMap<Symptom, u64>,
    pub stopped_for: Option<&'static str>,
    pub findings: Findings<G>,
    pub error: Option<Error>,
    pub started: Instant,
    most_failures: u64,
    streak: BreakdownStreak,
    timeouts: u64,
    spinner: ProgressBar,
    logged: Instant,
}

impl<G: Game> Tally<G> {
    pub fn new(findings: Findings<G>, most_failures: u64) -> Tally<G> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}").expect("a valid template");
        Tally {
            passed: 0,
            failed: 0,
            skipped: 0,
            known: 0,
            known_breakdowns: BTreeMap::new(),
            stopped_for: None,
            findings,
            error: None,
            started: Instant::now(),
            most_failures,
            streak: BreakdownStreak::default(),
            timeouts: 0,
            spinner: ProgressBar::new_spinner().with_style(style),
            logged: Instant::now(),
        }
    }

    /// `None` stands for a panic in our own code.
    pub fn record(&mut self, number: u64, examined: Option<Examined<G>>) {
        match examined {
            None => {
                self.error = Some(anyhow!("case {number} made this program panic, which is a bug of ours"));
                self.stopped_for = Some("a panic");
            }
            Some(Examined::Interrupted) => {}
            Some(Examined::Skipped) => self.skipped += 1,
            Some(Examined::Known) => self.known += 1,
            Some(Examined::Passed) => {
                self.passed += 1;
                self.streak.record(None);
            }
            Some(Examined::Failed(found)) => self.record_failure(number, *found),
        }
        self.show_progress();
    }

    fn record_failure(&mut self, number: u64, found: Counterexample<G>) {
        self.streak.record(found.symptom);
        self.timeouts += u64::from(found.symptom.is_some_and(Symptom::costs_a_timeout));
        if self.findings.excuses(&found) {
            self.known += 1;
            if let Some(symptom) = found.symptom {
                *self.known_breakdowns.entry(symptom).or_default() += 1;
            }
        } else {
            self.failed += 1;
            self.error = self.findings.add(number, found).err().map(Error::from);
        }
        self.stopped_for = if self.error.is_some() {
            Some("a finding could not be written")
        } else if self.streak.is_too_long() || self.timeouts >= MOST_TIMEOUTS {
            Some("the port keeps breaking down")
        } else {
            (self.failed >= self.most_failures).then_some("--max-failures was reached")
        };
    }

    pub fn rate(&self) -> String {
        format!(
            "{:.0} requests a second",
            (self.passed + self.failed) as f64 / self.started.elapsed().as_secs_f64()
        )
    }

    /// A live line on a terminal, and in a log one line now and then.
    fn show_progress(&mut self) {
        let is_live = !self.spinner.is_hidden();
        if self.logged.elapsed() >= Duration::from_millis(if is_live { 100 } else { 30_000 }) {
            self.logged = Instant::now();
            let line = format!("{} passed, {} failed, {}", self.passed, self.failed, self.rate());
            if is_live { self.spinner.set_message(line) } else { warn(&line) }
        }
    }

    pub fn clear_progress(&self) {
        self.spinner.finish_and_clear();
    }
}
