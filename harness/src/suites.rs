//! Finding the cases that a command works on.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::game::{Game, Suite};

pub fn published<G: Game>() -> Result<Suite<G>> {
    Suite::<G>::from_files(G::published_files()).context("the suite built into this program is damaged")
}

/// The cases at `path`, of which there is at least one.
pub fn read<G: Game>(path: &Path) -> Result<Suite<G>> {
    let suite = Suite::<G>::read(path)?;
    ensure!(
        !suite.cases.is_empty(),
        "{}: it has no cases, and checking nothing is not a success",
        path.display()
    );
    Ok(suite)
}
