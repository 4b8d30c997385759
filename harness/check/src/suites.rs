//! Finding the cases that a command works on.

use std::ops::Deref;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use oracle_wire::suite::{Selection, unlisted};

use crate::game::{Case, Protocol, Suite};
use crate::terminal::warn;

pub fn published<G: Protocol>() -> Result<Suite<G>> {
    Suite::<G>::built_in(&G::published_files()).context("the suite built into this program is damaged")
}

/// The published cases, which may be read only once they are needed: that takes longer than a run of a few.
pub type Published<'a, G> = &'a (dyn Deref<Target = Vec<Case<G>>> + Sync);

/// The published cases of any tier that the selection names, with their sequences, if it needs no others.
pub fn named<G: Protocol>(selection: &Selection) -> Result<Option<Vec<Case<G>>>> {
    if selection.ids.is_empty() || selection.suite_version.is_some() {
        return Ok(None);
    }
    let mut cases = Vec::new();
    for files in [G::published_files(), G::deep_files()].iter().filter(|files| !files.is_empty()) {
        cases.extend(Suite::<G>::excerpt(files, &selection.ids)?);
    }
    Ok(selection.ids.iter().all(|id| cases.iter().any(|case| case.id == *id)).then_some(cases))
}

/// The cases that only the deep tier has.
pub fn deep<G: Protocol>() -> Result<Vec<Case<G>>> {
    match G::deep_files() {
        files if files.is_empty() => Ok(Vec::new()),
        files => Ok(Suite::<G>::built_in(&files).context("the deep tier of this program is damaged")?.cases),
    }
}

/// The same, if the selection can take any. An id is taken from any tier.
pub fn deep_for<G: Protocol>(selection: &Selection) -> Result<Vec<Case<G>>> {
    if selection.is_deep || !selection.ids.is_empty() { deep::<G>() } else { Ok(Vec::new()) }
}

/// The cases at `path`, of which there is at least one.
pub fn read<G: Protocol>(path: &Path) -> Result<Suite<G>> {
    read_all::<G>(&[path.to_owned()])
}

/// The cases at all the paths. What several hold, as the findings of shards may, counts once.
pub fn read_all<G: Protocol>(paths: &[PathBuf]) -> Result<Suite<G>> {
    let suite = Suite::<G>::read_all(paths)?;
    for path in paths {
        for file in unlisted(path).inspect_err(|error| warn(&format!("warning: {error}"))).unwrap_or_default()
        {
            warn(&format!(
                "warning: {} is not read, since manifest.json does not list it; name it too",
                file.display()
            ));
        }
    }
    let names: Vec<_> = paths.iter().map(|path| path.display().to_string()).collect();
    ensure!(
        !suite.cases.is_empty(),
        "{}: it has no cases, and checking nothing is not a success",
        names.join(", ")
    );
    Ok(suite)
}
