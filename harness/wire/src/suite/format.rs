//! The files of a suite.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::case::Case;
use crate::digest::hash_lines;

pub(super) const NEWEST_FORMAT: u32 = 2;
pub(super) const MANIFEST: &str = "manifest.json";
pub(super) const SCHEMA: &str = "schema.json";

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "it is the root of the schema")]
pub(super) enum SuiteFile<R, A> {
    Manifest(Manifest),
    Topic(TopicFile<R, A>),
}

/// The list of a suite's files.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct Manifest {
    /// The version of the file format.
    pub format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub game: Option<String>,
    /// The newest `since` of any case.
    pub suite_version: u32,
    /// The seed of a private suite, in decimal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// The number of cases in all files.
    pub cases: usize,
    pub files: Vec<FileEntry>,
}

/// One topic file.
#[derive(Serialize, Deserialize, JsonSchema)]
pub(super) struct FileEntry {
    /// Its name, in the manifest's folder.
    pub name: String,
    /// The number of its cases.
    pub cases: usize,
    /// The SHA-256 of its bytes, in hex.
    pub sha256: String,
}

/// The cases on one topic.
#[derive(Deserialize, JsonSchema)]
pub(super) struct TopicFile<R, A> {
    /// The version of the file format.
    #[expect(dead_code, reason = "it is checked before the rest of the file is read")]
    pub format: u32,
    pub topic: String,
    pub cases: Vec<Case<R, A>>,
}

impl<R, A> TopicFile<R, A> {
    pub fn into_cases(self) -> Vec<Case<R, A>> {
        self.cases.into_iter().map(|case| Case { topic: self.topic.clone(), ..case }).collect()
    }
}

/// The SHA-256 of a file as it was written, whatever has since been done to its line ends and blank lines.
pub(super) fn checksum(text: &str) -> String {
    hash_lines(text.lines().map(str::trim_end).filter(|line| !line.is_empty()))
}
