//! Readers of the values that several commands take.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use oracle_harness::files::{Guard, Kind};
use oracle_harness::report::Outputs;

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

impl Reports {
    pub fn outputs(&self, guard: &mut Guard) -> anyhow::Result<Outputs> {
        let mut output =
            |path: &Option<PathBuf>, kind| path.as_ref().map(|path| guard.output(path, kind)).transpose();
        Ok(Outputs {
            verbose: self.verbose,
            json: output(&self.json, Kind::JsonReport)?,
            junit: output(&self.junit, Kind::JunitReport)?,
            markdown: output(&self.markdown, Kind::MarkdownReport)?,
        })
    }
}
