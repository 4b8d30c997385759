//! `generate`: writing the published suite or a private one.

use std::path::PathBuf;

use anyhow::Result;
use dicechess_fixture_gen::{draft, witness};
use oracle_games::dicechess::{Case, DiceChess};
use oracle_harness::certify::Uncertified;
use oracle_harness::terminal::{progress_bar, say, warn};
use oracle_harness::{Conclusion, Game, Suite, files, suites};
use oracle_wire::words::counted;

#[derive(clap::Args)]
pub struct Options {
    /// The folder to write to [default: fixtures, or suite-N with --seed N]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,

    /// Make a new private suite from this seed, instead of the published one
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Add a suite version, with what is written but not yet published, cases for uncaught faults, and these files
    #[arg(long, value_name = "FILE", num_args = 0.., conflicts_with = "seed")]
    append: Option<Vec<PathBuf>>,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let default_folder = options.seed.map_or("fixtures".to_owned(), |seed| format!("suite-{seed}"));
    let folder = options.out.clone().unwrap_or(default_folder.into());
    let drafts = drafts(options)?;

    let bar = progress_bar(drafts.len());
    let certified = draft::certify_all::<DiceChess>(drafts, || bar.inc(1));
    bar.finish_and_clear();
    let cases = match certified {
        Err(disagreement @ Uncertified::Disagreement { .. }) => {
            warn(&format!("Nothing was written: {disagreement}"));
            return Ok(Conclusion::Disagreement);
        }
        certified => certified?,
    };
    let mut suite = Suite::<DiceChess> { cases, seed: options.seed };
    witness::label::<DiceChess>(&mut suite.cases);

    files::replace_all(&folder, &suite.to_files(DiceChess::TITLE))?;
    let cases = counted(suite.cases.len(), "case");
    say(&format!("Wrote {cases}, suite version {}, to {}", suite.version(), folder.display()))?;
    Ok(Conclusion::Success)
}

fn drafts(options: &Options) -> Result<Vec<Case>> {
    let published = suites::published::<DiceChess>()?;
    if let Some(seed) = options.seed {
        return Ok(draft::private::<DiceChess>(&published, seed));
    }
    let Some(files) = &options.append else { return Ok(published.cases) };
    let mut new = draft::unpublished::<DiceChess>(&published);
    new.extend(witness::drafts_for_uncaught::<DiceChess>(&published.cases));
    for file in files {
        new.extend(suites::read::<DiceChess>(file)?.cases.into_iter().map(draft::from_finding::<DiceChess>));
    }
    Ok(draft::appended::<DiceChess>(&published, new))
}
