//! Banqi matches: players, a referee, and MGTP from both ends. Internal to the `dicechess-oracle` binary: nothing
//! here is a stable API.

#![forbid(unsafe_code)]

pub mod mgtp;
pub mod player;
pub mod record;
pub mod referee;
pub mod saved;
pub mod score;

use rand::SeedableRng;

type Random = rand_chacha::ChaCha8Rng;

/// One of the independent streams of a seed.
fn random(seed: u64, stream: u64) -> Random {
    let mut random = Random::seed_from_u64(seed);
    random.set_stream(stream);
    random
}
