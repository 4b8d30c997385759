//! Answers, as engines give them and as fixtures expect them.

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use crate::listing::{Listing, TurnState};

/// An answer, with one field for each key of section 10; a field is `None` where the answer lacks the key.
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
    pub status: Option<Status>,
    pub used: Option<u64>,
    pub protocol: Option<u32>,
    pub name: Option<String>,
    pub ops: Option<Vec<String>>,
    pub ordered: Option<bool>,
    pub budgets: Option<bool>,
    pub dfen: Option<String>,
    pub king_capture: Option<bool>,
    pub flags: Option<u32>,
    pub outcome: Option<Outcome>,
    pub paths: Option<Listing<String>>,
    pub total: Option<u64>,
    pub stopped_early: Option<bool>,
    pub turns: Option<Listing<TurnState>>,
    pub moves: Option<Vec<String>>,
    /// The key is present and `null` when no turn captures a king.
    #[serde(default, deserialize_with = "present")]
    pub path: Option<Option<String>>,
    pub mask: Option<u8>,
    pub rolls: Option<u32>,
    pub answers: Option<Vec<Answer>>,
    pub classes: Option<Vec<RollClass>>,
    pub nodes: Option<u64>,
    pub material: Option<i64>,
    pub passed_pawns: Option<Vec<String>>,
    pub passed_max_rank: Option<u8>,
    pub hanging: Option<Vec<String>>,
    pub numerator: Option<i64>,
    pub denominator: Option<u64>,
    pub positions: Option<Listing<String>>,
}

fn present<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Option<String>>, D::Error> {
    Option::deserialize(deserializer).map(Some)
}

impl Answer {
    /// The answer as a JSON object.
    pub fn to_json(&self) -> Value {
        serde_json::json!(self)
    }

    /// The answer as a fixture states it: long lists as digests, and a refusal without its message.
    #[must_use]
    pub fn abridged(self) -> Answer {
        Answer {
            message: None,
            paths: self.paths.map(Listing::abridged),
            turns: self.turns.map(Listing::abridged),
            positions: self.positions.map(Listing::abridged_positions),
            answers: self.answers.map(|answers| answers.into_iter().map(Answer::abridged).collect()),
            ..self
        }
    }

    /// The answer to a budgeted query: its result, or none if the budget ran out.
    pub(crate) fn budgeted(result: Option<Answer>, used: u64) -> Answer {
        let status = if result.is_some() { Status::Complete } else { Status::Incomplete };
        Answer { status: Some(status), used: Some(used), ..result.unwrap_or_default() }
    }
}

/// Whether a budget sufficed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Status {
    Complete,
    Incomplete,
}

/// How a root search ended (section 8).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Outcome {
    Pass,
    KingCapture,
    Best,
    Fallback,
}

/// The dice that some rolls have in common, and how many of the 216 rolls those are.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct RollClass {
    pub dice: String,
    pub weight: u32,
}

impl RollClass {
    /// The class of these dice, in upper case, which stands for `weight` rolls.
    pub fn new(dice: impl Into<String>, weight: u32) -> RollClass {
        RollClass { dice: dice.into(), weight }
    }
}

/// Why a request was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    /// The position breaks section 2.
    InvalidDfen,
    /// `played` begins no legal turn, or `path` is not one.
    IllegalTurn,
    /// A search needs a king on each side.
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
    pub fn new(code: ErrorCode, message: impl Into<String>) -> Refusal {
        Refusal { code, message: message.into() }
    }
}

impl From<Refusal> for Answer {
    fn from(refusal: Refusal) -> Answer {
        Answer { error: Some(refusal.code), message: Some(refusal.message), ..Answer::default() }
    }
}
