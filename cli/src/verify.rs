//! `verify`: checking cases against our own engines.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, bail};
use oracle_wire::to_json;
use oracle_wire::words::counted;
use rayon::prelude::*;

use oracle_harness::terminal::{one_line, progress_bar, say};
use oracle_harness::{Case, Conclusion, Engine, Protocol, Suite, suites};

#[derive(clap::Args)]
pub struct Options {
    /// Suites, topic files, JSON Lines files or folders of those [default: the published suite]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,

    /// The engines that must agree with each case
    #[arg(long, value_enum, default_value_t = Engines::Both)]
    engine: Engines,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Engines {
    Reference,
    Optimized,
    Both,
}

enum Objection {
    Differs(String),
    /// The case is past the engine's limits, so it is neither right nor wrong.
    TooLarge(String),
}

impl Options {
    /// Whether paths are given, and all hold cases of the game.
    pub fn names_cases_of<G: Protocol>(&self) -> bool {
        // A pipe can be read only once.
        let are_stored = self.paths.iter().all(|path| path.is_file() || path.is_dir());
        are_stored && Suite::<G>::read_all(&self.paths).is_ok_and(|suite| !suite.cases.is_empty())
    }
}

pub fn run<G: Protocol>(options: &Options) -> Result<Conclusion> {
    let (engines, judges): (&[Engine], _) = match options.engine {
        Engines::Reference => (&[Engine::Reference], "the reference engine"),
        Engines::Optimized => (&[Engine::Optimized], "the optimized engine"),
        Engines::Both => (&[Engine::Reference, Engine::Optimized], "both engines"),
    };
    let mut cases = if options.paths.is_empty() { suites::published::<G>()?.cases } else { Vec::new() };
    for path in &options.paths {
        cases.extend(suites::read::<G>(path)?.cases);
    }

    let bar = progress_bar(cases.len(), "cases");
    let objections_to = |case| engines.iter().flat_map(|engine| objections::<G>(*engine, case)).collect();
    let judged: Vec<Vec<Objection>> = cases.par_iter().map(objections_to).inspect(|_| bar.inc(1)).collect();
    bar.finish_and_clear();

    let mut report = String::new();
    let (mut wrong, mut unjudged) = (0_u64, 0_u64);
    for (case, objections) in cases.iter().zip(&judged).filter(|(_, objections)| !objections.is_empty()) {
        let differs = objections.iter().any(|objection| matches!(objection, Objection::Differs(_)));
        if differs {
            wrong += 1
        } else {
            unjudged += 1
        }
        let heading = if differs { "FAIL" } else { "UNJUDGED" };
        writeln!(report, "{heading} {} in {}\n  {}", case.id, one_line(&case.topic), to_json(&case.request))?;
        for Objection::Differs(text) | Objection::TooLarge(text) in objections {
            writeln!(report, "  {text}")?;
        }
    }
    let total = cases.len() as u64;
    let agreed = total - wrong - unjudged;
    say(&format!(
        "{report}Verified {} with {judges}: {agreed} passed, {wrong} failed.",
        counted(total, "case")
    ))?;
    if wrong == 0 && unjudged > 0 {
        bail!("{} could not be judged within an engine's limits", counted(unjudged, "case"));
    }
    Ok(Conclusion::of(wrong == 0))
}

fn objections<G: Protocol>(engine: Engine, case: &Case<G>) -> Vec<Objection> {
    let name = if engine == Engine::Reference { "reference" } else { "optimized" };
    let too_large = |answer| G::refusal(answer).filter(|(code, _)| code == "too_large");
    let answer = G::answer(engine, &case.request);
    if let (Some((_, message)), None) = (too_large(&answer), too_large(&case.expect)) {
        return vec![Objection::TooLarge(format!("{name}: {message}"))];
    }
    let json = to_json(&answer);
    let mut differences = G::compare(&case.request, &case.expect, &json, true);
    if differences.is_empty() && G::has_unordered_part(&case.request, &case.expect) {
        differences = G::compare(&case.request, &case.expect, &json, false);
    }
    differences.iter().map(|difference| Objection::Differs(format!("{name}: {difference}"))).collect()
}
