//! Finding the cases that a command works on.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use dicechess_protocol::Suite;

pub fn published() -> Result<Suite> {
    Suite::from_files(dicechess_fixtures::files()).context("the suite built into this program is damaged")
}

/// The cases at `path`, of which there is at least one.
pub fn read(path: &Path) -> Result<Suite> {
    let suite = Suite::read(path)?;
    ensure!(
        !suite.cases.is_empty(),
        "{}: it has no cases, and checking nothing is not a success",
        path.display()
    );
    Ok(suite)
}
