//! Conformance cases, and the files that hold them.

mod format;
mod read;
mod write;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{Answer, Request};

pub use read::SuiteError;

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
        let id = case_id(&request);
        Case {
            id,
            since: 1,
            why: String::new(),
            tags: Vec::new(),
            faults: Vec::new(),
            request,
            expect,
            topic: String::new(),
        }
    }

    /// Whether the case has this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

/// The op, then 48 bits of the SHA-256 of the request as compact JSON with sorted keys.
fn case_id(request: &Request) -> String {
    let mut json = request.to_json();
    json.sort_all_objects();
    format!("{}-{}", request.op(), hex::encode(&Sha256::digest(json.to_string())[..6]))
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
    /// The newest suite version among its cases; 0 if it has none.
    pub fn version(&self) -> u32 {
        self.cases.iter().map(|case| case.since).max().unwrap_or(0)
    }
}
