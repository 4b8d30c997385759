//! Answers, as engines give them and as fixtures expect them.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Number, Value};
use serde_with::skip_serializing_none;

/// An answer, with one field for each key of section 8; a field is `None` where the answer lacks the key.
///
/// As an expectation, it constrains only the keys that it has.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
// A misspelt key in an expectation would otherwise be a check that cannot fail.
#[serde(deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Answer {
    pub error: Option<ErrorCode>,
    /// Explains `error`, and is never compared.
    pub message: Option<String>,
    pub protocol: Option<u32>,
    pub game: Option<String>,
    pub name: Option<String>,
    pub ops: Option<Vec<String>>,
    pub ordered: Option<bool>,
    /// An array of presets, or `"any"`.
    pub rules: Option<Value>,
    pub boards: Option<String>,
    pub bfen: Option<String>,
    pub actions: Option<Vec<String>>,
    pub outcome: Option<Outcome>,
    pub nodes: Option<u64>,
    pub value: Option<Score>,
    pub scores: Option<BTreeMap<String, Score>>,
    pub state: Option<Vec<i32>>,
}

impl Answer {
    /// The answer as a JSON object.
    pub fn to_json(&self) -> Value {
        oracle_wire::to_json(self)
    }
}

/// A value or a score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Score {
    /// A fraction in lowest terms, such as `-7` or `31/10`.
    Exact(String),
    /// From an engine that computes in floating point. It is right within 0.002.
    Float(Number),
}

impl Score {
    /// The nearest number, unless the text is not a fraction in lowest terms.
    pub fn to_f64(&self) -> Option<f64> {
        let text = match self {
            Score::Exact(text) => text,
            Score::Float(number) => return number.as_f64(),
        };
        let fraction: num_rational::Ratio<i128> = {
            let (numerator, denominator) = text.split_once('/').unwrap_or((text, "1"));
            // The least `i128` cannot be negated, and no value is near it.
            let numerator = numerator.parse().ok().filter(|numerator| *numerator > i128::MIN)?;
            (numerator, denominator.parse().ok().filter(|denominator| *denominator > 0)?).into()
        };
        (fraction.to_string() == *text).then(|| *fraction.numer() as f64 / *fraction.denom() as f64)
    }
}

/// How a game stands: the last two name the winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Outcome {
    Ongoing,
    Draw,
    Red,
    Black,
}

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The position breaks section 2.
    InvalidBfen,
    /// A word of `played` is not the record of a legal action.
    IllegalAction,
    /// A game that has ended has no value.
    GameOver,
    /// The op is unknown.
    Unsupported,
    /// A key is missing, of the wrong type or out of range.
    InvalidRequest,
    /// The request is past a documented limit.
    TooLarge,
}

/// A refused request.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Refusal {
    /// The kind of fault.
    pub code: ErrorCode,
    /// Its cause, for a person.
    pub message: String,
}

impl Refusal {
    /// A refusal with this code, and its cause for a person.
    pub fn new(code: ErrorCode, message: impl ToString) -> Refusal {
        Refusal { code, message: message.to_string() }
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Answer {
        Answer { error: Some(refusal.code), message: Some(refusal.message), ..Answer::default() }
    }
}
