//! Findings on disk, one file each, with duplicates merged.

use std::collections::BTreeSet;
use std::io;
use std::path::PathBuf;

use dicechess_fixture_gen::files;
use dicechess_fixture_gen::sketch::Sketch;
use dicechess_protocol::{Op, Request};

use super::subject::Failure;
use crate::port::Symptom;

pub struct Findings {
    folder: PathBuf,
    seed: u64,
    saved: Vec<Finding>,
}

struct Finding {
    signature: Signature,
    number: u64,
    failure: Failure,
    duplicates: u64,
}

/// What two shrunk failures share if they are probably one bug. Colours and squares are left out.
#[derive(PartialEq, Eq)]
struct Signature {
    op: Op,
    has_budget: bool,
    keys: Vec<String>,
    symptom: Option<Symptom>,
    /// The kinds of piece that are left, and whether there are targets and rights.
    ingredients: Option<(BTreeSet<u8>, bool, bool)>,
}

impl Signature {
    fn of(failure: &Failure) -> Signature {
        let request = &failure.case.request;
        let sketch = request.queries().first().and_then(Request::dfen).and_then(Sketch::parse);
        // With one piece or none, which piece it is rarely matters.
        let ingredients = sketch.filter(|_| failure.symptom.is_none()).map(|sketch| {
            let kinds = sketch
                .board
                .iter()
                .flatten()
                .filter(|_| sketch.piece_count() > 1)
                .map(u8::to_ascii_uppercase);
            (kinds.collect(), !sketch.targets.is_empty(), sketch.rights.contains(&true))
        });
        let (keys, symptom) = (failure.keys.clone(), failure.symptom);
        Signature { op: request.op(), has_budget: request.budget().is_some(), keys, symptom, ingredients }
    }
}

impl Findings {
    pub fn new(folder: PathBuf, seed: u64) -> Findings {
        Findings { folder, seed, saved: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.saved.len()
    }

    /// Saves the failure of the case with this number, unless one like it is saved.
    pub fn add(&mut self, number: u64, mut failure: Failure) -> io::Result<()> {
        let signature = Signature::of(&failure);
        let is_like =
            |saved: &&mut Finding| saved.signature == signature || saved.failure.case.id == failure.case.id;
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
        let describe = |Finding { number, failure, duplicates, .. }: &Finding| {
            let file = self.folder.join(format!("{}.jsonl", failure.case.id));
            format!(
                "FINDING {}\n  {}\n  {}\n  replay: --seed {} --from {number} --cases 1; {duplicates} more like it\n",
                file.display(),
                failure.case.request.to_json(),
                failure.explanation.replace('\n', "\n  "),
                self.seed,
            )
        };
        self.saved.iter().map(describe).collect()
    }
}
