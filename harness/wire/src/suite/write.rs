//! A suite as the text of its files.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;

use super::case::{Case, Suite};
use super::format::{FileEntry, MANIFEST, Manifest, SCHEMA, SuiteFile, checksum};
use crate::{Message, Request, to_text};

impl<R: Request, A: Message> Suite<R, A> {
    /// The name and text of each file: one for each topic, then the JSON Schema, and last the manifest.
    /// `title` is the game's.
    pub fn to_files(&self, title: &str) -> Vec<(String, String)> {
        let mut topics: BTreeMap<&str, Vec<&Case<R, A>>> = BTreeMap::new();
        for case in &self.cases {
            topics.entry(if case.topic.is_empty() { "cases" } else { &case.topic }).or_default().push(case);
        }
        let mut manifest = Manifest {
            format: R::FORMAT,
            game: R::GAME.map(str::to_owned),
            suite_version: self.version(),
            seed: self.seed.map(|seed| seed.to_string()),
            cases: self.cases.len(),
            files: Vec::new(),
        };
        let mut files = Vec::new();
        for (topic, cases) in topics {
            let (name, text) = (format!("{topic}.json"), topic_text::<R>(topic, &cases));
            manifest.files.push(FileEntry {
                name: name.clone(),
                cases: cases.len(),
                sha256: checksum(&text),
            });
            files.push((name, text));
        }
        let mut schema = crate::schema::of::<SuiteFile<R, A>>();
        schema["description"] = format!("A file of a {title} conformance suite.").into();
        if let Some(game) = R::GAME {
            for file in ["Manifest", "TopicFile"] {
                schema["$defs"][file]["properties"]["game"] = json!({ "const": game });
            }
        }
        // Another crate in the build may switch on serde_json's `preserve_order`.
        schema.sort_all_objects();
        files.push((SCHEMA.to_owned(), pretty(&schema)));
        files.push((MANIFEST.to_owned(), pretty(&manifest)));
        files
    }
}

impl<R: Request, A: Message> Case<R, A> {
    /// The case as one line of JSON Lines, with its format version and its line feed.
    pub fn to_line(&self) -> String {
        #[derive(Serialize)]
        struct Line<C> {
            format: u32,
            #[serde(skip_serializing_if = "Option::is_none")]
            game: Option<&'static str>,
            #[serde(flatten)]
            case: C,
        }
        to_text(&Line { format: R::FORMAT, game: R::GAME, case: self }) + "\n"
    }
}

/// One case a line, so that a diff shows whole cases.
fn topic_text<R: Request>(topic: &str, cases: &[impl Serialize]) -> String {
    let lines: Vec<String> = cases.iter().map(to_text).collect();
    let (format, game) = (R::FORMAT, R::GAME.map_or(String::new(), |game| format!(r#""game":"{game}","#)));
    format!(
        "{{\"format\":{format},{game}\"topic\":{},\"cases\":[\n{}\n]}}\n",
        json!(topic),
        lines.join(",\n")
    )
}

fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("plain data") + "\n"
}
