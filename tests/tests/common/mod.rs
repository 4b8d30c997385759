//! What both games' tests share, and the library cannot hold: the fuzz targets would have to build its dependencies.

use oracle_harness::Game;
use proptest::test_runner::{Config, RngSeed};
use quickcheck::{Gen, QuickCheck, Testable};
use serde_json::{Value, json};

/// `PROPTEST_CASES` and `PROPTEST_RNG_SEED` override these.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn holds(law: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(2000).quickcheck(law);
}

/// Every file obeys the schema, and that of `topic` does not once its first position is a number.
pub fn the_schema_is_obeyed<G: Game>(topic: &str) {
    let files = G::published_files();
    let file = |wanted: &str| -> Value {
        serde_json::from_str(files.iter().find(|(name, _)| *name == wanted).unwrap().1).unwrap()
    };
    let schema = jsonschema::validator_for(&file("schema.json")).unwrap();
    for (name, _) in files.iter().filter(|(name, _)| *name != "schema.json") {
        assert!(schema.is_valid(&file(name)), "{name}");
    }
    let mut damaged = file(&format!("{topic}.json"));
    damaged["cases"][0]["request"][G::POSITION_KEY] = json!(5);
    assert!(!schema.is_valid(&damaged));
}
