//! Judging an answer.

use oracle_wire::difference::{differences, same_value};
use serde::Deserialize;
use serde_json::Value;

use crate::answer::{Answer, Score};

const TOLERANCE: f64 = 0.002;

/// The keys on which `actual` is wrong; none if it is right. Unless `ordered`, actions may come in any order.
pub fn compare(expect: &Answer, actual: &Value, ordered: bool) -> Vec<String> {
    let is_right = |key: &str, wanted: &Value, given: &Value| match (key, wanted, given) {
        ("actions", Value::Array(wanted), Value::Array(given)) if !ordered => sorted(wanted) == sorted(given),
        ("value", ..) => is_same_score(wanted, given),
        ("scores", Value::Object(wanted), Value::Object(given)) => {
            let has =
                |(action, score)| given.get::<String>(action).is_some_and(|own| is_same_score(score, own));
            wanted.len() == given.len() && wanted.iter().all(has)
        }
        _ => same_value(wanted, given),
    };
    differences(&expect.to_json(), actual, is_right).into_iter().map(|difference| difference.key).collect()
}

fn sorted(actions: &[Value]) -> Vec<Option<&str>> {
    let mut actions: Vec<_> = actions.iter().map(Value::as_str).collect();
    actions.sort_unstable();
    actions
}

fn is_same_score(wanted: &Value, given: &Value) -> bool {
    if wanted.is_string() && given.is_string() {
        return wanted == given;
    }
    let number = |score| Score::deserialize(score).ok()?.to_f64();
    // The margin keeps a difference of exactly 0.002 right, however it rounds in binary.
    number(wanted)
        .zip(number(given))
        .is_some_and(|(wanted, given)| (wanted - given).abs() <= TOLERANCE + 1e-12)
}
