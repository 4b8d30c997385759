//! Lists of cases that may fail. A line has an id and then, as a rule, the *pin*: the one way in which it may.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::game::Game;
use crate::judge::{Failure, Judged, Listing, Verdict};
use crate::terminal::{excerpt, one_line};

const HEADING: &str =
    "# For `dicechess-oracle check --known-failures`: cases that may fail, each with how it does.";
const PIN: &str = "fails=";

#[derive(Default)]
pub struct KnownFailures {
    text: String,
    /// By id. With no pin, a case may fail in any way.
    pins: BTreeMap<String, BTreeSet<String>>,
}

/// The fingerprint of the wrong answer, the kind of breakdown, or both.
fn pin<G: Game>(failure: &Failure<G>) -> String {
    let parts = [
        failure.wrong_answer().map(|wrong| wrong.fingerprint.as_str()),
        failure.symptom().map(|symptom| symptom.code()),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("+")
}

/// The words before the comment, and the comment with its `#`.
fn split(line: &str) -> (Vec<&str>, &str) {
    let (entry, comment) = line.split_at(line.find('#').unwrap_or(line.len()));
    (entry.split_whitespace().collect(), comment)
}

/// Whether the text has the form of a case id.
pub fn is_id(text: &str) -> bool {
    text.split_once('-').is_some_and(|(op, hash)| {
        !op.is_empty()
            && op.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_'))
            && !hash.is_empty()
            && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

impl KnownFailures {
    /// That of a file that is yet to be written.
    pub fn blank() -> KnownFailures {
        KnownFailures { text: HEADING.to_owned(), pins: BTreeMap::new() }
    }

    pub fn read(path: &Path) -> Result<KnownFailures> {
        let text = oracle_wire::text::read_file(path)
            .with_context(|| format!("cannot read {} as text", path.display()))?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut pins: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for (line, number) in text.lines().zip(1..) {
            let (words, _) = split(line);
            let Some((id, rest)) = words.split_first() else { continue };
            let own: Vec<&str> =
                rest.iter().filter_map(|word| word.strip_prefix(PIN)).filter(|pin| !pin.is_empty()).collect();
            ensure!(
                is_id(id) && own.len() == rest.len(),
                "{}: line {number}: `{}` is not one case id, with or without its `{PIN}`; a comment starts with #",
                path.display(),
                excerpt(&words.join(" "), 60)
            );
            pins.entry((*id).to_owned()).or_default().extend(own.into_iter().map(str::to_owned));
        }
        Ok(KnownFailures { text, pins })
    }

    pub fn contains(&self, id: &str) -> bool {
        self.pins.contains_key(id)
    }

    pub fn listing<G: Game>(&self, id: &str, failure: Option<&Failure<G>>) -> Listing {
        match (self.pins.get(id), failure) {
            (None, _) => Listing::Unlisted,
            (Some(pins), Some(failure)) if pins.is_empty() || pins.contains(&pin(failure)) => {
                Listing::Excused
            }
            _ => Listing::Changed,
        }
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.pins.keys()
    }

    /// Without the cases that now pass, and with those that fail pinned to how they do. All else stays.
    pub fn updated<G: Game>(&self, judged: &[Judged<G>]) -> String {
        let (mut passing, mut failing) = (HashSet::new(), HashMap::<&str, BTreeSet<String>>::new());
        for Judged { case, verdict, .. } in judged {
            match verdict {
                Verdict::Passed => _ = passing.insert(case.id.as_str()),
                Verdict::Failed(failure) => _ = failing.entry(&case.id).or_default().insert(pin(failure)),
                Verdict::Skipped(_) => {}
            }
        }
        let pinned = |id: &str, comment: &str| {
            let pins: String = failing[id].iter().map(|pin| format!(" {PIN}{pin}")).collect();
            format!("{id}{pins}  {comment}").trim_end().to_owned()
        };
        let mut lines = Vec::new();
        for line in self.text.lines() {
            let (words, comment) = split(line);
            match words.first() {
                Some(id) if failing.contains_key(id) => lines.push(pinned(id, comment)),
                Some(id) if passing.contains(id) => {}
                _ => lines.push(line.to_owned()),
            }
        }
        let mut added = HashSet::new();
        for Judged { case, .. } in judged {
            if failing.contains_key(case.id.as_str()) && !self.contains(&case.id) && added.insert(&case.id) {
                lines.push(pinned(&case.id, &format!("# {}", one_line(&case.why))));
            }
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }
}
