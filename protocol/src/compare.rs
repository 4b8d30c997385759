//! Judging a port's answer.

use std::fmt;

use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::listing::{Item, Listing, hash_lines, lines};
use crate::order::is_legal_capture;
use crate::{Answer, Op, Order, Request, Status};

/// One key on which an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// For `shared_budget`, the index of the query whose answer is wrong.
    pub query: Option<usize>,
    /// The key.
    pub key: String,
    /// Its right value, which may be a digest; `None` if the key must be absent.
    pub expected: Option<Value>,
    /// The port's value; `None` if the key is absent.
    pub actual: Option<Value>,
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(index) = self.query {
            write!(f, "answers[{index}].")?;
        }
        write!(f, "{}: expected {}, got {}", self.key, brief(&self.expected), brief(&self.actual))
    }
}

fn brief(value: &Option<Value>) -> String {
    const MOST_CHARACTERS: usize = 120;
    let Some(value) = value else { return "no such key".to_owned() };
    let text = value.to_string();
    match (text.char_indices().nth(MOST_CHARACTERS), value) {
        (None, _) => text,
        (Some((cut, _)), Value::Array(items)) => format!("{}... ({} items)", &text[..cut], items.len()),
        (Some((cut, _)), _) => format!("{}...", &text[..cut]),
    }
}

/// The ways in which `actual` is not a right answer to `request`. None means that it is right.
///
/// Only the keys of `expect` are compared, except that an unexpected refusal is wrong, and so is an
/// incomplete answer that has a result. With [`Order::Any`], first ask [`Order::hides`] whether
/// the case can be judged.
pub fn compare(request: &Request, expect: &Answer, actual: &Value, order: Order) -> Vec<Difference> {
    let Value::Object(expected) = expect.to_json() else { unreachable!("a struct is written as an object") };
    let differs = |key: &str| Difference {
        query: None,
        key: key.to_owned(),
        expected: expected.get(key).cloned(),
        actual: actual.get(key).cloned(),
    };

    let refusal = actual.get("error").filter(|code| !code.is_null());
    if refusal != expected.get("error") {
        return vec![differs("error")];
    }

    let mut differences = Vec::new();
    for (key, wanted) in &expected {
        let right = actual.get(key).is_some_and(|given| match key.as_str() {
            "paths" => same_listing(expect.paths.as_ref(), given, order),
            "turns" => same_listing(expect.turns.as_ref(), given, order),
            "path" if order == Order::Any && wanted.is_string() => is_legal_capture(request, given),
            "answers" => given.as_array().map(Vec::len) == wanted.as_array().map(Vec::len),
            _ => same_value(wanted, given),
        });
        if !right && key != "message" {
            differences.push(differs(key));
        }
    }

    if expect.status == Some(Status::Incomplete) {
        let leaked = result_keys(request.op()).iter().filter(|key| actual.get(key).is_some());
        differences.extend(leaked.map(|key| differs(key)));
    }

    if let (Some(expects), Some(answers)) = (&expect.answers, actual["answers"].as_array()) {
        for (index, ((query, expect), answer)) in
            request.queries().iter().zip(expects).zip(answers).enumerate()
        {
            let within = compare(query, expect, answer, order);
            differences.extend(within.into_iter().map(|found| Difference { query: Some(index), ..found }));
        }
    }
    differences
}

/// The keys that an incomplete answer to this op must not have.
fn result_keys(op: Op) -> &'static [&'static str] {
    match op {
        Op::TurnPaths => &["paths"],
        Op::TurnStates => &["turns", "total", "stopped_early"],
        Op::KingCapturePath => &["path"],
        Op::KingCaptureRolls => &["rolls"],
        Op::Chance => &["numerator", "denominator"],
        _ => &[],
    }
}

/// Equality that ignores unknown keys at any depth, and the spelling of a number.
fn same_value(wanted: &Value, given: &Value) -> bool {
    match (wanted, given) {
        (Value::Object(wanted), Value::Object(given)) => {
            wanted.iter().all(|(key, wanted)| given.get(key).is_some_and(|given| same_value(wanted, given)))
        }
        (Value::Array(wanted), Value::Array(given)) => {
            wanted.len() == given.len() && wanted.iter().zip(given).all(|(w, g)| same_value(w, g))
        }
        // Expected integers fit in 53 bits, so this is exact.
        (Value::Number(wanted), Value::Number(given)) => wanted.as_f64() == given.as_f64(),
        _ => wanted == given,
    }
}

fn same_listing<T: Item + DeserializeOwned>(
    wanted: Option<&Listing<T>>,
    given: &Value,
    order: Order,
) -> bool {
    let (Some(wanted), Some(given)) = (wanted, given.as_array()) else { return false };
    // Serde would read a turn from an array of its three values, which the protocol does not allow.
    let read = |item: &Value| if item.is_array() { None } else { T::deserialize(item).ok() };
    let Some(given) = given.iter().map(read).collect::<Option<Vec<T>>>() else { return false };
    if wanted.count() != given.len() as u64 {
        return false;
    }
    let arranged = |items| {
        let mut lines = lines(items);
        if order == Order::Any {
            lines.sort_unstable();
        }
        lines
    };
    match (wanted, order) {
        (Listing::Items(items), _) => arranged(items) == arranged(&given),
        (Listing::Digest(digest), Order::Canonical) => digest.sha256 == hash_lines(arranged(&given)),
        (Listing::Digest(digest), Order::Any) => digest.sha256_sorted == Some(hash_lines(arranged(&given))),
    }
}
