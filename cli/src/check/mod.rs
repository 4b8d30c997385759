//! `check`: holding a port to a suite.

mod report;
mod trial;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use dicechess_fixture_gen::witness::QUICK;
use dicechess_protocol::Case;

use crate::port::{self, Launcher};
use crate::terminal::{counted, say};
use crate::{Conclusion, interrupt, suites};
use trial::Verdict;

#[derive(clap::Args)]
pub struct Options {
    /// A suite's folder, a topic file or JSON Lines of {request, expect} [default: the published suite]
    #[arg(long, value_name = "PATH")]
    suite: Option<PathBuf>,

    /// Only the cases that this suite version had, so that new ones cannot turn your CI red
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    suite_version: Option<u32>,

    /// quick is a few hundred small cases that still catch every known fault
    #[arg(long, value_enum, default_value_t = Tier::Full)]
    tier: Tier,

    /// Stop at the first failure
    #[arg(long)]
    fail_fast: bool,

    /// Succeed even if the port's `hello` rules some cases out
    #[arg(long)]
    allow_skips: bool,

    /// How long to wait for each answer; `hello` gets 20 seconds more, and a case tagged slow ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = port::seconds)]
    timeout: Duration,

    /// The port, and its arguments
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Tier {
    Quick,
    Full,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let cases = selected_cases(options)?;
    interrupt::catch()?;
    let launcher = Launcher { command: options.command.clone(), timeout: options.timeout };
    let trial = trial::run(&launcher, &cases, options.fail_fast)?;
    say(&report::text(&cases, &trial)?)?;

    let count = |is: fn(&Verdict) -> bool| trial.verdicts.iter().filter(|verdict| is(verdict)).count() as u64;
    let skipped = count(|verdict| matches!(verdict, Verdict::Skipped(_)));
    if count(Verdict::is_failure) > 0 || trial.last_words.is_some() {
        return Ok(Conclusion::Disagreement);
    }
    if count(|verdict| matches!(verdict, Verdict::Passed)) == 0 {
        bail!("every case was skipped, and checking nothing is not a success");
    }
    if skipped > 0 && !options.allow_skips {
        say(&format!("The run fails for {}; --allow-skips accepts them.", counted(skipped, "skipped case")))?;
        return Ok(Conclusion::Disagreement);
    }
    Ok(Conclusion::Success)
}

fn selected_cases(options: &Options) -> Result<Vec<Case>> {
    let mut suite = options.suite.as_deref().map_or_else(suites::published, suites::read)?;
    if let Some(version) = options.suite_version {
        let newest = suite.version();
        ensure!(version <= newest, "there is no suite version {version}: the newest here is {newest}");
        suite.cases.retain(|case| case.since <= version);
    }
    suite.cases.retain(|case| options.tier == Tier::Full || case.has_tag(QUICK));
    ensure!(!suite.cases.is_empty(), "no case is selected, and checking nothing is not a success");
    Ok(suite.cases)
}
