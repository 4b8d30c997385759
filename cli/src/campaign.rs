//! The arguments of `campaign`.

use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::num::{NonZeroU64, NonZeroUsize};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use oracle_harness::arguments;
use oracle_harness::campaign::{Aim, Settings, Shard};
use oracle_harness::files::Guard;
use oracle_harness::port::Launcher;
use oracle_harness::terminal::warn;

use crate::reports::Reports;

#[derive(clap::Args)]
pub struct Options {
    /// With a case's number, this decides its request [default: a new one, which is printed]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Send this many cases, shared out among all the shards
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    cases: Option<NonZeroU64>,

    /// Send cases for this long, unless --cases is given
    #[arg(long, value_name = "N", default_value = "60", value_parser = arguments::seconds)]
    seconds: Duration,

    /// The most work that a search may cost [default: what the port answers quickly, or with --cases a small one]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    units: Option<u64>,

    /// The number of the first case
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u64,

    /// Take only the Ith of every N cases, counting from 1. All shards need the same --seed
    #[arg(long, value_name = "I/N", default_value = "1/1", requires = "seed")]
    shard: Shard,

    /// The folder for findings [default: findings]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Draw only requests of one of these ops
    #[arg(long, value_delimiter = ',')]
    op: Vec<String>,

    /// Draw only requests with one of these tags
    #[arg(long, value_delimiter = ',')]
    tag: Vec<String>,

    /// Leave out the requests with any of those tags
    #[arg(long, value_name = "TAG", value_delimiter = ',')]
    skip_tag: Vec<String>,

    /// Take this known fault as intended, and hold the port to the answers that follow. It may be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    house_rule: Vec<String>,

    /// Take no wrong answer for a finding if a breach of this rule could cause it. It may be repeated
    #[arg(long, value_name = "RULE", value_delimiter = ',')]
    set_aside: Vec<String>,

    /// A list that `check --write-known-failures` wrote; failures like those are not findings
    #[arg(long, value_name = "FILE")]
    known_failures: Option<PathBuf>,

    /// Stop once this many cases have failed
    #[arg(long, value_name = "N", default_value = "100")]
    max_failures: NonZeroU64,

    /// How many cases to work on at once, each with its own copy of the port [default: all cores]
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,

    /// How long to wait for each answer; `hello` gets 20 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = arguments::seconds)]
    timeout: Duration,

    /// The port, and its arguments. It comes after all options. With none, our two engines are set against each other
    #[arg(trailing_var_arg = true, value_name = "COMMAND")]
    command: Vec<OsString>,

    #[command(flatten, next_help_heading = "Reports")]
    reports: Reports,
}

impl Options {
    pub fn settings(self) -> Result<Settings> {
        let mut guard = Guard::default().running(&self.command).reading(&self.known_failures);
        let outputs = self.reports.outputs(&mut guard)?;
        Ok(Settings {
            launcher: Launcher::new(self.command, self.timeout),
            jobs: arguments::jobs_or_cores(self.jobs),
            seed: self.seed.unwrap_or_else(drawn_seed),
            cases: self.cases,
            seconds: self.seconds,
            units: self.units,
            from: self.from,
            shard: self.shard,
            out: self.out,
            aim: Aim { op: self.op, tag: self.tag, skip_tag: self.skip_tag },
            guard,
            outputs,
            max_failures: self.max_failures,
            house_rules: self.house_rule,
            set_aside: self.set_aside,
            known_failures: self.known_failures,
        })
    }
}

/// It is printed at once, since a run that is killed has no report. Twelve digits can still be typed.
fn drawn_seed() -> u64 {
    let seed = RandomState::new().hash_one(()) % 1_000_000_000_000;
    warn(&format!("Drew a new seed: --seed {seed}"));
    seed
}
