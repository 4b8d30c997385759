//! `check`: holding a port to a suite.

mod known;
mod report;
mod run;
mod selection;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::game::Game;
use crate::port::Launcher;
use crate::terminal::say_styled;
use crate::{Conclusion, files, interrupt};
use known::KnownFailures;
use report::Report;
pub use report::schema as report_schema;
pub use selection::Selection;

pub struct Settings {
    pub launcher: Launcher,
    pub jobs: NonZeroUsize,
    pub selection: Selection,
    pub fail_fast: bool,
    pub allow_skips: bool,
    pub known_failures: Option<PathBuf>,
    pub write_known_failures: Option<PathBuf>,
    pub verbose: bool,
    pub json: Option<PathBuf>,
    pub junit: Option<PathBuf>,
    pub markdown: Option<PathBuf>,
}

pub fn run<G: Game>(settings: &Settings) -> Result<Conclusion> {
    let suite = settings.selection.suite::<G>()?;
    let cases = settings.selection.apply::<G>(&suite)?;
    let known = settings.known_failures.as_deref().map(KnownFailures::read).transpose()?.unwrap_or_default();
    let rewritten =
        settings.write_known_failures.as_deref().map(KnownFailures::read_if_present).transpose()?;

    interrupt::catch()?;
    let plan = run::Plan::<G> { cases: &cases, known: &known, fail_fast: settings.fail_fast };
    let run = plan.run(&settings.launcher, settings.jobs)?;
    let report = Report::new(&suite, &plan, &run, settings.allow_skips);

    say_styled(&report.lines(settings.verbose))?;
    if let Some(path) = &settings.json {
        files::replace(path, &report.json())?;
    }
    if let Some(path) = &settings.junit {
        files::replace(path, &report.junit(&cases)?)?;
    }
    if let Some(path) = &settings.markdown {
        files::replace(path, &report.markdown())?;
    }
    if let Some((path, old)) = settings.write_known_failures.as_ref().zip(rewritten) {
        files::replace(path, &old.updated(&cases, &run.verdicts))?;
    }

    if report.checked_nothing() {
        bail!("every case was skipped, and checking nothing is not a success");
    }
    Ok(if report.success { Conclusion::Success } else { Conclusion::Disagreement })
}
