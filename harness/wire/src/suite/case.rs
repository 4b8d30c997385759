//! Cases, and sets of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::digest::short_hash;
use crate::{Message, to_json};

/// The tag of the quick tier.
pub const QUICK: &str = "quick";
/// The tag of a case that gets ten times as long.
pub const SLOW: &str = "slow";
/// The tag of a case that is sent right after the one before it in its file, to the same copy of the port.
pub const FOLLOWS: &str = "follows";

/// A request and its right answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Case<R, A> {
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
    pub request: R,
    /// The right answer. Only its keys are compared.
    pub expect: A,
    /// The name of the file that holds the case, without its extension.
    #[serde(skip)]
    pub topic: String,
}

impl<R: Message, A> Case<R, A> {
    /// A case of suite version 1 with its id, and no sentence, tag or topic.
    pub fn new(request: R, expect: A) -> Case<R, A> {
        let (why, topic) = (String::new(), String::new());
        Case {
            id: case_id(&request),
            since: 1,
            why,
            tags: Vec::new(),
            faults: Vec::new(),
            request,
            expect,
            topic,
        }
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }
}

/// The op, then a hash of the request.
pub fn case_id(request: &impl Message) -> String {
    let json = to_json(request);
    let op = json["op"].as_str().unwrap_or_default().to_owned();
    format!("{op}-{}", short_hash(json))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suite<R, A> {
    /// In the order of their files.
    pub cases: Vec<Case<R, A>>,
    /// The seed of a private suite.
    pub seed: Option<u64>,
}

impl<R, A> Suite<R, A> {
    /// The newest suite version among its cases; 0 if it has none.
    pub fn version(&self) -> u32 {
        self.cases.iter().map(|case| case.since).max().unwrap_or(0)
    }
}
