//! What a campaign has seen so far, and when that is enough.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::examine::{Counterexample, Examined};
use super::findings::Findings;
use crate::game::{Game, Hazard};
use crate::port::{BreakdownStreak, Symptom};
use crate::report::Counts;
use crate::terminal::warn;

/// Timeouts are so costly that a campaign stops at this many, as it does at `--max-failures`.
const MOST_TIMEOUTS: u64 = 3;
/// If so many of the first cases cannot be drawn, none can.
const MOST_BLANKS: usize = 20;

/// What became of one case.
pub struct Trial<G: Game> {
    pub examined: Examined<G>,
    /// The op of each request, and the rules that it met.
    pub sent: Vec<(&'static str, Vec<&'static str>)>,
    pub hazard: Option<Hazard>,
}

pub struct Progress<G: Game> {
    pub counts: Counts,
    pub by_op: BTreeMap<&'static str, u64>,
    pub by_rule: BTreeMap<&'static str, u64>,
    pub by_hazard: BTreeMap<&'static str, u64>,
    pub known_breakdowns: BTreeMap<Symptom, u64>,
    pub stopped_for: Option<&'static str>,
    pub findings: Findings<G>,
    pub errors: Vec<String>,
    pub started: Instant,
    most_failures: u64,
    streak: BreakdownStreak,
    timeouts: u64,
    spinner: ProgressBar,
    logged: Instant,
}

impl<G: Game> Progress<G> {
    pub fn new(findings: Findings<G>, most_failures: u64) -> Progress<G> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}").expect("a valid template");
        Progress {
            counts: Counts::default(),
            by_op: BTreeMap::new(),
            by_rule: G::SCORECARD.iter().map(|rule| (rule.name, 0)).collect(),
            by_hazard: BTreeMap::new(),
            known_breakdowns: BTreeMap::new(),
            stopped_for: None,
            findings,
            errors: Vec::new(),
            started: Instant::now(),
            most_failures,
            streak: BreakdownStreak::default(),
            timeouts: 0,
            spinner: ProgressBar::new_spinner().with_style(style),
            logged: Instant::now(),
        }
    }

    /// `None` stands for a panic in our own code.
    pub fn record(&mut self, number: u64, trial: Option<Trial<G>>) {
        let Some(Trial { examined, sent, hazard }) = trial else {
            self.errors.push(format!("case {number} made this program panic, which is a bug of ours"));
            self.stopped_for = Some("a panic");
            return;
        };
        for (op, rules) in sent {
            *self.by_op.entry(op).or_default() += 1;
            hazard.into_iter().for_each(|hazard| *self.by_hazard.entry(hazard.tag()).or_default() += 1);
            rules.into_iter().for_each(|rule| *self.by_rule.entry(rule).or_default() += 1);
        }
        self.counts.total += 1;
        match examined {
            Examined::Skipped | Examined::Interrupted => self.counts.skipped += 1,
            Examined::Known => self.counts.known_failures += 1,
            Examined::Passed => {
                self.counts.passed += 1;
                self.streak.record(None);
            }
            Examined::Failed(found) => self.record_failure(number, *found),
        }
        if (self.counts.total, self.counts.skipped) == (MOST_BLANKS, MOST_BLANKS) {
            self.stopped_for = Some("no request fits both the options and the port's `hello`");
        }
        self.show_progress();
    }

    fn record_failure(&mut self, number: u64, found: Counterexample<G>) {
        let symptom = found.failure.symptom();
        self.streak.record(symptom);
        self.timeouts += u64::from(symptom.is_some_and(Symptom::costs_a_timeout));
        if self.findings.excuses(&found) {
            self.counts.known_failures += 1;
            if let Some(symptom) = symptom {
                *self.known_breakdowns.entry(symptom).or_default() += 1;
            }
        } else {
            self.counts.failed += 1;
            if let Err(error) = self.findings.add(number, found) {
                self.errors.push(format!("{error:#}"));
            }
        }
        self.stopped_for = if !self.errors.is_empty() {
            Some("a finding could not be written")
        } else if self.streak.is_too_long() || self.timeouts >= MOST_TIMEOUTS {
            Some("the port keeps breaking down")
        } else {
            (self.counts.failed as u64 >= self.most_failures).then_some("--max-failures was reached")
        };
    }

    fn rate(&self) -> String {
        let requests: u64 = self.by_op.values().sum();
        format!("{:.0} requests a second", requests as f64 / self.started.elapsed().as_secs_f64())
    }

    /// A live line on a terminal, and in a log one line now and then.
    fn show_progress(&mut self) {
        let is_live = !self.spinner.is_hidden();
        if self.logged.elapsed() >= Duration::from_millis(if is_live { 100 } else { 30_000 }) {
            self.logged = Instant::now();
            let line =
                format!("{} passed, {} failed, {}", self.counts.passed, self.counts.failed, self.rate());
            if is_live { self.spinner.set_message(line) } else { warn(&line) }
        }
    }

    /// Times go to standard error, so that the report is the same on every run.
    pub fn finish(&self) {
        self.spinner.finish_and_clear();
        warn(&format!("{:.1} s, {}", self.started.elapsed().as_secs_f64(), self.rate()));
    }
}
