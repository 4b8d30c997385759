//! The JSON report. Text from the port has its control characters spelt out before it gets here.

use oracle_wire::Request;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use super::campaign::Campaign;
use crate::coverage::Coverage;
use crate::game::{Game, Skip};
use crate::port::Symptom;
use crate::scorecard::Line;

pub const TOO_LARGE: &str = "the house rules make them too costly to answer";
pub const SET_ASIDE: &str = "they fail for a rule that is set aside";

/// The report of `dicechess-oracle check --json` or `campaign --json`. Later releases may add keys.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Report")]
pub struct Report<G: Game> {
    /// The version of this format.
    #[schemars(range(min = G::Request::FORMAT, max = G::Request::FORMAT))]
    pub format: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub game: Option<&'static str>,
    /// Whether the run's exit status is 0.
    pub success: bool,
    /// What kept the run from a verdict, or from writing it. With any, the exit status is 2.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub errors: Vec<String>,
    pub port: Port<G>,
    /// The faults that were taken as intended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub house_rules: Vec<String>,
    /// The rules that `--claim` named. If there are any, only they and the protocol decide the run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub claimed: Vec<&'static str>,
    /// The rules that `--set-aside` named.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub set_aside: Vec<&'static str>,
    /// Each rule of the game. A campaign has only those that its findings break. Reports of early releases have none.
    #[serde(default)]
    pub scorecard: Vec<Line>,
    /// What would declare the differences that can be declared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declaration: Option<Declaration>,
    /// The newest suite version among the selected cases.
    pub suite_version: u32,
    pub counts: Counts,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coverage: Option<Coverage>,
    /// Present if this is a campaign. Its `failures` are then the distinct shrunk ones, and `counts` are of its cases.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub campaign: Option<Campaign>,
    /// The failures, grouped. They are in the order of their rules.
    #[serde(serialize_with = "with_failures")]
    #[schemars(with = "Vec<Cause<G>>")]
    pub causes: Vec<Cause<G>>,
    /// Every case that failed, known failures too, in the suite's order.
    pub failures: Vec<FailedCase<G>>,
    /// The cases that the port's `hello` ruled out.
    pub skips: Vec<Skips>,
    /// Whether `--allow-skips` was given.
    pub skips_allowed: bool,
    /// Cases that are not counted, because the port has an op that stands in for theirs.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
    /// The ids of the cases left out because the run stopped early.
    pub not_run: Vec<String>,
    /// Known failures that now pass.
    pub now_passing: Vec<String>,
    /// Known failures that are not in the suite.
    pub unknown_ids: Vec<String>,
    /// What went wrong after the last answer, if anything did.
    #[serde(rename = "last_words")]
    pub trailing_output: Vec<String>,
    /// An exit status other than 0 after the last answer, or no exit, and the end of the port's standard error. It fails no run.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub bad_exit: Vec<String>,
    /// Breakdowns on requests that were made to find a cause.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_breakdowns: Vec<String>,
    #[serde(skip)]
    pub(crate) stopped_for: Option<Stop>,
    #[serde(skip)]
    pub(super) tests: Vec<Test>,
}

/// A probe may show a cause that no selected case does.
fn with_failures<G: Game, S: Serializer>(causes: &[Cause<G>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(causes.iter().filter(|cause| !cause.failures.is_empty()))
}

#[derive(Serialize, JsonSchema)]
pub struct Declaration {
    /// The answer to `hello`, as a line of JSON, if that must change.
    pub hello: Option<String>,
    /// The options to add to the command.
    pub flags: Vec<String>,
}

/// Why a run ended before its last case, if not for a signal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    Breakdowns,
    FailFast,
}

/// One selected case. An id may occur twice.
pub struct Test {
    pub id: String,
    pub topic: String,
    pub status: Status,
}

pub enum Status {
    Passed,
    /// With its index among the failures.
    Failed(usize),
    Skipped(Skip),
    NotRun,
}

/// What the port said in `hello`.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Port")]
pub struct Port<G: Game> {
    pub name: String,
    pub ops: Vec<String>,
    /// The ops that it declared and we do not know, each with the nearest that we do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unknown_ops: Vec<String>,
    pub ordered: bool,
    #[serde(flatten)]
    pub abilities: G::Abilities,
}

/// Each selected case is counted once, apart from `total`.
#[derive(Serialize, JsonSchema, Default, Clone, Copy)]
pub struct Counts {
    pub total: usize,
    pub passed: usize,
    pub failed: usize,
    /// Those of the failed cases that are costly, and got no answer in time.
    #[serde(default)]
    pub too_slow: usize,
    /// Cases that failed and are listed as known failures.
    pub known_failures: usize,
    pub skipped: usize,
    pub not_run: usize,
}

/// Failures that are alike. Known failures are in no group.
#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Cause")]
pub struct Cause<G: Game> {
    /// Its line of the scorecard.
    #[serde(default)]
    pub rule: &'static str,
    /// The name of the known fault that fits the cases of that rule, if there is one.
    pub fault: Option<String>,
    /// In the place of a name: faults that all give these answers, and that no request this port takes tells apart.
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
    /// A better example than any of those: a case that isolates the rule, or the smallest one made smaller still.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shrunk: Option<FailedCase<G>>,
    /// Present if the smallest case passes in a fresh process: earlier requests that make it fail, or none if it
    /// did not fail again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub spoiled_by: Option<Vec<G::Request>>,
    /// For a count or a value: the way down to `shrunk`, and its arithmetic.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub trail: Vec<String>,
    #[serde(skip)]
    pub habits: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
#[serde(bound = "")]
#[schemars(bound = "", rename = "Failure")]
pub struct FailedCase<G: Game> {
    pub id: String,
    /// Whether it is listed as a known failure, and fails as listed.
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
    /// Whether it is listed as a known failure, and fails in another way.
    #[serde(skip)]
    pub has_changed: bool,
    #[serde(skip)]
    pub symptom: Option<Symptom>,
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
}

pub fn schema<G: Game>() -> String {
    let mut schema = oracle_wire::schema::of::<Report<G>>();
    schema["$defs"]["Failure"]["properties"][G::POSITION_KEY] = serde_json::json!({
        "description": "The position concerned, if there is a valid one.",
        "type": ["string", "null"],
    });
    if let Some(game) = G::Request::GAME {
        schema["properties"]["game"] = serde_json::json!({ "const": game });
    }
    schema.sort_all_objects();
    format!("{schema:#}\n")
}
