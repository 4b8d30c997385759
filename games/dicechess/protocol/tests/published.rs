//! The published suite as the only test of an engine. Little has to be rebuilt here for each mutant.

use dicechess_protocol::{Engine, Order, Suite, compare};

/// Goes from cheap cases to costly ones and stops at the first that is wrong, so most mutants die at once.
fn passes_the_suite(engine: Engine) {
    let mut cases = Suite::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../fixtures")).unwrap().cases;
    cases
        .sort_by_key(|case| (case.has_tag("slow"), case.has_tag("search"), case.topic.starts_with("seeded")));
    for case in cases {
        let answer = engine.answer(&case.request).to_json();
        assert_eq!(compare(&case.request, &case.expect, &answer, Order::Canonical), [], "{}", case.id);
    }
}

#[test]
fn reference() {
    passes_the_suite(Engine::Reference);
}

#[test]
fn optimized() {
    passes_the_suite(Engine::Optimized);
}
