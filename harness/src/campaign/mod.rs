//! `campaign`: fresh requests to a port, or to our two engines.

mod examine;
mod findings;
mod tally;

use std::num::{NonZeroU64, NonZeroUsize};
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::str::FromStr;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use oracle_wire::words::counted;

use crate::game::Game;
use crate::port::{Connection, Launcher};
use crate::terminal::{say, warn};
use crate::{Conclusion, interrupt, pool};
use examine::Examiner;
use findings::Findings;
use tally::Tally;

pub struct Settings {
    /// With an empty command, our two engines are set against each other.
    pub launcher: Launcher,
    pub jobs: Option<NonZeroUsize>,
    pub seed: u64,
    /// Of all the shards together. With none, the campaign lasts for `seconds`.
    pub cases: Option<NonZeroU64>,
    pub seconds: Duration,
    pub from: u64,
    pub shard: Shard,
    pub out: Option<PathBuf>,
    pub skip_tag: Vec<String>,
    pub max_failures: NonZeroU64,
}

#[derive(Clone, Copy)]
pub struct Shard {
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

impl Settings {
    /// The number of the case at this place in our share, if there is one.
    fn case_number(&self, place: u64) -> Option<u64> {
        let offset = place.checked_mul(self.shard.of)?.checked_add(self.shard.nth - 1)?;
        self.from.checked_add(offset).filter(|_| self.cases.is_none_or(|cases| offset < cases.get()))
    }
}

pub fn run<G: Game>(settings: &Settings) -> Result<Conclusion> {
    interrupt::catch()?;
    if let Some(folder) = &settings.out {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let folder = settings.out.clone().unwrap_or("findings".into());
    let jobs = settings.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let copies = if settings.launcher.command.is_empty() { 0 } else { jobs };
    let mut ports = Connection::<G>::open_many(&settings.launcher, copies)?;
    let examiners = (0..jobs).map(|_| Examiner { port: ports.pop(), skipped_tags: &settings.skip_tag });

    let mut tally = Tally::new(Findings::new(folder.clone(), settings.seed), settings.max_failures.get());
    let started = tally.started;
    let work = |examiner: &mut Examiner<G>, place| {
        let has_time = settings.cases.is_some() || started.elapsed() < settings.seconds;
        let number = settings.case_number(place).filter(|_| has_time)?;
        let examine = AssertUnwindSafe(|| examiner.examine(G::fresh(settings.seed, number)));
        Some((number, catch_unwind(examine).ok()))
    };
    pool::run(examiners.collect(), work, |(number, examined)| {
        tally.record(number, examined);
        tally.stopped_for.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    });
    tally.clear_progress();

    say(&format!("{}{}", tally.findings.report(), summary(settings, &tally)))?;
    if tally.findings.len() > 0 {
        say(&format!(
            "Run the findings again with: dicechess-oracle check --suite {} -- COMMAND",
            folder.display()
        ))?;
    }
    warn(&format!("{:.1} s, {}", started.elapsed().as_secs_f64(), tally.rate()));
    tally.error.map_or(Ok(()), Err)?;
    ensure!(tally.passed + tally.failed > 0, "no case was checked, and checking nothing is not a success");
    Ok(if tally.failed > 0 { Conclusion::Disagreement } else { Conclusion::Success })
}

fn summary<G: Game>(settings: &Settings, tally: &Tally<G>) -> String {
    let Tally { passed, failed, skipped, stopped_for, .. } = *tally;
    let ending = match stopped_for {
        Some(reason) => format!(" Stopped early: {reason}."),
        None if interrupt::requested() => " Interrupted.".to_owned(),
        None => String::new(),
    };
    let Settings { seed, shard: Shard { nth, of }, .. } = settings;
    let (cases, findings) =
        (counted(passed + failed + skipped, "case"), counted(tally.findings.len(), "finding"));
    format!(
        "Seed {seed}, shard {nth}/{of}, {cases}: {passed} passed, {failed} failed, {skipped} skipped; {findings}.{ending}"
    )
}
