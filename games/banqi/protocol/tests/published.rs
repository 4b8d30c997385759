//! The published suite as the only test of the reference. Little has to be rebuilt here for each mutant.

use banqi_protocol::{Engine, Suite, compare};

/// Goes from cheap cases to costly ones and stops at the first that is wrong, so most mutants die at once.
#[test]
fn reference() {
    let mut cases =
        Suite::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../../fixtures/banqi")).unwrap().cases;
    cases.sort_by_key(|case| case.request.depth());
    for case in cases {
        let answer = Engine::Reference.answer(&case.request).to_json();
        assert!(compare(&case.expect, &answer, true).is_empty(), "{}", case.id);
    }
}
