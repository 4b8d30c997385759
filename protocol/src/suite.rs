//! Conformance cases, and the files that hold them.

use std::path::Path;

use oracle_wire::suite as wire;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Answer, Request};

/// A file that cannot be read as cases. Its message names the file and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SuiteError(wire::SuiteError);

/// A request and its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Case {
    /// The op and a hash of the request. It never changes.
    #[schemars(regex(pattern = r"^[a-z_]+-[0-9a-f]{12}$"))]
    pub id: String,
    /// The suite version that added the case.
    #[schemars(range(min = 1))]
    pub since: u32,
    /// A sentence on what the case guards.
    pub why: String,
    /// Labels to select cases by.
    pub tags: Vec<String>,
    /// The catalogued faults that the case is there to catch.
    #[serde(default)]
    pub faults: Vec<String>,
    /// What is asked.
    pub request: Request,
    /// The right answer. Only its keys are compared.
    pub expect: Answer,
    /// The name of the file that holds the case, without its extension.
    #[serde(skip)]
    pub topic: String,
}

impl Case {
    /// A case of suite version 1 with its id, and no sentence, tag or topic.
    pub fn new(request: Request, expect: Answer) -> Case {
        Case::from_wire(wire::Case::new(request, expect))
    }

    /// The case as one line of JSON Lines, with its format version and its line feed.
    pub fn to_line(&self) -> String {
        self.to_wire().to_line()
    }

    /// Whether the case has this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    fn from_wire(case: wire::Case<Request, Answer>) -> Case {
        let wire::Case { id, since, why, tags, faults, request, expect, topic } = case;
        Case { id, since, why, tags, faults, request, expect, topic }
    }

    fn to_wire(&self) -> wire::Case<Request, Answer> {
        let Case { id, since, why, tags, faults, request, expect, topic } = self.clone();
        wire::Case { id, since, why, tags, faults, request, expect, topic }
    }
}

/// A set of cases.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Suite {
    /// The cases, in the order of their files.
    pub cases: Vec<Case>,
    /// The seed of a private suite.
    pub seed: Option<u64>,
}

impl Suite {
    /// Reads a suite's folder or manifest, one topic file, a file of JSON Lines of `{request, expect}`, or a
    /// folder of such `.jsonl` files. A byte-order mark, CRLF and blank lines make no difference.
    ///
    /// # Errors
    ///
    /// If a file is missing, damaged or of a newer format.
    pub fn read(path: impl AsRef<Path>) -> Result<Suite, SuiteError> {
        wire::Suite::read(path).map(Suite::from_wire).map_err(SuiteError)
    }

    /// Reads a suite from the names and texts of its files.
    ///
    /// # Errors
    ///
    /// If a file is missing, damaged or of a newer format.
    pub fn from_files<'a>(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Result<Suite, SuiteError> {
        wire::Suite::from_files(files).map(Suite::from_wire).map_err(SuiteError)
    }

    /// The name and text of each file: one for each topic, then the JSON Schema, and last the manifest.
    pub fn to_files(&self) -> Vec<(String, String)> {
        let cases = self.cases.iter().map(Case::to_wire).collect();
        wire::Suite { cases, seed: self.seed }.to_files("Dice Chess")
    }

    fn from_wire(suite: wire::Suite<Request, Answer>) -> Suite {
        Suite { cases: suite.cases.into_iter().map(Case::from_wire).collect(), seed: suite.seed }
    }

    /// The newest suite version among its cases; 0 if it has none.
    pub fn version(&self) -> u32 {
        self.cases.iter().map(|case| case.since).max().unwrap_or(0)
    }
}
