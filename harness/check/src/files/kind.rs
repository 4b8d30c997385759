//! The kinds of file that commands write, and how to know one from any release.

use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use oracle_wire::text::decoded;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Value};

use crate::known::{KnownFailures, is_id};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    JsonReport,
    JunitReport,
    MarkdownReport,
    KnownFailures,
    Finding,
    /// A topic file, the manifest or the schema. Another game's suite is not of the kind, since it would be lost.
    SuiteFile {
        game: Option<&'static str>,
    },
    /// The cases of one op, as `export` writes them.
    Export {
        game: Option<&'static str>,
    },
    SavedGames,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Kind::JsonReport => "a JSON report",
            Kind::JunitReport => "a JUnit report",
            Kind::MarkdownReport => "a Markdown report",
            Kind::KnownFailures => "a list of known failures",
            Kind::Finding => "a finding",
            Kind::SuiteFile { .. } => "a file of this game's suite",
            Kind::Export { .. } => "an export of this game's cases",
            Kind::SavedGames => "a file of saved games",
        })
    }
}

/// The keys of an object. Only those that tell a kind keep their values, so that a large file takes no memory.
#[derive(serde::Deserialize)]
struct Keys {
    format: Option<u32>,
    game: Option<String>,
    title: Option<Value>,
    counts: Option<IgnoredAny>,
    causes: Option<IgnoredAny>,
    request: Option<IgnoredAny>,
    rule: Option<IgnoredAny>,
    topic: Option<IgnoredAny>,
    suite_version: Option<IgnoredAny>,
    cases: Option<IgnoredAny>,
    players: Option<IgnoredAny>,
    referee: Option<IgnoredAny>,
}

impl Kind {
    /// Whether the whole file is of this kind, or blank. One to which somebody has added is not.
    pub(super) fn fits(self, path: &Path) -> anyhow::Result<bool> {
        let open = || File::open(path).map(|file| BufReader::new(decoded(file)));
        if open()?.bytes().all(|byte| byte.is_ok_and(|byte| byte.is_ascii_whitespace())) {
            return Ok(true);
        }
        let mut head = Vec::new();
        open()?.take(8 << 10).read_to_end(&mut head)?;
        let (head, text) = (String::from_utf8_lossy(&head), open()?);
        Ok(match self {
            // The error names the line.
            Kind::KnownFailures => KnownFailures::read(path).map(|_| true)?,
            Kind::JunitReport => {
                begins_junit(&head) && io::read_to_string(text)?.trim_end().ends_with("</testsuites>")
            }
            Kind::MarkdownReport => {
                begins_markdown(&head) && ends_with_its_first_block(&io::read_to_string(text)?)
            }
            _ => {
                Deserializer::from_reader(text).into_iter().all(|keys| keys.is_ok_and(|keys| self.has(&keys)))
            }
        })
    }

    fn has(self, keys: &Keys) -> bool {
        let has_own_keys = match self {
            Kind::JsonReport => keys.counts.is_some() && keys.causes.is_some(),
            Kind::Finding => keys.request.is_some() && keys.rule.is_none(),
            Kind::Export { game } => {
                keys.request.is_some() && keys.rule.is_some() && keys.game.as_deref() == game
            }
            Kind::SavedGames => keys.players.is_some() && keys.referee.is_some(),
            Kind::SuiteFile { .. } if keys.title.as_ref().is_some_and(|title| title == "SuiteFile") => {
                return true;
            }
            Kind::SuiteFile { game } => {
                let is_topic_or_manifest = keys.topic.is_some() || keys.suite_version.is_some();
                is_topic_or_manifest && keys.cases.is_some() && keys.game.as_deref() == game
            }
            _ => false,
        };
        keys.format.is_some() && has_own_keys
    }
}

/// Other tools write JUnit too. Our first test is a case, an op of a campaign, or the run. A report of ours that does
/// not name its generator has no times.
fn begins_junit(head: &str) -> bool {
    let Some((before, test)) = head.split_once("<testcase name=\"") else { return false };
    let (name, rest) = test.split_once('"').unwrap_or_default();
    let is_ours = is_id(name) || name == "run" || rest.starts_with(" classname=\"campaign\"");
    let is_signed = before.contains(r#"<property name="generator" value="dicechess-oracle"/>"#);
    is_ours && before.contains("<testsuites name=") && (is_signed || !before.contains(" time=\""))
}

fn begins_markdown(head: &str) -> bool {
    head.starts_with("## ")
        && head.lines().nth(2).is_some_and(|line| line.contains("| known failures | skipped |"))
}

fn ends_with_its_first_block(page: &str) -> bool {
    let mut lines = page.trim_end().lines();
    let fence = lines.find(|line| line.starts_with("```")).and_then(|line| line.strip_suffix("text"));
    lines.any(|line| Some(line) == fence) && lines.next().is_none()
}
