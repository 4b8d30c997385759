//! `generate`: writing the published suite or a private one.

use std::path::PathBuf;

use anyhow::Result;
use dicechess_explain::words::counted;
use dicechess_fixture_gen::certify::{Uncertified, certify_all};
use dicechess_fixture_gen::{draft, files, witness};
use dicechess_protocol::{Case, Suite};

use crate::terminal::{progress_bar, say, warn};
use crate::{Conclusion, suites};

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
    let certified = certify_all(drafts, || bar.inc(1));
    bar.finish_and_clear();
    let mut suite = Suite::default();
    suite.seed = options.seed;
    suite.cases = match certified {
        Err(disagreement @ Uncertified::Disagreement { .. }) => {
            warn(&format!("Nothing was written: {disagreement}"));
            return Ok(Conclusion::Disagreement);
        }
        certified => certified?,
    };
    witness::label(&mut suite.cases);

    files::replace_all(&folder, &suite.to_files())?;
    let cases = counted(suite.cases.len(), "case");
    say(&format!("Wrote {cases}, suite version {}, to {}", suite.version(), folder.display()))?;
    Ok(Conclusion::Success)
}

fn drafts(options: &Options) -> Result<Vec<Case>> {
    let published = suites::published()?;
    if let Some(seed) = options.seed {
        return Ok(draft::private(&published, seed));
    }
    let Some(files) = &options.append else { return Ok(published.cases) };
    let mut new = draft::unpublished(&published);
    new.extend(witness::drafts_for_uncaught(&published.cases));
    for file in files {
        new.extend(suites::read(file)?.cases.into_iter().map(draft::from_finding));
    }
    Ok(draft::appended(&published, new))
}
