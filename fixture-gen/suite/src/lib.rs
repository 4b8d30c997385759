//! Makes a suite of any game. Internal: nothing here is a stable API.
//!
//! A game's generators make drafts, and a draft becomes a case once both engines agree on it.

#![forbid(unsafe_code)]

mod cover;
pub mod draft;
mod source;
pub mod witness;

use rand::SeedableRng;

pub use oracle_harness::Hazard;
pub use source::{NarrowPort, Plainness, Source};

/// The source of every seeded choice.
pub type Random = rand_chacha::ChaCha8Rng;

/// One of the independent streams of a seed.
pub fn random(seed: u64, stream: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream);
    random
}

/// One item of a list that is not empty.
pub fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    *rand::seq::IndexedRandom::choose(items, random).expect("there is something to pick")
}
