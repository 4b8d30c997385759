//! Findings on disk, one file each, with duplicates merged.

use std::path::PathBuf;

use anyhow::Result;
use oracle_wire::suite::FOLLOWS;
use serde_json::Value;

use super::examine::Counterexample;
use crate::certify::completed;
use crate::files::{Guard, Kind};
use crate::game::{Case, Engine, Game};
use crate::judge::Listing;
use crate::port::Symptom;
use crate::report::Finding;

/// Duplicates are kept for the diagnosis, but only so many.
const MOST_KEPT: usize = 300;

pub struct Findings<G: Game> {
    folder: PathBuf,
    guard: Guard,
    seed: u64,
    /// The distinct shrunk failures, each with the number of its case.
    pub failures: Vec<(u64, Counterexample<G>)>,
    pub saved: Vec<Finding>,
    /// Of the saved findings.
    signatures: Vec<Signature<G::Kind>>,
    /// Of the failures that shrank to a known one.
    excused: Vec<Signature<G::Kind>>,
}

/// What two shrunk failures share if they are probably one bug.
#[derive(PartialEq, Eq)]
struct Signature<Kind> {
    op: &'static str,
    wrong: Option<(Vec<String>, Kind)>,
    symptom: Option<Symptom>,
    /// With none for a sequence, where the board rarely matters.
    of_request: Option<Value>,
}

fn signature<G: Game>(
    Counterexample { earlier, case, failure, .. }: &Counterexample<G>,
) -> Signature<G::Kind> {
    Signature {
        op: G::op(&case.request),
        wrong: failure.wrong_answer().map(|wrong| (wrong.keys.clone(), wrong.description.kind.clone())),
        symptom: failure.symptom(),
        of_request: earlier.is_empty().then(|| G::signature(&case.request, failure.symptom().is_some())),
    }
}

impl<G: Game> Findings<G> {
    pub fn new(folder: PathBuf, guard: Guard, seed: u64) -> Findings<G> {
        Findings {
            folder,
            guard,
            seed,
            failures: Vec::new(),
            saved: Vec::new(),
            signatures: Vec::new(),
            excused: Vec::new(),
        }
    }

    /// Whether the failure is a known one, or would be merged into one.
    pub fn excuses(&mut self, found: &Counterexample<G>) -> bool {
        let signature = signature(found);
        let is_like_one = self.excused.contains(&signature);
        if found.listing == Listing::Excused && !is_like_one {
            self.excused.push(signature);
        }
        found.listing == Listing::Excused || (found.listing == Listing::Unlisted && is_like_one)
    }

    /// Saves the failure of the case with this number, unless one like it is saved.
    pub fn add(&mut self, number: u64, mut found: Counterexample<G>) -> Result<()> {
        let signature = signature(&found);
        let like = self.signatures.iter().position(|saved| *saved == signature);
        let like = like.or_else(|| self.saved.iter().position(|saved| saved.id == found.case.id));
        let is_new = self.failures.iter().all(|(_, kept)| kept.case.id != found.case.id);
        if like.is_none() || (is_new && self.failures.len() < MOST_KEPT) {
            let answer = found.case.expect.clone();
            found.case = completed::<G>(found.case, answer);
            found.case.why = format!("Shrunk from case {number} of the campaign with seed {}.", self.seed);
            found.case.topic = "findings".to_owned();
            self.failures.push((number, found));
        }
        match like {
            Some(index) => self.saved[index].duplicates += 1,
            None => self.save(self.failures.len() - 1)?,
        }
        Ok(())
    }

    /// Gives one of the failures a file, if it has none.
    pub fn save(&mut self, index: usize) -> Result<()> {
        let (number, found) = &self.failures[index];
        if self.saved.iter().any(|saved| saved.id == found.case.id) {
            return Ok(());
        }
        let earlier = found.earlier.iter().map(|request| {
            let case = Case::<G> {
                why: found.case.why.clone(),
                ..Case::<G>::new(request.clone(), found.case.expect.clone())
            };
            completed::<G>(case, G::answer(Engine::Optimized, request))
        });
        let mut cases: Vec<Case<G>> = earlier.chain([found.case.clone()]).collect();
        cases.iter_mut().skip(1).for_each(|case| case.tags.push(FOLLOWS.to_owned()));
        let text: String = cases.iter().map(Case::<G>::to_line).collect();
        let path = self.folder.join(format!("{}.jsonl", found.case.id));
        let written = self.guard.output(&path, Kind::Finding).and_then(|output| output.replace(&text));
        self.signatures.push(signature(found));
        self.saved.push(Finding {
            id: found.case.id.clone(),
            file: path.display().to_string(),
            unsaved: written.is_err().then_some(text),
            case_number: *number,
            requests: cases.len(),
            duplicates: 0,
        });
        written
    }
}
