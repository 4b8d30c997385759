//! `export`: cases that stand alone, for a test runner with no binary.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use oracle_harness::check::select;
use oracle_harness::files::{self, Guard, Kind};
use oracle_harness::terminal::{say, warn};
use oracle_harness::{Case, Conclusion, Engine, Game, suites};
use oracle_wire::suite::FOLLOWS;
use oracle_wire::words::counted;
use oracle_wire::{Request, to_json};
use rayon::prelude::*;

use crate::selection::SelectionOptions;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write to
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[command(flatten, next_help_heading = "Selection")]
    selection: SelectionOptions,
}

pub fn run<G: Game>(options: &Options) -> Result<Conclusion> {
    let (selection, paths) = (options.selection.selection(), &options.selection.suite);
    let published = suites::published::<G>()?;
    let (given, deep);
    let sources: &[&[Case<G>]] = if paths.is_empty() {
        deep = suites::deep_for::<G>(&selection)?;
        &[&published.cases, &deep]
    } else {
        given = suites::read_all::<G>(paths)?;
        &[&given.cases]
    };
    let cases = select::<G>(&selection, sources, &&published.cases)?;

    let mut by_op: BTreeMap<&str, Vec<(&Case<G>, bool)>> = BTreeMap::new();
    for sequence in cases.chunk_by(|_, next| next.has_tag(FOLLOWS)) {
        for (nth, case) in sequence.iter().enumerate() {
            let op = G::op(&case.request);
            let follows = sequence[..nth].iter().any(|earlier| G::op(&earlier.request) == op);
            by_op.entry(op).or_default().push((case, follows));
        }
    }
    let file_of = |op: &str| options.folder.join(format!("{op}.jsonl"));
    let mut guard = options.selection.guard(Guard::default());
    let kind = Kind::Export { game: G::Request::GAME };
    let outputs = by_op.keys().map(|op| guard.output(&file_of(op), kind)).collect::<Result<Vec<_>>>()?;
    let text_of = |cases: &Vec<(&Case<G>, bool)>| {
        cases.par_iter().map(|(case, follows)| line::<G>(case, *follows)).collect::<Result<String>>()
    };
    let texts = by_op.values().map(text_of).collect::<Result<Vec<_>>>()?;
    files::replace_all(&Vec::from_iter(outputs.iter().zip(texts.iter().map(String::as_str))))?;

    for op in G::ops().into_iter().filter(|op| !by_op.contains_key(op) && file_of(op).exists()) {
        warn(&format!("warning: {} is not of this export, and is left as it was", file_of(op).display()));
    }
    let (cases, files) = (counted(cases.len(), "case"), counted(outputs.len(), "file"));
    say(&format!("Wrote {cases} to {files} in {}", options.folder.display()))?;
    Ok(Conclusion::Success)
}

fn line<G: Game>(case: &Case<G>, follows: bool) -> Result<String> {
    let mut whole = Case::<G> { expect: whole::<G>(case)?, ..case.clone() };
    whole.tags.retain(|tag| follows || tag != FOLLOWS);
    let line = whole.to_line();
    Ok(format!("{{\"rule\":\"{}\",{}", rule::<G>(case), &line[1..]))
}

/// A list takes the place of a digest only if it has that digest.
fn whole<G: Game>(case: &Case<G>) -> Result<G::Answer> {
    let mut expect = to_json(&case.expect);
    if !expect.to_string().contains("\"sha256\"") {
        return Ok(case.expect.clone());
    }
    let mut answer = to_json(&G::answer(Engine::Optimized, &case.request));
    let differences = G::compare(&case.request, &case.expect, &answer, true);
    ensure!(
        differences.is_empty(),
        "{} cannot be listed, since it is not our answer: {}",
        case.id,
        differences[0]
    );
    for (key, value) in expect.as_object_mut().into_iter().flatten() {
        *value = answer[key].take();
    }
    serde_json::from_value(expect).with_context(|| format!("{} cannot be listed", case.id))
}

/// The rule that a count or a value is, else the one that the case was made for, else the rarest at stake.
fn rule<G: Game>(case: &Case<G>) -> &'static str {
    let at_stake = G::rules_at_stake(&case.request);
    let tagged = || G::SCORECARD.iter().map(|rule| rule.name).find(|rule| case.has_tag(rule));
    let of_a_fault =
        || case.faults.iter().find_map(|name| G::row(G::fault_named(name)?).rules.first().copied());
    let made_for = || tagged().or_else(of_a_fault);
    G::rule_of(&case.request).or_else(made_for).or(at_stake.first().copied()).unwrap_or(G::SCORECARD[0].name)
}
