//! Makes the cases of the Dice Chess Oracle. Internal to the `dicechess-oracle` binary: nothing here is a
//! stable API.
//!
//! A [`Theme`](themes::Theme) gives positions and a [`Question`](questions::Question) turns one into a request.
//! Those and the written requests are drafts, and a draft becomes a case once both engines agree on it.

#![forbid(unsafe_code)]

pub mod certify;
pub mod diagnose;
pub mod draft;
pub mod faulty;
pub mod files;
pub mod fresh;
mod generated;
pub mod questions;
pub mod shrink;
pub mod sketch;
mod spelling;
pub mod symmetry;
pub mod themes;
pub mod witness;
mod written;

use rand::SeedableRng;

/// No published case costs more units, unless it is tagged `slow`.
pub const MOST_UNITS: u64 = 200_000;

/// The source of every seeded choice.
pub type Random = rand_chacha::ChaCha8Rng;

/// One of the independent streams of a seed.
pub fn random(seed: u64, stream: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// One item of a list that is not empty.
fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *rand::seq::IndexedRandom::choose(items, random).expect("there is something to pick")
}
