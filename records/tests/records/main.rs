//! Records in each layout, and the ways in which they go wrong.

mod banqi;
mod files;
mod games;
mod rows;
mod streams;

use oracle_records::dicechess::{self, Settings};
use oracle_records::{Audit, Entry, Sink, Status};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn collected(audit: impl FnOnce(&mut Sink)) -> Vec<Audit> {
    let mut audits = Vec::new();
    audit(&mut |entry| {
        if let Entry::Audit(audit) = entry {
            audits.push(audit);
        }
    });
    audits
}

fn audits_with(settings: &Settings, file: impl AsRef<[u8]>) -> Vec<Audit> {
    collected(|sink| dicechess::audit(&mut file.as_ref(), settings, sink))
}

fn audits(file: impl AsRef<[u8]>) -> Vec<Audit> {
    audits_with(&Settings::default(), file)
}

/// Asserts each audit's status, and some words of its reason.
#[track_caller]
fn verdicts(audits: Vec<Audit>, due: &[(Status, &str)]) {
    let is_due = |(audit, (status, words)): (&Audit, &(Status, &str))| {
        audit.status == *status && audit.reason.as_deref().unwrap_or_default().contains(words)
    };
    assert!(audits.len() == due.len() && audits.iter().zip(due).all(is_due), "{audits:#?}");
}
