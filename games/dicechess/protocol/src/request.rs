//! The requests of section 10.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Op;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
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
}

impl oracle_wire::Request for Request {}
