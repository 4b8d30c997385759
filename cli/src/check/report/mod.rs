//! What a trial showed. These types are the JSON report, and every other form is written from them. Text from the
//! port has its control characters spelt out before it gets here.

mod build;
mod junit;
mod markdown;
mod text;

use dicechess_protocol::{Answer, Request};
use schemars::JsonSchema;
use serde::Serialize;

const FORMAT: u32 = 1;

/// The report of `dicechess-oracle check --json`. Later releases may add keys.
#[derive(Serialize, JsonSchema)]
pub struct Report {
    /// The version of this format.
    #[schemars(range(min = FORMAT, max = FORMAT))]
    format: u32,
    /// Whether the run's exit status is 0.
    pub success: bool,
    port: Port,
    /// The newest suite version among the selected cases.
    suite_version: u32,
    counts: Counts,
    /// The failures, grouped. The largest group comes first.
    causes: Vec<Cause>,
    /// Every case that failed, known failures too, in the suite's order.
    failures: Vec<Failure>,
    /// The cases that the port's `hello` ruled out.
    skips: Vec<Skips>,
    /// Whether `--allow-skips` was given.
    skips_allowed: bool,
    /// The ids of the cases left out because the run stopped early.
    not_run: Vec<String>,
    /// Known failures that now pass.
    now_passing: Vec<String>,
    /// Known failures that are not in the suite.
    unknown_ids: Vec<String>,
    /// What went wrong after the last answer, if anything did.
    last_words: Vec<String>,
}

/// What the port said in `hello`.
#[derive(Serialize, JsonSchema)]
struct Port {
    name: String,
    ops: Vec<String>,
    ordered: bool,
    budgets: bool,
}

/// Each selected case is counted once, apart from `total`.
#[derive(Serialize, JsonSchema)]
struct Counts {
    total: usize,
    passed: usize,
    failed: usize,
    /// Cases that failed and are listed as known failures.
    known_failures: usize,
    skipped: usize,
    not_run: usize,
}

/// Failures that are alike. Known failures are in no group.
#[derive(Serialize, JsonSchema)]
struct Cause {
    /// The name of the known fault that gives these very answers, if there is one.
    fault: Option<String>,
    /// Other faults that the selected cases cannot tell from it.
    lookalikes: Vec<String>,
    /// What goes wrong.
    summary: String,
    /// The section of the specification to read.
    section: u8,
    /// How to fix a known fault.
    hint: Option<String>,
    /// Whether the port gave no usable answer at all.
    breakdown: bool,
    /// Indices into `failures`, the smallest case first.
    failures: Vec<usize>,
}

#[derive(Serialize, JsonSchema)]
struct Failure {
    id: String,
    /// Whether it is listed as a known failure.
    known: bool,
    /// What the case guards.
    why: String,
    request: Request,
    expect: Answer,
    /// The position concerned, if there is a valid one.
    dfen: Option<String>,
    /// The kind of difference or breakdown.
    kind: String,
    /// The difference, in sentences.
    details: Vec<String>,
    /// Up to 100 of the legal turns, or next moves, that the port left out.
    missing: Vec<String>,
    /// Up to 100 of the port's turns, or next moves, that are not legal.
    extra: Vec<String>,
    /// After a breakdown, the last lines of the port's standard error.
    stderr: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
struct Skips {
    reason: String,
    ids: Vec<String>,
}

impl Report {
    pub fn json(&self) -> String {
        serde_json::to_string_pretty(self).expect("plain data") + "\n"
    }

    pub fn checked_nothing(&self) -> bool {
        self.counts.skipped == self.counts.total
    }
}

pub fn schema() -> String {
    let mut schema = schemars::schema_for!(Report).to_value();
    schema.sort_all_objects();
    format!("{schema:#}\n")
}
