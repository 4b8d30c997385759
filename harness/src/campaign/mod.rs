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
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use oracle_wire::words::counted;

use crate::diagnose::{by_promise, diagnose};
use crate::game::{Case, Fault, Game};
use crate::inquiry::Inquiry;
use crate::known::{KnownFailures, Listing};
use crate::port::{Connection, Launcher, Port};
use crate::report::Report;
use crate::terminal::{say, warn};
use crate::{Conclusion, interrupt, pool, suites, terms};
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
    pub house_rules: Vec<String>,
    pub known_failures: Option<PathBuf>,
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
    let house_rules = terms::house_rules::<G>(&settings.house_rules)?;
    let known = settings.known_failures.as_deref().map(KnownFailures::read).transpose()?.unwrap_or_default();
    let is_about_a_port = !house_rules.is_empty() || settings.known_failures.is_some();
    ensure!(
        !is_about_a_port || !settings.launcher.command.is_empty(),
        "house rules and known failures need a port"
    );
    if let Some(folder) = &settings.out {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let folder = settings.out.clone().unwrap_or("findings".into());
    let jobs = settings.jobs.or(thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
    let copies = if settings.launcher.command.is_empty() { 0 } else { jobs };
    let mut ports = Connection::<G>::open_many(&settings.launcher, copies)?;
    let known_faults =
        ports.first_mut().map_or(Ok(Vec::new()), |port| faults_behind(&known, port, &house_rules))?;
    let unknown_ops =
        ports.first().map_or(Vec::new(), |port| Report::new(port.hello(), &[]).port.unknown_ops);
    unknown_ops.iter().for_each(|op| warn(&format!("The port declares an op that we do not know: {op}")));

    let mut tally = Tally::new(Findings::new(folder.clone(), settings.seed), settings.max_failures.get());
    let started = tally.started;
    let deadline = settings.cases.is_none().then(|| started + settings.seconds);
    let examiners = (0..jobs).map(|_| Examiner {
        port: ports.pop(),
        skipped_tags: &settings.skip_tag,
        house_rules: &house_rules,
        known: &known,
        known_faults: &known_faults,
        deadline,
    });
    let work = |examiner: &mut Examiner<G>, place| {
        let has_time = deadline.is_none_or(|deadline| Instant::now() < deadline);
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
            "Run the findings again with: dicechess-oracle check --suite {}{} -- COMMAND",
            folder.display(),
            settings.house_rules.iter().map(|name| format!(" --house-rule {name}")).collect::<String>()
        ))?;
    }
    warn(&format!("{:.1} s, {}", started.elapsed().as_secs_f64(), tally.rate()));
    tally.error.map_or(Ok(()), Err)?;
    if tally.failed > 0 {
        return Ok(Conclusion::Disagreement);
    }
    ensure!(!interrupt::is_termination(), "a signal ended the campaign before it had finished");
    ensure!(tally.passed + tally.known > 0, "no case was checked, and checking nothing is not a success");
    let is_finished = tally.passed > 0 && tally.stopped_for.is_none();
    Ok(if is_finished { Conclusion::Success } else { Conclusion::Disagreement })
}

/// The catalogued faults that give the listed answers to the listed published cases.
fn faults_behind<G: Game>(
    known: &KnownFailures,
    port: &mut Connection<G>,
    house_rules: &[Fault],
) -> Result<Vec<Fault>> {
    const MOST_ASKED: usize = 500;
    if known.ids().next().is_none() {
        return Ok(Vec::new());
    }
    let published = suites::published::<G>()?.cases;
    let listed: Vec<&Case<G>> = published.iter().filter(|case| known.contains(&case.id)).collect();
    let mut inquiry = Inquiry::new(port, house_rules);
    let asked = by_promise::<G>(listed, G::MOST_UNITS).into_iter().take(MOST_ASKED);
    let judged: Vec<_> = asked.map_while(|case| Some((case, inquiry.ask(case)?))).collect();
    let excused = judged
        .iter()
        .filter(|(case, verdict)| known.listing(&case.id, verdict.failure()) == Listing::Excused);
    let diagnosis =
        diagnose(&Vec::from_iter(excused.map(|(case, verdict)| (*case, verdict))), &published, &mut inquiry);
    inquiry.breakdowns.iter().for_each(|breakdown| warn(breakdown));
    // The diagnosis may also come upon a fault that the list does not have.
    Ok(diagnosis.faults.into_iter().filter(|fault| diagnosis.blame.contains(&Some(*fault))).collect())
}

fn summary<G: Game>(settings: &Settings, tally: &Tally<G>) -> String {
    let Tally { passed, failed, skipped, stopped_for, .. } = *tally;
    let ending = match stopped_for {
        Some(reason) => format!(" Stopped early: {reason}."),
        None if interrupt::requested() => " Interrupted.".to_owned(),
        None => String::new(),
    };
    let Settings { seed, shard: Shard { nth, of }, .. } = settings;
    let cases = counted(passed + failed + skipped + tally.known, "case");
    let findings = counted(tally.findings.len(), "finding");
    let known =
        if tally.known > 0 { format!(", {}", counted(tally.known, "known failure")) } else { String::new() };
    let breakdown =
        |(symptom, count)| format!("BREAKDOWN on {}: {symptom}\n", counted(count, "known failure"));
    let breakdowns: String = tally.known_breakdowns.iter().map(breakdown).collect();
    let rules = match settings.house_rules.as_slice() {
        [] => String::new(),
        names => format!(" Under house rules: {}.", names.join(", ")),
    };
    format!(
        "{breakdowns}Seed {seed}, shard {nth}/{of}, {cases}: {passed} passed, {failed} failed, {skipped} skipped{known}; {findings}.{ending}{rules}"
    )
}
