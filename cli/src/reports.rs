//! The arguments that say where a report goes.

use std::path::PathBuf;

use oracle_harness::files::{Guard, Kind};
use oracle_harness::report::Outputs;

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
