//! Readers of the values that several commands take.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use oracle_harness::report::Outputs;

/// The report files on a command line that is otherwise wrong, so that they do not keep an old verdict.
pub fn named_outputs(words: &[OsString]) -> Outputs {
    let words: Vec<&str> =
        words.iter().take_while(|word| *word != "--").filter_map(|word| word.to_str()).collect();
    let value_of = |flag: &str| {
        let joined = words.iter().find_map(|word| word.strip_prefix(flag)?.strip_prefix('='));
        let apart =
            words.iter().skip_while(|word| **word != flag).nth(1).filter(|word| !word.starts_with('-'));
        joined
            .or(apart.copied())
            .filter(|_| words.iter().take(3).any(|word| ["check", "campaign"].contains(word)))
            .map(PathBuf::from)
    };
    Outputs {
        verbose: false,
        json: value_of("--json"),
        junit: value_of("--junit"),
        markdown: value_of("--markdown"),
    }
}

/// Reads `--jobs`.
pub fn jobs(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse()
        .ok()
        .filter(|jobs: &NonZeroUsize| jobs.get() <= 1024)
        .ok_or("expected a number from 1 to 1024")
}

/// Reads a number of seconds.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "expected a number of seconds above 0".to_owned())
}

#[derive(clap::Args)]
pub struct Reports {
    /// List every failure, not only the smallest of each cause
    #[arg(long, short)]
    verbose: bool,

    /// Write the report as JSON; `report-schema` describes it
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,

    /// Write the report as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,

    /// Write a summary in Markdown; $GITHUB_STEP_SUMMARY is appended to
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
}

impl From<Reports> for Outputs {
    fn from(Reports { verbose, json, junit, markdown }: Reports) -> Outputs {
        Outputs { verbose, json, junit, markdown }
    }
}
