//! The arguments of `check`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use oracle_harness::arguments;
use oracle_harness::check::Settings;
use oracle_harness::files::{Guard, Kind};
use oracle_harness::port::Launcher;

use crate::reports::Reports;
use crate::selection::SelectionOptions;

#[derive(clap::Args)]
pub struct Options {
    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,

    /// The rules that the port claims; `play` is all the rules of play. The run passes if they hold, and fails if one cannot be judged
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    claim: Vec<String>,

    /// Do not judge this rule, which the port plays in its own way. It may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',', conflicts_with = "fail_fast")]
    set_aside: Vec<String>,

    /// Succeed even if the port's `hello` rules some cases out. Unlike --claim, this stays green when an op is lost
    #[arg(long)]
    allow_skips: bool,

    /// Take this known fault as intended, and hold the port to the answers that follow. It may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    house_rule: Vec<String>,

    /// A file of cases that may fail, each in the way that --write-known-failures saw
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,

    /// Bring such a file up to date with this run, keeping its comments
    #[arg(long, value_name = "FILE", conflicts_with = "fail_fast")]
    write_known_failures: Option<PathBuf>,

    /// How long to wait for each answer; `hello` gets 20 seconds more, and a case tagged slow ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    timeout: Duration,

    /// How many copies of the port to run
    #[arg(long, value_name = "N", default_value = "1", value_parser = arguments::jobs)]
    jobs: NonZeroUsize,

    /// The port, and its arguments. It comes after all options
    #[arg(trailing_var_arg = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,

    #[command(flatten, next_help_heading = "Selection")]
    selection: SelectionOptions,

    #[command(flatten, next_help_heading = "Reports")]
    reports: Reports,
}

impl Options {
    pub fn settings(self) -> Result<Settings> {
        let mut guard = self.selection.guard(Guard::default().running(&self.command));
        // A list is brought up to date and loses nothing, so it may be the one that is read.
        let list =
            self.write_known_failures.map(|path| guard.output(&path, Kind::KnownFailures)).transpose()?;
        let outputs = self.reports.outputs(&mut guard.reading(&self.known_failures))?;
        Ok(Settings {
            launcher: Launcher::new(self.command, self.timeout),
            jobs: self.jobs,
            selection: self.selection.selection(),
            suites: self.selection.suite,
            house_rules: self.house_rule,
            claims: self.claim,
            set_aside: self.set_aside,
            fail_fast: self.fail_fast,
            allow_skips: self.allow_skips,
            known_failures: self.known_failures,
            write_known_failures: list,
            outputs,
        })
    }
}
