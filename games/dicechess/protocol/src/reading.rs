//! Reading requests strictly.

use oracle_wire::MAX_INTEGER;
use oracle_wire::keys::{Invalid, Keys};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::{Answer, ErrorCode, Op, Refusal, Request};

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// A well-formed request goes to `answer`, which must give something that serialises as a JSON object. Any
/// other line gets a refusal. The request's `id` is echoed.
pub fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
    oracle_wire::line::reply_to(
        line,
        |json| Request::from_json(json).map_err(|refusal| Answer::from(refusal).to_json()),
        answer,
    )
}

impl From<Invalid> for Refusal {
    fn from(Invalid(message): Invalid) -> Refusal {
        Refusal::new(ErrorCode::InvalidRequest, message)
    }
}

impl Request {
    /// Reads a request, ignoring unknown keys.
    ///
    /// # Errors
    ///
    /// `unsupported` for an unknown op, and `invalid_request` for a key that is missing, of the wrong type or
    /// out of range. The DFEN is not looked at.
    pub fn from_json(json: &Value) -> Result<Request, Refusal> {
        let keys = Keys::of(json)?;
        let name = keys.text("op")?;
        let unknown = |_| Refusal::new(ErrorCode::Unsupported, format!("unknown op {name:?}"));
        let color = |key| keys.word(key, r#""white" or "black""#);
        let optional = |key, least| keys.optional(key, |keys, key| keys.integer(key, least..=MAX_INTEGER));
        let dfen = || keys.text("dfen");
        let budget = || optional("budget", 0);
        Ok(match name.parse().map_err(unknown)? {
            Op::Hello => Request::Hello,
            Op::Parse => Request::Parse { dfen: dfen()? },
            Op::PackFlags => Request::PackFlags { dfen: dfen()? },
            Op::EndTurn => Request::EndTurn { dfen: dfen()? },
            Op::TurnPaths => Request::TurnPaths { dfen: dfen()?, budget: budget()? },
            Op::TurnStates => Request::TurnStates {
                dfen: dfen()?,
                stop_after: optional("stop_after", 1)?,
                budget: budget()?,
            },
            Op::NextMoves => Request::NextMoves { dfen: dfen()?, played: keys.text("played")? },
            Op::PlayTurn => Request::PlayTurn { dfen: dfen()?, path: keys.text("path")? },
            Op::KingCapturePath => Request::KingCapturePath { dfen: dfen()?, budget: budget()? },
            Op::KingCaptureRolls => {
                Request::KingCaptureRolls { dfen: dfen()?, defender: color("defender")?, budget: budget()? }
            }
            Op::SharedBudget => Request::SharedBudget {
                budget: keys.integer("budget", 0..=MAX_INTEGER)?,
                queries: queries(&keys)?,
            },
            Op::RollClasses => Request::RollClasses { dfen: dfen()? },
            Op::Perft => Request::Perft { dfen: dfen()?, depth: keys.integer("depth", 1..=MAX_INTEGER)? },
            Op::AttackerTypes => Request::AttackerTypes {
                dfen: dfen()?,
                square: keys.read("square", r#"the name of a square, such as "e4""#, square)?,
                attacker: color("attacker")?,
            },
            Op::Features => Request::Features { dfen: dfen()?, color: color("color")? },
            Op::Chance => Request::Chance {
                dfen: dfen()?,
                perspective: color("perspective")?,
                depth: keys.integer("depth", 1..=2)?,
                budget: budget()?,
            },
            Op::Successors => Request::successors(dfen()?),
            Op::Search => Request::Search {
                dfen: dfen()?,
                depth: keys.integer("depth", 1..=3)?,
                candidates: optional("candidates", 1)?,
                budget: budget()?,
            },
        })
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Request, D::Error> {
        Request::from_json(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn square(value: &Value) -> Option<String> {
    let name = value.as_str()?;
    matches!(name.as_bytes(), [b'a'..=b'h', b'1'..=b'8']).then(|| name.to_owned())
}

fn queries(keys: &Keys) -> Result<Vec<Request>, Invalid> {
    let mut queries = Vec::new();
    for (index, json) in keys.read("queries", "an array", Value::as_array)?.iter().enumerate() {
        let at_fault = |cause: &str| Invalid(format!("queries[{index}]: {cause}"));
        let query = Request::from_json(json).map_err(|refusal| at_fault(&refusal.message))?;
        if !matches!(query.op(), Op::TurnPaths | Op::TurnStates | Op::KingCapturePath | Op::KingCaptureRolls)
        {
            return Err(at_fault(&format!("`{}` cannot share a budget", query.op())));
        }
        if query.budget().is_some() {
            return Err(at_fault("a query has no budget of its own"));
        }
        queries.push(query);
    }
    Ok(queries)
}
