//! The JSON report. Text from the port has its control characters spelt out before it gets here.

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::check::run::Stop;
use crate::game::Game;

pub const FORMAT: u32 = 1;

/// The report of `dicechess-oracle check --json`. Later releases may add keys.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Report")]
pub struct Report<G: Game> {
    /// The version of this format.
    #[schemars(range(min = FORMAT, max = FORMAT))]
    pub format: u32,
    /// Whether the run's exit status is 0.
    pub success: bool,
    pub port: Port<G>,
    /// The newest suite version among the selected cases.
    pub suite_version: u32,
    pub counts: Counts,
    /// The failures, grouped. The largest group comes first.
    pub causes: Vec<Cause>,
    /// Every case that failed, known failures too, in the suite's order.
    pub failures: Vec<FailedCase<G>>,
    /// The cases that the port's `hello` ruled out.
    pub skips: Vec<Skips>,
    /// Whether `--allow-skips` was given.
    pub skips_allowed: bool,
    /// The ids of the cases left out because the run stopped early.
    pub not_run: Vec<String>,
    /// Known failures that now pass.
    pub now_passing: Vec<String>,
    /// Known failures that are not in the suite.
    pub unknown_ids: Vec<String>,
    /// What went wrong after the last answer, if anything did.
    #[serde(rename = "last_words")]
    pub trailing_output: Vec<String>,
    #[serde(skip)]
    pub stopped_for: Option<Stop>,
}

/// What the port said in `hello`.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Port")]
pub struct Port<G: Game> {
    pub name: String,
    pub ops: Vec<String>,
    pub ordered: bool,
    #[serde(flatten)]
    pub abilities: G::Abilities,
}

/// Each selected case is counted once, apart from `total`.
#[derive(Serialize, JsonSchema)]
pub struct Counts {
    pub total: usize,
    pub passed: usize,
    pub failed: usize,
    /// Cases that failed and are listed as known failures.
    pub known_failures: usize,
    pub skipped: usize,
    pub not_run: usize,
}

/// Failures that are alike. Known failures are in no group.
#[derive(Serialize, JsonSchema, Default)]
pub struct Cause {
    /// The name of the known fault that gives these very answers, if there is one.
    pub fault: Option<String>,
    /// Other faults that the selected cases cannot tell from it.
    pub lookalikes: Vec<String>,
    /// What goes wrong.
    pub summary: String,
    /// The section of the specification to read.
    pub section: u8,
    /// How to fix a known fault.
    pub hint: Option<String>,
    /// Whether the port gave no usable answer at all.
    pub breakdown: bool,
    /// Indices into `failures`, the smallest case first.
    pub failures: Vec<usize>,
    #[serde(skip)]
    pub is_fundamental: bool,
}

#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Failure")]
pub struct FailedCase<G: Game> {
    pub id: String,
    /// Whether it is listed as a known failure.
    pub known: bool,
    /// What the case guards.
    pub why: String,
    pub request: G::Request,
    pub expect: G::Answer,
    #[serde(flatten)]
    #[schemars(skip)]
    pub position: Position,
    /// The kind of difference or breakdown.
    pub kind: String,
    /// The difference, in sentences.
    pub details: Vec<String>,
    /// Up to 100 of the legal turns, or next moves, that the port left out.
    pub missing: Vec<String>,
    /// Up to 100 of the port's turns, or next moves, that are not legal.
    pub extra: Vec<String>,
    /// After a breakdown, the last lines of the port's standard error.
    pub stderr: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Skips {
    pub reason: String,
    pub ids: Vec<String>,
}

/// A position, under the key that its game has for one.
pub struct Position {
    pub key: &'static str,
    pub text: Option<String>,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map([(self.key, &self.text)])
    }
}

impl<G: Game> Report<G> {
    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data") + "\n"
    }

    pub fn checked_nothing(&self) -> bool {
        self.counts.skipped == self.counts.total
    }
}

pub fn schema<G: Game>() -> String {
    let mut schema = schemars::schema_for!(Report<G>).to_value();
    schema["$defs"]["Failure"]["properties"][G::POSITION_KEY] = serde_json::json!({
        "description": "The position concerned, if there is a valid one.",
        "type": ["string", "null"],
    });
    schema.sort_all_objects();
    format!("{schema:#}\n")
}
