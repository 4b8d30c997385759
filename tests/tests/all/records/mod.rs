//! Records in each layout, and the ways in which they go wrong.

mod banqi;
mod damage;
mod files;
mod games;
mod limits;
mod lookalike;
mod rows;
mod streams;
mod traps;

use dicechess_game::records::Settings;
use oracle_records::audit::{Audit, Entry, Sink, Status};

fn sample(name: &str) -> String {
    std::fs::read_to_string(format!("{}/../tests/data/records/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// An error that ends the file counts as an unreadable game, as the command has it.
fn collected(audit: impl FnOnce(&mut Sink) -> std::io::Result<()>) -> Vec<Audit> {
    let mut audits = Vec::new();
    let read = audit(&mut |entry| {
        if let Entry::Audit(audit) = entry {
            audits.push(audit);
        }
    });
    let unreadable = |error: std::io::Error| Audit {
        status: Status::Unreadable,
        reason: Some(error.to_string()),
        ..Audit::default()
    };
    audits.extend(read.err().map(unreadable));
    audits
}

fn banqi_audits(file: impl AsRef<[u8]>) -> Vec<Audit> {
    collected(|sink| banqi_game::records::audit(&mut file.as_ref(), &Default::default(), sink))
}

fn audits_with(settings: &Settings, file: impl AsRef<[u8]>) -> Vec<Audit> {
    collected(|sink| dicechess_game::records::audit(&mut file.as_ref(), settings, sink))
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
