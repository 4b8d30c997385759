//! Seeds for the property tests.

use proptest::test_runner::{Config, RngSeed};
use quickcheck::{Gen, QuickCheck, Testable};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn holds(law: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(2000).quickcheck(law);
}
