//! Findings on disk, one file each, with duplicates merged.

use std::io;
use std::path::PathBuf;

use oracle_wire::to_json;
use serde_json::Value;

use super::examine::Counterexample;
use crate::files;
use crate::game::Game;
use crate::port::Symptom;

pub struct Findings<G: Game> {
    folder: PathBuf,
    seed: u64,
    saved: Vec<Finding<G>>,
}

struct Finding<G: Game> {
    signature: Signature,
    number: u64,
    failure: Counterexample<G>,
    duplicates: u64,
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
        Findings { folder, seed, saved: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.saved.len()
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
        files::replace_all(&self.folder, &[file])?;
        self.saved.push(Finding { signature, number, failure, duplicates: 0 });
        Ok(())
    }

    pub fn report(&self) -> String {
        let describe = |Finding { number, failure, duplicates, .. }: &Finding<G>| {
            let file = self.folder.join(format!("{}.jsonl", failure.case.id));
            format!(
                "FINDING {}\n  {}\n  {}\n  replay: --seed {} --from {number} --cases 1; {duplicates} more like it\n",
                file.display(),
                to_json(&failure.case.request),
                failure.explanation.replace('\n', "\n  "),
                self.seed,
            )
        };
        self.saved.iter().map(describe).collect()
    }
}
