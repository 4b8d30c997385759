//! Findings on disk, one file each, with duplicates merged.

use std::io;
use std::path::PathBuf;

use oracle_wire::to_json;
use serde_json::Value;

use super::examine::Counterexample;
use crate::files;
use crate::game::Game;
use crate::known::Listing;
use crate::port::Symptom;

pub struct Findings<G: Game> {
    folder: PathBuf,
    seed: u64,
    saved: Vec<Finding<G>>,
    /// Of the failures that shrank to a known one.
    excused: Vec<Signature>,
}

struct Finding<G: Game> {
    signature: Signature,
    number: u64,
    failure: Counterexample<G>,
    duplicates: u64,
    is_saved: bool,
}

/// What two shrunk failures share if they are probably one bug.
#[derive(PartialEq, Eq)]
struct Signature {
    op: &'static str,
    keys: Vec<String>,
    symptom: Option<Symptom>,
    of_request: Value,
}

impl Signature {
    fn of<G: Game>(Counterexample { case, keys, symptom, .. }: &Counterexample<G>) -> Signature {
        let of_request = G::signature(&case.request, symptom.is_some());
        Signature { op: G::op(&case.request), keys: keys.clone(), symptom: *symptom, of_request }
    }
}

impl<G: Game> Findings<G> {
    pub fn new(folder: PathBuf, seed: u64) -> Findings<G> {
        Findings { folder, seed, saved: Vec::new(), excused: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.saved.len()
    }

    /// Whether the failure is a known one, or would be merged into one.
    pub fn excuses(&mut self, failure: &Counterexample<G>) -> bool {
        let signature = Signature::of(failure);
        let is_like_one = self.excused.contains(&signature);
        if failure.listing == Listing::Excused && !is_like_one {
            self.excused.push(signature);
        }
        failure.listing == Listing::Excused || (failure.listing == Listing::Unlisted && is_like_one)
    }

    /// Saves the failure of the case with this number, unless one like it is saved.
    pub fn add(&mut self, number: u64, mut failure: Counterexample<G>) -> io::Result<()> {
        let signature = Signature::of(&failure);
        let is_like = |saved: &&mut Finding<G>| {
            saved.signature == signature || saved.failure.case.id == failure.case.id
        };
        if let Some(saved) = self.saved.iter_mut().find(is_like) {
            saved.duplicates += 1;
            return Ok(());
        }
        failure.case.why = format!("Shrunk from case {number} of the campaign with seed {}.", self.seed);
        let file = (format!("{}.jsonl", failure.case.id), failure.case.to_line());
        let written = files::replace_all(&self.folder, &[file]);
        self.saved.push(Finding { signature, number, failure, duplicates: 0, is_saved: written.is_ok() });
        written
    }

    pub fn report(&self) -> String {
        let describe = |Finding { number, failure, duplicates, is_saved, .. }: &Finding<G>| {
            let file = self.folder.join(format!("{}.jsonl", failure.case.id));
            format!(
                "FINDING {}\n  {}\n  {}\n  replay: --seed {} --from {number} --cases 1; {duplicates} more like it\n",
                if *is_saved {
                    file.display().to_string()
                } else {
                    format!("that could not be saved: {}", failure.case.to_line().trim_end())
                },
                to_json(&failure.case.request),
                failure.explanation.replace('\n', "\n  "),
                self.seed,
            )
        };
        self.saved.iter().map(describe).collect()
    }
}
