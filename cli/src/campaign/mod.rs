//! `campaign`: fresh requests to a port, or to our two engines.

mod findings;
mod ledger;
mod subject;

use std::ffi::OsString;
use std::num::{NonZeroU64, NonZeroUsize};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::str::FromStr;
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use dicechess_explain::words::counted;
use dicechess_fixture_gen::certify::DERIVED_TAGS;
use dicechess_fixture_gen::fresh;
use indicatif::{ProgressBar, ProgressStyle};

use crate::port::{self, Connection, Launcher};
use crate::terminal::{say, warn};
use crate::{Conclusion, interrupt};
use findings::Findings;
use ledger::{Ledger, Tally};
use subject::{Examined, Subject};

#[derive(clap::Args)]
pub struct Options {
    /// With a case's number, this decides its request
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Send this many cases, shared out among all the shards
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    cases: Option<NonZeroU64>,

    /// Send cases for this long, unless --cases is given
    #[arg(long, value_name = "N", default_value = "60", value_parser = port::seconds)]
    seconds: Duration,

    /// The number of the first case
    #[arg(long, value_name = "N", default_value_t = 0)]
    from: u64,

    /// Take only the Ith of every N cases, counting from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,

    /// The folder for findings [default: findings]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Leave out the requests that would have this tag
    #[arg(long, value_name = "TAG", value_delimiter = ',', value_parser = DERIVED_TAGS)]
    skip_tag: Vec<String>,

    /// Stop once this many cases have failed
    #[arg(long, value_name = "N", default_value = "100")]
    max_failures: NonZeroU64,

    /// How many cases to work on at once, each with its own copy of the port [default: all cores]
    #[arg(long, value_name = "N", value_parser = port::jobs)]
    jobs: Option<NonZeroUsize>,

    /// How long to wait for each answer; `hello` gets 20 seconds more
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = port::seconds)]
    timeout: Duration,

    /// The port, and its arguments. With none, our two engines are set against each other
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

#[derive(Clone, Copy)]
struct Shard {
    nth: u64,
    of: u64,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let numbers = text.split_once('/').and_then(|(nth, of)| nth.parse().ok().zip(of.parse().ok()));
        let shard = numbers.filter(|(nth, of)| (1..=*of).contains(nth)).map(|(nth, of)| Shard { nth, of });
        shard.ok_or("expected I/N with I from 1 to N, such as 1/4")
    }
}

impl Options {
    /// The number of the case at this place in our share, if there is one.
    fn case_number(&self, place: u64) -> Option<u64> {
        let offset = place.checked_mul(self.shard.of)?.checked_add(self.shard.nth - 1)?;
        self.from.checked_add(offset).filter(|_| self.cases.is_none_or(|cases| offset < cases.get()))
    }
}

pub fn run(options: &Options) -> Result<Conclusion> {
    interrupt::catch()?;
    if let Some(folder) = &options.out {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let folder = options.out.clone().unwrap_or("findings".into());
    let launcher = Launcher { command: options.command.clone(), timeout: options.timeout };
    let jobs = options.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let mut ports = Connection::open_many(&launcher, if options.command.is_empty() { 0 } else { jobs })?;
    let subjects = (0..jobs).map(|_| Subject { port: ports.pop(), skipped_tags: &options.skip_tag });

    let ledger = Ledger::new(Findings::new(folder.clone(), options.seed), options.max_failures.get());
    let started = Instant::now();
    let is_over =
        || interrupt::requested() || (options.cases.is_none() && started.elapsed() >= options.seconds);
    thread::scope(|scope| {
        let work = |mut subject: Subject| {
            while let Some(place) = ledger.take(is_over) {
                let Some(number) = options.case_number(place) else { break };
                let examine = AssertUnwindSafe(|| subject.examine(fresh::request(options.seed, number)));
                ledger.settle(place, number, catch_unwind(examine).unwrap_or(Examined::Panicked));
            }
        };
        let workers: Vec<_> = subjects.map(|subject| scope.spawn(move || work(subject))).collect();
        show_progress(&ledger, started, || workers.iter().all(|worker| worker.is_finished()));
    });
    let elapsed = started.elapsed();
    let (tally, findings, error) = ledger.close();

    say(&format!("{}{}", findings.report(), summary(options, &tally, findings.len())))?;
    if findings.len() > 0 {
        say(&format!(
            "Run the findings again with: dicechess-oracle check --suite {} -- COMMAND",
            folder.display()
        ))?;
    }
    warn(&format!("{:.1} s, {}", elapsed.as_secs_f64(), rate(&tally, elapsed)));
    error.map_or(Ok(()), Err)?;
    ensure!(tally.passed + tally.failed > 0, "no case was checked, and checking nothing is not a success");
    Ok(if tally.failed > 0 { Conclusion::Disagreement } else { Conclusion::Success })
}

fn rate(tally: &Tally, elapsed: Duration) -> String {
    format!("{:.0} requests a second", (tally.passed + tally.failed) as f64 / elapsed.as_secs_f64())
}

fn summary(options: &Options, tally: &Tally, findings: usize) -> String {
    let Tally { passed, failed, skipped, stopped_for } = *tally;
    let ending = match stopped_for {
        Some(reason) => format!(" Stopped early: {reason}."),
        None if interrupt::requested() => " Interrupted.".to_owned(),
        None => String::new(),
    };
    let Options { seed, shard: Shard { nth, of }, .. } = options;
    let (cases, findings) = (counted(passed + failed + skipped, "case"), counted(findings, "finding"));
    format!(
        "Seed {seed}, shard {nth}/{of}, {cases}: {passed} passed, {failed} failed, {skipped} skipped; {findings}.{ending}"
    )
}

/// A live line on a terminal, and in a log one line now and then.
fn show_progress(ledger: &Ledger, started: Instant, is_done: impl Fn() -> bool) {
    const LOG_EVERY: Duration = Duration::from_secs(30);
    let bar = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {elapsed} {msg}").expect("a valid template"));
    let mut logged = started;
    while !is_done() {
        thread::sleep(Duration::from_millis(20));
        let tally = ledger.tally();
        let line =
            format!("{} passed, {} failed, {}", tally.passed, tally.failed, rate(&tally, started.elapsed()));
        if bar.is_hidden() && logged.elapsed() >= LOG_EVERY {
            logged = Instant::now();
            warn(&line);
        }
        bar.set_message(line);
    }
    bar.finish_and_clear();
}
