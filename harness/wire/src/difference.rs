//! How two JSON answers differ.

use std::fmt;

use serde_json::{Map, Value};

use crate::words::shortened;

/// One key on which an answer is wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    /// In a request of several queries, the index of the one whose answer is wrong.
    pub query: Option<usize>,
    pub key: String,
    /// `None` if the key must be absent.
    pub expected: Option<Value>,
    /// `None` if the key is absent.
    pub actual: Option<Value>,
}

impl Difference {
    pub fn at(key: &str, expected: &Value, actual: &Value) -> Difference {
        let (expected, actual) = (expected.get(key).cloned(), actual.get(key).cloned());
        Difference { query: None, key: key.to_owned(), expected, actual }
    }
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
    let Some(value) = value else { return "no such key".to_owned() };
    let text = value.to_string();
    let short = shortened(&text, 120);
    match value {
        Value::Array(items) if short != text => format!("{short} ({} items)", items.len()),
        _ => short,
    }
}

/// The keys of `expected` that `actual` lacks or gets wrong, as `is_right(key, wanted, given)` decides. If either
/// is a refusal, only the codes are compared.
pub fn differences(
    expected: &Value,
    actual: &Value,
    is_right: impl Fn(&str, &Value, &Value) -> bool,
) -> Vec<Difference> {
    if refusal_code(actual) != refusal_code(expected) {
        return vec![Difference::at("error", expected, actual)];
    }
    let compared = expected.as_object().into_iter().flatten().filter(|(key, _)| *key != "message");
    let wrong =
        compared.filter(|(key, wanted)| !actual.get(key).is_some_and(|given| is_right(key, wanted, given)));
    wrong.map(|(key, _)| Difference::at(key, expected, actual)).collect()
}

pub fn refusal_code(answer: &Value) -> Option<&Value> {
    answer.get("error").filter(|code| !code.is_null())
}

/// Equality that ignores unknown keys at any depth, and the spelling of a number.
pub fn same_value(wanted: &Value, given: &Value) -> bool {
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

/// An object with these keys alone, and `5` for `5.0` among its values. Anything else is returned whole.
pub fn only_keys(value: &Value, keys: &[&str]) -> Value {
    let Value::Object(object) = value else { return value.clone() };
    let kept = keys.iter().filter_map(|key| Some(((*key).to_owned(), plain_number(object.get(*key)?))));
    Value::Object(kept.collect::<Map<_, _>>())
}

fn plain_number(value: &Value) -> Value {
    let whole =
        value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0 && number.abs() < 1e18);
    whole.map_or_else(|| value.clone(), |number| Value::from(number as i64))
}

/// What is wrong with one answer, in a game's terms. Its texts may quote the port.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description<Kind> {
    /// The same for all answers that are wrong in the same way. It quotes nothing.
    pub kind: Kind,
    /// The section of the specification to read.
    pub section: u8,
    pub details: Vec<String>,
    /// The position concerned, in its written form, if there is a valid one.
    pub position: Option<String>,
    /// What is legal, and the port left out.
    pub missing: Vec<String>,
    /// What the port listed, and is not legal.
    pub extra: Vec<String>,
}

impl<Kind> Description<Kind> {
    pub fn new(kind: Kind, section: u8, details: impl IntoIterator<Item = String>) -> Description<Kind> {
        let details = details.into_iter().collect();
        Description { kind, section, details, position: None, missing: Vec::new(), extra: Vec::new() }
    }
}
