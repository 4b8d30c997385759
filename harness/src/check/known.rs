//! Lists of cases that may fail.

use std::collections::{BTreeSet, HashSet};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::game::{Case, Game};
use crate::judge::Verdict;
use crate::terminal::{excerpt, one_line};

const HEADING: &str = "# Cases that may fail, for `dicechess-oracle check --known-failures`: one id a line.";

#[derive(Default)]
pub struct KnownFailures {
    text: String,
    ids: BTreeSet<String>,
}

fn id_on(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

fn is_id(text: &str) -> bool {
    text.split_once('-').is_some_and(|(op, hash)| {
        !op.is_empty()
            && op.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_'))
            && !hash.is_empty()
            && hash.bytes().all(|byte| byte.is_ascii_hexdigit())
    })
}

impl KnownFailures {
    pub fn read(path: &Path) -> Result<KnownFailures> {
        let text = std::fs::read_to_string(path)
            .with_context(|| format!("cannot read {} as UTF-8 text", path.display()))?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let mut ids = BTreeSet::new();
        for (id, number) in text.lines().map(id_on).zip(1..).filter(|(id, _)| !id.is_empty()) {
            ensure!(
                is_id(id),
                "{}: line {number}: `{}` is not one case id; a comment starts with #",
                path.display(),
                excerpt(id, 60)
            );
            ids.insert(id.to_owned());
        }
        Ok(KnownFailures { text, ids })
    }

    pub fn read_if_present(path: &Path) -> Result<KnownFailures> {
        if path.is_file() {
            KnownFailures::read(path)
        } else {
            Ok(KnownFailures { text: HEADING.to_owned(), ids: BTreeSet::new() })
        }
    }

    pub fn contains(&self, id: &str) -> bool {
        self.ids.contains(id)
    }

    pub fn ids(&self) -> impl Iterator<Item = &String> {
        self.ids.iter()
    }

    /// The file without the cases that now pass, and with those that newly fail. All other lines stay.
    pub fn updated<G: Game>(&self, cases: &[&Case<G>], verdicts: &[Verdict<G>]) -> String {
        let judged = || cases.iter().zip(verdicts);
        let passing: HashSet<&str> = judged()
            .filter(|(_, verdict)| matches!(verdict, Verdict::Passed))
            .map(|(case, _)| case.id.as_str())
            .collect();
        let kept =
            self.text.lines().filter(|line| !passing.contains(id_on(line))).map(|line| format!("{line}\n"));
        let new = judged().filter(|(case, verdict)| verdict.failure().is_some() && !self.contains(&case.id));
        kept.chain(new.map(|(case, _)| format!("{}  # {}\n", case.id, one_line(&case.why)))).collect()
    }
}
