//! A suite as the text of its files.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::format::{FORMAT, FileEntry, MANIFEST, Manifest, SCHEMA, SuiteFile, checksum};
use super::{Case, Suite};

impl Suite {
    /// The name and text of each file: one for each topic, then the JSON Schema, and last the manifest.
    pub fn to_files(&self) -> Vec<(String, String)> {
        let mut topics: BTreeMap<&str, Vec<&Case>> = BTreeMap::new();
        for case in &self.cases {
            topics.entry(if case.topic.is_empty() { "cases" } else { &case.topic }).or_default().push(case);
        }
        let mut manifest = Manifest {
            format: FORMAT,
            suite_version: self.version(),
            seed: self.seed.map(|seed| seed.to_string()),
            cases: self.cases.len(),
            files: Vec::new(),
        };
        let mut files = Vec::new();
        for (topic, cases) in topics {
            let (name, text) = (format!("{topic}.json"), topic_text(topic, &cases));
            manifest.files.push(FileEntry {
                name: name.clone(),
                cases: cases.len(),
                sha256: checksum(&text),
            });
            files.push((name, text));
        }
        let mut schema = schemars::schema_for!(SuiteFile).to_value();
        // Another crate in the build may switch on serde_json's `preserve_order`.
        schema.sort_all_objects();
        files.push((SCHEMA.to_owned(), pretty(&schema)));
        files.push((MANIFEST.to_owned(), pretty(&manifest)));
        files
    }
}

impl Case {
    /// The case as one line of JSON Lines, with its format version and its line feed.
    pub fn to_line(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            format: u32,
            #[serde(flatten)]
            case: &'a Case,
        }
        serde_json::to_string(&Line { format: FORMAT, case: self }).expect("plain data") + "\n"
    }
}

/// One case a line, so that a diff shows whole cases.
fn topic_text(topic: &str, cases: &[&Case]) -> String {
    let lines: Vec<String> =
        cases.iter().map(|case| serde_json::to_string(case).expect("plain data")).collect();
    format!("{{\"format\":{FORMAT},\"topic\":{},\"cases\":[\n{}\n]}}\n", json!(topic), lines.join(",\n"))
}

fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("plain data") + "\n"
}
