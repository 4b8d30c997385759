use serde_json::{Value, json};

use crate::{ORACLE, oracle, oracle_reading};

fn passes(engine: &str, tier: &str) {
    oracle(["check", "--tier", tier, "--", ORACLE, "serve", "--engine", engine])
        .ends(0, " 0 failed, 0 skipped");
}

#[test]
fn both_engines_pass_the_published_suite() {
    passes("optimized", "full");
    passes("reference", "quick");
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn the_reference_passes_the_whole_suite() {
    passes("reference", "full");
}

#[test]
fn it_keeps_answering_after_any_line() {
    let mut input = b"\n \r\n\xFF\xFE\0\n".to_vec();
    input.extend("x".repeat(3 << 20).bytes());
    input.extend(
        b"\n{\"op\":\"pack_flags\",\"dfen\":\"8/8/8/8/8/8/8/8 b - -\",\"id\":7}\r\n{\"op\":\"nope\"}",
    );
    let run = oracle_reading(["serve"], input);
    let answers: Vec<Value> = run.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let errors: Value = answers.iter().map(|answer| answer["error"].clone()).collect();
    assert_eq!((run.code, errors), (0, json!(["invalid_request", "too_large", null, "unsupported"])));
    assert_eq!(answers[2], json!({"id": 7, "flags": 1}));
}
