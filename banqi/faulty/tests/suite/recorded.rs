//! With no fault, the engine gives the answers recorded from other implementations.

use std::fs;

use serde_json::Value;

use crate::right;

fn number(value: &Value) -> f64 {
    let text = value.as_str().unwrap();
    let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
    numerator.parse::<f64>().unwrap() / denominator.parse::<f64>().unwrap()
}

/// Checks a file, of which at most `too_large` requests may be refused for their size.
fn check(name: &str, too_large: usize) {
    let path = format!("{}/../../tests/data/banqi/{name}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let mut refused = 0;
    for line in fs::read_to_string(path).unwrap().lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let answer = right(&case["request"]);
        if answer["error"] == "too_large" {
            refused += 1;
        } else if let Some(expected) = case["expect"]["scores"].as_object() {
            let scores = answer["scores"].as_object().expect(line);
            assert_eq!(scores.len(), expected.len(), "{line}");
            for (action, score) in expected {
                assert!(
                    (number(&scores[action]) - score.as_f64().unwrap()).abs() <= 0.002,
                    "{action} in {line}"
                );
            }
        } else {
            assert_eq!(answer, case["expect"], "{line}");
        }
    }
    assert!(refused <= too_large, "{refused} requests were too large");
}

#[test]
fn games() {
    check("games", 0);
}

#[test]
fn openspiel() {
    check("openspiel", 0);
}

#[test]
fn positions() {
    check("positions", 0);
}

#[test]
fn perft() {
    check("perft", 4);
}

#[test]
fn values() {
    check("values", 0);
}
