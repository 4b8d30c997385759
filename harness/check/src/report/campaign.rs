//! What a campaign's report has beyond that of a check.

use std::collections::BTreeMap;

use oracle_wire::words::counted;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Serialize, JsonSchema)]
pub struct Campaign {
    /// In decimal.
    pub seed: String,
    pub shard: String,
    /// The options that aimed it, as on a command line.
    pub aim: String,
    /// The `--from` with which it goes on where it stopped.
    pub next_case: u64,
    /// Why it stopped early, if not for a signal.
    pub stopped_for: Option<String>,
    pub interrupted: bool,
    /// The numbers of requests. A case may have several.
    pub by_op: BTreeMap<&'static str, u64>,
    /// The numbers of requests that met each rule of the scorecard.
    pub by_rule: BTreeMap<&'static str, u64>,
    /// The numbers of searches that were drawn for each hazard of a fast engine.
    #[serde(default)]
    pub by_hazard: BTreeMap<&'static str, u64>,
    /// The numbers of known failures that were breakdowns.
    pub known_breakdowns: BTreeMap<String, u64>,
    /// Where the findings are.
    pub folder: String,
    pub findings: Vec<Finding>,
}

/// A shrunk failure, in a file of its own.
#[derive(Serialize, JsonSchema)]
pub struct Finding {
    /// That of the request that fails, which is the file's last.
    pub id: String,
    pub file: String,
    /// The file's text, if it could not be written.
    pub unsaved: Option<String>,
    /// The `--from` that draws it again.
    pub case_number: u64,
    pub requests: usize,
    /// How many later failures were like it.
    pub duplicates: u64,
}

impl Campaign {
    /// `rules` are the options that repeat the house rules, and `cause_of` gives a finding's cause by its id.
    pub(super) fn lines(&self, rules: &str, cause_of: impl Fn(&str) -> Option<String>) -> Vec<String> {
        let Campaign { seed, shard, aim, next_case, folder, .. } = self;
        let mut lines = Vec::new();
        for Finding { id, file, unsaved, case_number, requests, duplicates } in &self.findings {
            match unsaved {
                Some(text) => {
                    lines.extend(text.lines().map(|line| format!("FINDING that could not be saved: {line}")))
                }
                None => lines.push(format!("FINDING {file}")),
            }
            let sequence = if *requests > 1 {
                format!(", after {}", counted(requests - 1, "earlier request"))
            } else {
                String::new()
            };
            lines.extend(cause_of(id).map(|cause| format!("  {cause}{sequence}")));
            lines.push(format!("  replay: --seed {seed} --from {case_number} --cases 1{aim}{rules}; {duplicates} more like it"));
        }
        if !self.findings.is_empty() {
            lines.push(format!(
                "Run the findings again with: dicechess-oracle check --suite {folder}{rules} -- COMMAND"
            ));
        }
        for (symptom, count) in &self.known_breakdowns {
            lines.push(format!("BREAKDOWN on {}: {symptom}", counted(count, "known failure")));
        }
        for (heading, counts) in [
            ("Requests by op", &self.by_op),
            ("Requests by rule met", &self.by_rule),
            ("Searches by hazard", &self.by_hazard),
        ] {
            let counts: Vec<String> = counts.iter().map(|(name, count)| format!("{name} {count}")).collect();
            lines.extend((!counts.is_empty()).then(|| format!("{heading}: {}.", counts.join(", "))));
        }
        let shard = if shard == "1/1" { String::new() } else { format!(" --shard {shard}") };
        lines.push(format!("To resume: --seed {seed} --from {next_case}{shard}{aim}{rules}"));
        lines
    }

    /// `counts` is the middle of the sentence.
    pub(super) fn totals(&self, cases: usize, counts: &str) -> String {
        let ending = match &self.stopped_for {
            Some(reason) => format!(" Stopped early: {reason}."),
            None if self.interrupted => " Interrupted.".to_owned(),
            None => String::new(),
        };
        let (cases, findings) = (counted(cases, "case"), counted(self.findings.len(), "finding"));
        format!("Seed {}, shard {}, {cases}: {counts}; {findings}.{ending}", self.seed, self.shard)
    }
}
