//! In every layout, a random legal game is `ok` in any order of its records, and never once one thing in it is wrong.

mod banqi;
mod dicechess;

use oracle_records::audit::{Audit, Status};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// `REPLAY_SEEDS` tries more.
fn seeds() -> impl Iterator<Item = (u64, ChaCha8Rng)> {
    let count = std::env::var("REPLAY_SEEDS").map_or(6, |count| count.parse().unwrap());
    (0..count).map(|seed| (seed, ChaCha8Rng::seed_from_u64(seed)))
}

/// Of the file's two games, only the first may be damaged. It must then fail the run, and cost the other nothing.
#[track_caller]
fn expect(audits: &[Audit], is_damaged: bool, context: &str, file: &str) {
    let count = |is_such: fn(Status) -> bool| audits.iter().filter(|audit| is_such(audit.status)).count();
    let (right, failing) = (
        count(|status| status == Status::Ok),
        count(|status| status.is_fault() || status == Status::Unreadable),
    );
    let due = if is_damaged { (1, 1) } else { (2, 0) };
    assert!(audits.len() == 2 && (right, failing) == due, "{context}\n{file}\n{audits:#?}");
}
