//! Hunts for the cases that tell a game's mutants from the truth, and publishes them as the next suite version.
//!
//! From the top folder: cargo run -p fast-searchers -- dicechess|banqi

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use banqi_game::Banqi;
use dicechess_game::DiceChess;
use fast_searchers::hunt::{self, Sequence, Tier};
use fast_searchers::{Mutant, Subject};
use oracle_fixture_gen::draft;
use oracle_fixture_gen::witness::{self, SEPARATING, SMALL_SEPARATING};
use oracle_harness::files::{self, Guard, Kind};
use oracle_harness::{Case, Hazard, Suite, suites};
use oracle_wire::Request;
use rayon::prelude::*;

fn main() -> Result<()> {
    // Some mutants crash, and that only catches them.
    std::panic::set_hook(Box::new(|panic| {
        if std::thread::current().name() == Some("main") {
            eprintln!("{panic}");
        }
    }));
    match std::env::args().nth(1).as_deref() {
        Some("dicechess") => publish::<DiceChess>(),
        Some("banqi") => publish::<Banqi>(),
        _ => bail!("usage: separate dicechess|banqi"),
    }
}

fn publish<G: Subject>() -> Result<()> {
    let (mut suite, mut deep) = (suites::published::<G>()?, suites::deep::<G>()?);
    let mut taken = HashSet::from_iter(suite.cases.iter().chain(&deep).map(|case| case.id.clone()));
    let mut written = |requests: &[G::Request], hazard| {
        Some(Sequence::<G>::new(requests, hazard)).filter(|sequence| sequence.claim(&mut taken))
    };
    let seen =
        Vec::from_iter(G::seen_in_the_field().iter().filter_map(|seen| written(seen, Hazard::StaleTable)));
    let built =
        Vec::from_iter(G::constructed().iter().filter_map(|(hazard, requests)| written(requests, *hazard)));
    let (small, large) =
        (hunt::drawn::<G>(&hunt::SMALL, &mut taken), hunt::drawn::<G>(&hunt::LARGE, &mut taken));
    for (name, sequences) in [("small", &small), ("large", &large), ("constructed", &built)] {
        let units: u64 = sequences.iter().map(|sequence| sequence.cost).sum();
        eprintln!("{name}: {} sequences of {units} units", sequences.len());
    }
    if let Some(wrong) = small.par_iter().find_first(|sequence| G::fails(Mutant::NONE, &sequence.cases)) {
        bail!("the searcher itself fails {:?}", Vec::from_iter(wrong.cases.iter().map(|case| &case.request)));
    }
    let mut chosen = Vec::from_iter(seen.iter().map(|sequence| (sequence, Tier::Quick)));
    chosen.extend(hunt::chosen(&small).into_iter().map(|(index, tier)| (&small[index], tier)));
    chosen.extend(large.iter().chain(&built).map(|sequence| (sequence, Tier::Deep)));

    let version = suite.version() + 1;
    for (sequence, tier) in chosen {
        // A slow port gets as far as it can, since the files are in the order of their cost.
        let topic = match (tier, sequence.cost) {
            (Tier::Quick, _) => SMALL_SEPARATING,
            (Tier::Full, _) => SEPARATING,
            (Tier::Deep, cost) if cost <= G::MOST_UNITS => "deep-1",
            (Tier::Deep, cost) if cost <= 10 * G::MOST_UNITS => "deep-2",
            (Tier::Deep, _) => "deep-3",
        };
        let drafts = sequence.drafts(topic).into_iter().map(|draft| Case::<G> { since: version, ..draft });
        if tier == Tier::Deep { &mut deep } else { &mut suite.cases }.extend(drafts);
    }

    for cases in [&mut suite.cases, &mut deep] {
        let new = cases.split_off(cases.iter().take_while(|case| case.since < version).count());
        cases.extend(draft::certify_all::<G>(new, || {})?);
    }
    witness::label::<G>(&mut suite.cases);
    let folder = PathBuf::from("fixtures").join(G::Request::GAME.unwrap_or_default());
    write::<G>(&folder.join("deep"), &Suite::<G> { cases: deep, seed: None })?;
    write::<G>(&folder, &suite)
}

fn write<G: Subject>(folder: &Path, suite: &Suite<G>) -> Result<()> {
    let (texts, mut guard) = (suite.to_files(G::TITLE), Guard::default());
    let kind = Kind::SuiteFile { game: G::Request::GAME };
    let outputs =
        texts.iter().map(|(name, _)| guard.output(&folder.join(name), kind)).collect::<Result<Vec<_>>>()?;
    files::replace_all(&Vec::from_iter(outputs.iter().zip(texts.iter().map(|(_, text)| text.as_str()))))?;
    println!("Wrote {} cases to {}", suite.cases.len(), folder.display());
    Ok(())
}
