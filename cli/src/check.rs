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
use oracle_wire::suite::{Selection, files_at};

use crate::reports::Reports;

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

    /// The port, and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,

    #[command(flatten, next_help_heading = "Selection")]
    selection: SelectionOptions,

    #[command(flatten, next_help_heading = "Reports")]
    reports: Reports,
}

#[derive(clap::Args)]
struct SelectionOptions {
    /// A suite's folder, a topic file, JSON Lines of {request, expect}, or a folder of those. It may be repeated [default: the published suite]
    #[arg(long, value_name = "PATH")]
    suite: Vec<PathBuf>,

    /// Only the cases that this suite version had, so that new ones cannot turn your CI red
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    suite_version: Option<u32>,

    /// quick is small cases that still catch every known fault which the port's ops can show
    #[arg(long, value_enum, default_value_t = Tier::Full)]
    tier: Tier,

    /// Only cases of one of these ops
    #[arg(long, value_delimiter = ',', hide_possible_values = true)]
    op: Vec<String>,

    /// Only cases with one of these tags
    #[arg(long, value_delimiter = ',')]
    tag: Vec<String>,

    /// Leave out cases with any of these tags
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    skip_tag: Vec<String>,

    /// Only the cases with these ids
    #[arg(long, value_delimiter = ',')]
    id: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Tier {
    Quick,
    Full,
}

impl Options {
    pub fn settings(self) -> Result<Settings> {
        let SelectionOptions { suite, suite_version, tier, op, tag, skip_tag, id } = self.selection;
        let mut guard = Guard::default().running(&self.command).reading(&suite);
        // A folder that cannot be read is reported when the suite is.
        guard = guard.reading(suite.iter().flat_map(|path| files_at(path).unwrap_or_default()));
        // A list is brought up to date and loses nothing, so it may be the one that is read.
        let list =
            self.write_known_failures.map(|path| guard.output(&path, Kind::KnownFailures)).transpose()?;
        let outputs = self.reports.outputs(&mut guard.reading(&self.known_failures))?;
        Ok(Settings {
            launcher: Launcher::new(self.command, self.timeout),
            jobs: self.jobs,
            suites: suite,
            selection: Selection {
                suite_version,
                is_quick: tier == Tier::Quick,
                ops: op,
                tags: tag,
                skip_tags: skip_tag,
                ids: id,
            },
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
