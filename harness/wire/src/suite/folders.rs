//! Finding the files of cases at or below a path.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use serde_json::Value;
use walkdir::WalkDir;

use super::format::{MANIFEST, Manifest, SCHEMA};
use crate::text;

/// A file that cannot be read as cases. Its message names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", file.display())]
pub struct SuiteError {
    file: PathBuf,
    cause: String,
}

pub(super) fn at(file: &Path, cause: impl Display) -> SuiteError {
    SuiteError { file: file.to_owned(), cause: cause.to_string() }
}

pub(super) fn read_text(path: &Path) -> Result<String, SuiteError> {
    text::read_file(path).map_err(|error| at(path, error))
}

fn is_suite(path: &Path) -> bool {
    path.join(MANIFEST).exists()
}

/// The files of cases and the suites' folders at or below `path`. In each folder the files come first, by name.
pub(super) fn parts(path: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    if !path.is_dir() || is_suite(path) {
        return Ok(vec![path.to_owned()]);
    }
    walk(path, usize::MAX)
}

fn walk(folder: &Path, deepest: usize) -> Result<Vec<PathBuf>, SuiteError> {
    let walker = WalkDir::new(folder).follow_links(true).min_depth(1).max_depth(deepest);
    let mut entries =
        walker.sort_by_key(|entry| (entry.path().is_dir(), entry.path().to_owned())).into_iter();
    let mut found = Vec::new();
    while let Some(entry) = entries.next() {
        let path = match entry {
            Ok(entry) => entry.into_path(),
            Err(error) => match error.path() {
                // A link that leads nowhere matters only if it is named like a file of cases.
                Some(link) if link.is_symlink() && !link.exists() => link.to_owned(),
                _ => return Err(at(folder, error)),
            },
        };
        if is_suite(&path) {
            entries.skip_current_dir();
            found.push(path);
        } else if holds_cases(&path)? {
            found.push(path);
        }
    }
    Ok(found)
}

fn holds_cases(file: &Path) -> Result<bool, SuiteError> {
    Ok(match file.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("jsonl" | "ndjson") => !file.is_dir(),
        Some("json") if file.is_file() && !file.ends_with(SCHEMA) => looks_like_cases(&read_text(file)?),
        _ => false,
    })
}

/// Reports and settings are JSON too, and a report quotes cases.
fn looks_like_cases(text: &str) -> bool {
    match serde_json::from_str(text) {
        Ok(object @ Value::Object(_)) => {
            object.get("request").is_some() || object["cases"][0].get("request").is_some()
        }
        _ => text.contains(r#""request""#),
    }
}

fn case_files(suite: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    Ok(walk(suite, 1)?.into_iter().filter(|path| !path.is_dir()).collect())
}

/// The files that look like cases and are not read, because a manifest beside them does not list them.
///
/// # Errors
///
/// If a folder or a manifest cannot be read.
pub fn unlisted(path: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    let mut unlisted = Vec::new();
    for suite in parts(path)?.into_iter().filter(|part| part.is_dir()) {
        let path = suite.join(MANIFEST);
        let manifest: Manifest =
            serde_json::from_str(&read_text(&path)?).map_err(|cause| at(&path, cause))?;
        for file in case_files(&suite)? {
            if !manifest.files.iter().any(|entry| file.ends_with(&entry.name)) {
                unlisted.push(file);
            }
        }
    }
    Ok(unlisted)
}

/// The files that reading `path` may open.
///
/// # Errors
///
/// If a folder cannot be read.
pub fn files_at(path: &Path) -> Result<Vec<PathBuf>, SuiteError> {
    let mut files = Vec::new();
    for part in parts(path)? {
        if part.is_dir() {
            files.extend(case_files(&part)?);
            files.push(part.join(MANIFEST));
        } else {
            files.push(part);
        }
    }
    Ok(files)
}
