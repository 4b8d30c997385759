//! The requests of section 10, and their strict reading from JSON.

use std::ops::RangeInclusive;

use oracle_wire::MAX_INTEGER;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::{ErrorCode, Op, Refusal};

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Color {
    White,
    Black,
}

/// A question to an engine. Section 10 of the specification defines each op and key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(tag = "op", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Request {
    /// The port's name and abilities.
    Hello,
    /// The DFEN in its written form.
    Parse { dfen: String },
    /// The 29-bit flags.
    PackFlags { dfen: String },
    /// The position with its turn ended.
    EndTurn { dfen: String },
    /// The legal turns, as paths.
    TurnPaths {
        dfen: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        budget: Option<u64>,
    },
    /// The legal turns with the positions after them.
    TurnStates {
        dfen: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        stop_after: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        budget: Option<u64>,
    },
    /// The micro-moves that may follow `played`.
    NextMoves { dfen: String, played: String },
    /// The position after a whole turn.
    PlayTurn { dfen: String, path: String },
    /// The first turn that captures a king.
    KingCapturePath {
        dfen: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        budget: Option<u64>,
    },
    /// How many of the 216 rolls capture the defender's king.
    KingCaptureRolls {
        dfen: String,
        defender: Color,
        #[serde(skip_serializing_if = "Option::is_none")]
        budget: Option<u64>,
    },
    /// Several queries charged to one budget.
    SharedBudget { budget: u64, queries: Vec<Request> },
    /// The roll classes of the side to move.
    RollClasses { dfen: String },
    /// The number of turn sequences of a given length.
    Perft { dfen: String, depth: u64 },
    /// The piece types of one colour that attack a square.
    AttackerTypes { dfen: String, square: String, attacker: Color },
    /// Material, passed pawns and hanging pieces.
    Features { dfen: String, color: Color },
    /// The expected value of a position before its roll.
    Chance {
        dfen: String,
        perspective: Color,
        depth: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        budget: Option<u64>,
    },
    /// The best turns for the position's dice.
    Search {
        dfen: String,
        depth: u64,
        #[serde(skip_serializing_if = "Option::is_none")]
        candidates: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        budget: Option<u64>,
    },
    /// The distinct positions after the legal turns, unless one captures a king. See [`Request::successors`].
    #[non_exhaustive]
    Successors { dfen: String },
}

impl Request {
    /// The `successors` request for this position.
    pub fn successors(dfen: impl Into<String>) -> Request {
        Request::Successors { dfen: dfen.into() }
    }

    /// Reads a request, ignoring unknown keys.
    ///
    /// # Errors
    ///
    /// `unsupported` for an unknown op, and `invalid_request` for a key that is missing, of the wrong type or
    /// out of range. The DFEN is not looked at.
    pub fn from_json(json: &Value) -> Result<Request, Refusal> {
        let keys = Keys(json.as_object().ok_or_else(|| invalid("a request must be a JSON object"))?);
        let dfen = || keys.text("dfen");
        let budget = || keys.optional_integer("budget", 0..=MAX_INTEGER);
        Ok(match keys.text("op")?.parse()? {
            Op::Hello => Request::Hello,
            Op::Parse => Request::Parse { dfen: dfen()? },
            Op::PackFlags => Request::PackFlags { dfen: dfen()? },
            Op::EndTurn => Request::EndTurn { dfen: dfen()? },
            Op::TurnPaths => Request::TurnPaths { dfen: dfen()?, budget: budget()? },
            Op::TurnStates => Request::TurnStates {
                dfen: dfen()?,
                stop_after: keys.optional_integer("stop_after", 1..=MAX_INTEGER)?,
                budget: budget()?,
            },
            Op::NextMoves => Request::NextMoves { dfen: dfen()?, played: keys.text("played")? },
            Op::PlayTurn => Request::PlayTurn { dfen: dfen()?, path: keys.text("path")? },
            Op::KingCapturePath => Request::KingCapturePath { dfen: dfen()?, budget: budget()? },
            Op::KingCaptureRolls => Request::KingCaptureRolls {
                dfen: dfen()?,
                defender: keys.color("defender")?,
                budget: budget()?,
            },
            Op::SharedBudget => Request::SharedBudget {
                budget: keys.integer("budget", 0..=MAX_INTEGER)?,
                queries: keys.queries()?,
            },
            Op::RollClasses => Request::RollClasses { dfen: dfen()? },
            Op::Perft => Request::Perft { dfen: dfen()?, depth: keys.integer("depth", 1..=MAX_INTEGER)? },
            Op::AttackerTypes => Request::AttackerTypes {
                dfen: dfen()?,
                square: keys.square("square")?,
                attacker: keys.color("attacker")?,
            },
            Op::Features => Request::Features { dfen: dfen()?, color: keys.color("color")? },
            Op::Chance => Request::Chance {
                dfen: dfen()?,
                perspective: keys.color("perspective")?,
                depth: keys.integer("depth", 1..=2)?,
                budget: budget()?,
            },
            Op::Successors => Request::successors(dfen()?),
            Op::Search => Request::Search {
                dfen: dfen()?,
                depth: keys.integer("depth", 1..=3)?,
                candidates: keys.optional_integer("candidates", 1..=MAX_INTEGER)?,
                budget: budget()?,
            },
        })
    }

    /// The request as a JSON object.
    pub fn to_json(&self) -> Value {
        serde_json::json!(self)
    }

    /// Its kind.
    pub fn op(&self) -> Op {
        match self {
            Request::Hello => Op::Hello,
            Request::Parse { .. } => Op::Parse,
            Request::PackFlags { .. } => Op::PackFlags,
            Request::EndTurn { .. } => Op::EndTurn,
            Request::TurnPaths { .. } => Op::TurnPaths,
            Request::TurnStates { .. } => Op::TurnStates,
            Request::NextMoves { .. } => Op::NextMoves,
            Request::PlayTurn { .. } => Op::PlayTurn,
            Request::KingCapturePath { .. } => Op::KingCapturePath,
            Request::KingCaptureRolls { .. } => Op::KingCaptureRolls,
            Request::SharedBudget { .. } => Op::SharedBudget,
            Request::RollClasses { .. } => Op::RollClasses,
            Request::Perft { .. } => Op::Perft,
            Request::AttackerTypes { .. } => Op::AttackerTypes,
            Request::Features { .. } => Op::Features,
            Request::Chance { .. } => Op::Chance,
            Request::Search { .. } => Op::Search,
            Request::Successors { .. } => Op::Successors,
        }
    }

    /// Its position. `hello` and `shared_budget` have none of their own.
    pub fn dfen(&self) -> Option<&str> {
        match self {
            Request::Hello | Request::SharedBudget { .. } => None,
            Request::Parse { dfen }
            | Request::PackFlags { dfen }
            | Request::EndTurn { dfen }
            | Request::TurnPaths { dfen, .. }
            | Request::TurnStates { dfen, .. }
            | Request::NextMoves { dfen, .. }
            | Request::PlayTurn { dfen, .. }
            | Request::KingCapturePath { dfen, .. }
            | Request::KingCaptureRolls { dfen, .. }
            | Request::RollClasses { dfen }
            | Request::Perft { dfen, .. }
            | Request::AttackerTypes { dfen, .. }
            | Request::Features { dfen, .. }
            | Request::Chance { dfen, .. }
            | Request::Search { dfen, .. }
            | Request::Successors { dfen } => Some(dfen),
        }
    }

    /// Its budget, if it has one.
    pub fn budget(&self) -> Option<u64> {
        match self {
            Request::TurnPaths { budget, .. }
            | Request::TurnStates { budget, .. }
            | Request::KingCapturePath { budget, .. }
            | Request::KingCaptureRolls { budget, .. }
            | Request::Chance { budget, .. }
            | Request::Search { budget, .. } => *budget,
            Request::SharedBudget { budget, .. } => Some(*budget),
            _ => None,
        }
    }

    /// The queries of a `shared_budget` request, or else the request itself.
    pub fn queries(&self) -> &[Request] {
        match self {
            Request::SharedBudget { queries, .. } => queries,
            single => std::slice::from_ref(single),
        }
    }

    /// Applies the checks of [`Request::from_json`] to a value that was built in code.
    pub(crate) fn validate(&self) -> Result<(), Refusal> {
        Request::from_json(&self.to_json()).map(drop)
    }
}

impl oracle_wire::Request for Request {}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Request, D::Error> {
        Request::from_json(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

fn invalid(message: impl Into<String>) -> Refusal {
    Refusal::new(ErrorCode::InvalidRequest, message)
}

/// Read by hand, because a derived reader takes `null` for an absent key and does not name a key at fault.
struct Keys<'a>(&'a Map<String, Value>);

impl Keys<'_> {
    fn required(&self, key: &str) -> Result<&Value, Refusal> {
        self.0.get(key).ok_or_else(|| invalid(format!("the key `{key}` is missing")))
    }

    fn text(&self, key: &str) -> Result<String, Refusal> {
        let text = self.required(key)?.as_str();
        text.map(str::to_owned).ok_or_else(|| invalid(format!("`{key}` must be a string")))
    }

    fn color(&self, key: &str) -> Result<Color, Refusal> {
        match self.required(key)?.as_str() {
            Some("white") => Ok(Color::White),
            Some("black") => Ok(Color::Black),
            _ => Err(invalid(format!("`{key}` must be \"white\" or \"black\""))),
        }
    }

    fn square(&self, key: &str) -> Result<String, Refusal> {
        let name = self.text(key)?;
        match name.as_bytes() {
            [b'a'..=b'h', b'1'..=b'8'] => Ok(name),
            _ => Err(invalid(format!("`{key}` must be the name of a square, such as \"e4\""))),
        }
    }

    fn integer(&self, key: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let number = self.required(key)?.as_u64().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            invalid(format!("`{key}` must be an integer from {} to {}", range.start(), range.end()))
        })
    }

    fn optional_integer(&self, key: &str, range: RangeInclusive<u64>) -> Result<Option<u64>, Refusal> {
        self.0.contains_key(key).then(|| self.integer(key, range)).transpose()
    }

    fn queries(&self) -> Result<Vec<Request>, Refusal> {
        let queries = self.required("queries")?.as_array();
        let queries = queries.ok_or_else(|| invalid("`queries` must be an array"))?;
        let read = |(index, json): (usize, &Value)| {
            let at_fault = |cause: &str| invalid(format!("queries[{index}]: {cause}"));
            let query = Request::from_json(json).map_err(|refusal| at_fault(&refusal.message))?;
            if !query.op().can_share_a_budget() {
                return Err(at_fault(&format!("`{}` cannot share a budget", query.op())));
            }
            if query.budget().is_some() {
                return Err(at_fault("a query has no budget of its own"));
            }
            Ok(query)
        };
        queries.iter().enumerate().map(read).collect()
    }
}
