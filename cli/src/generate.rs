//! `generate`: writing the published suite or a private one.

use std::path::{Path, PathBuf};

use anyhow::Result;
use oracle_fixture_gen::{Source, draft, witness};
use oracle_harness::certify::Uncertified;
use oracle_harness::files::{Guard, Kind, Output};
use oracle_harness::terminal::{progress_bar, say, warn};
use oracle_harness::{Case, Conclusion, Suite, files, suites};
use oracle_wire::Request;
use oracle_wire::suite::files_at;
use oracle_wire::words::counted;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write to [default: fixtures, or suite-N with --seed N; for any game but the default, its name within that]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Make a new private suite from this seed, instead of the published one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Add a suite version, with what is written but not yet published, cases for uncaught faults, and these files
    #[arg(long, value_name = "FILE", num_args = 0.., conflicts_with = "seed")]
    append: Option<Vec<PathBuf>>,
}

pub fn run<G: Source>(options: &Options) -> Result<Conclusion> {
    let root = PathBuf::from(options.seed.map_or("fixtures".to_owned(), |seed| format!("suite-{seed}")));
    let folder = options.out.clone().unwrap_or(G::Request::GAME.map(|game| root.join(game)).unwrap_or(root));
    let mut guard = Guard::default();
    for path in options.append.iter().flatten() {
        guard = guard.reading(files_at(path)?);
    }
    // Any suite has much the same files as the published one, so a refusal need not wait for the work.
    outputs::<G>(guard.clone(), &folder, G::published_files().into_iter().map(|(name, _)| name))?;
    let drafts = drafts::<G>(options)?;

    let bar = progress_bar(drafts.len(), "cases");
    let certified = draft::certify_all::<G>(drafts, || bar.inc(1));
    bar.finish_and_clear();
    let cases = match certified {
        Err(disagreement @ Uncertified::Disagreement { .. }) => {
            warn(&format!("Nothing was written: {disagreement}"));
            return Ok(Conclusion::Disagreement);
        }
        certified => certified?,
    };
    let mut suite = Suite::<G> { cases, seed: options.seed };
    witness::label::<G>(&mut suite.cases);

    let texts = suite.to_files(G::TITLE);
    let outputs = outputs::<G>(guard, &folder, texts.iter().map(|(name, _)| name.as_str()))?;
    files::replace_all(&Vec::from_iter(outputs.iter().zip(texts.iter().map(|(_, text)| text.as_str()))))?;
    let cases = counted(suite.cases.len(), "case");
    say(&format!("Wrote {cases}, suite version {}, to {}", suite.version(), folder.display()))?;
    Ok(Conclusion::Success)
}

fn outputs<'a, G: Source>(
    mut guard: Guard,
    folder: &Path,
    names: impl Iterator<Item = &'a str>,
) -> Result<Vec<Output>> {
    let kind = Kind::SuiteFile { game: G::Request::GAME };
    let outputs: Vec<Output> =
        names.map(|name| guard.output(&folder.join(name), kind)).collect::<Result<_>>()?;
    outputs.first().map(Output::check_writable).transpose()?;
    Ok(outputs)
}

fn drafts<G: Source>(options: &Options) -> Result<Vec<Case<G>>> {
    let published = suites::published::<G>()?;
    if let Some(seed) = options.seed {
        return Ok(draft::private::<G>(&published, seed));
    }
    let Some(files) = &options.append else { return Ok(published.cases) };
    let mut found = Vec::new();
    for file in files {
        found.extend(suites::read::<G>(file)?.cases.into_iter().map(draft::from_finding::<G>));
    }
    let new =
        [draft::unpublished::<G>(&published), witness::drafts_for_uncaught::<G>(&published.cases), found]
            .concat();
    Ok(draft::appended::<G>(&published, new))
}
