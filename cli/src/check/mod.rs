//! `check`: holding a port to a suite.

mod known;
mod report;
mod selection;
mod trial;

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail};
use dicechess_fixture_gen::files;

use crate::port::{self, Launcher};
use crate::terminal::say_styled;
use crate::{Conclusion, interrupt};
use known::KnownFailures;
use report::Report;
pub use report::schema as report_schema;

#[derive(clap::Args)]
pub struct Options {
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,

    /// Succeed even if the port's `hello` rules some cases out
    #[arg(long)]
    allow_skips: bool,

    /// A file of case ids, one a line, that may fail; # starts a comment
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,

    /// Write the ids of the cases that fail to this file, keeping its comments
    #[arg(long, value_name = "FILE", conflicts_with = "fail_fast")]
    write_known_failures: Option<PathBuf>,

    /// How long to wait for each answer; `hello` gets 20 seconds more, and a case tagged slow ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = port::seconds)]
    timeout: Duration,

    /// How many copies of the port to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = port::jobs)]
    jobs: NonZeroUsize,

    /// The port, and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,

    #[command(flatten, next_help_heading = "Selection")]
    selection: selection::Selection,

    /// List every failure, not only the smallest of each cause
    #[arg(long, short, help_heading = "Reports")]
    verbose: bool,

    /// Write the report as JSON; `report-schema` describes it
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    json: Option<PathBuf>,

    /// Write the report as JUnit XML
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    junit: Option<PathBuf>,

    /// Write a summary in Markdown
    #[arg(long, value_name = "FILE", help_heading = "Reports")]
    markdown: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let suite = options.selection.suite()?;
    let cases = options.selection.apply(&suite)?;
    let known = options.known_failures.as_deref().map(KnownFailures::read).transpose()?.unwrap_or_default();
    let rewritten =
        options.write_known_failures.as_deref().map(KnownFailures::read_if_present).transpose()?;

    interrupt::catch()?;
    let launcher = Launcher { command: options.command.clone(), timeout: options.timeout };
    let plan = trial::Plan { cases: &cases, known: &known, fail_fast: options.fail_fast };
    let trial = plan.run(&launcher, options.jobs)?;
    let report = Report::new(&suite, &plan, &trial, options.allow_skips);

    say_styled(&report.lines(options.verbose))?;
    if let Some(path) = &options.json {
        files::replace(path, &report.json())?;
    }
    if let Some(path) = &options.junit {
        files::replace(path, &report.junit(&cases)?)?;
    }
    if let Some(path) = &options.markdown {
        files::replace(path, &report.markdown())?;
    }
    if let Some((path, old)) = options.write_known_failures.as_ref().zip(rewritten) {
        files::replace(path, &old.updated(&cases, &trial.verdicts))?;
    }

    if report.checked_nothing() {
        bail!("every case was skipped, and checking nothing is not a success");
    }
    Ok(if report.success { Conclusion::Success } else { Conclusion::Disagreement })
}
