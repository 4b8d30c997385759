//! The requests of section 8.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::{Display, IntoStaticStr, VariantArray};

use crate::game::Game;

/// The name of a kind of request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, IntoStaticStr, Display, VariantArray)]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Op {
    Hello,
    Parse,
    Actions,
    Play,
    Outcome,
    Perft,
    Value,
    Scores,
    TestPosition,
    PackState,
}

impl Op {
    /// Every op, in the order of the specification.
    pub const ALL: &[Op] = Op::VARIANTS;

    /// The value of the `op` key.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

/// How a search values a position where it stops (section 5).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Evaluation {
    Static,
    Dynamic,
}

/// A question to an engine. Section 8 of the specification defines each op and key.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(tag = "op", rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Request {
    /// The port's name and abilities.
    Hello,
    /// The BFEN in its written form.
    #[non_exhaustive]
    Parse { bfen: String },
    /// The actions on offer.
    #[non_exhaustive]
    Actions {
        #[serde(flatten)]
        game: Game,
    },
    /// The position after the actions played.
    #[non_exhaustive]
    Play {
        #[serde(flatten)]
        game: Game,
    },
    /// How the game stands.
    #[non_exhaustive]
    Outcome {
        #[serde(flatten)]
        game: Game,
    },
    /// The number of sequences of actions.
    #[non_exhaustive]
    Perft { bfen: String, depth: u64 },
    /// The value for the side to move.
    #[non_exhaustive]
    Value {
        #[serde(flatten)]
        game: Game,
        depth: u64,
        evaluation: Evaluation,
    },
    /// The score of every action.
    #[non_exhaustive]
    Scores {
        #[serde(flatten)]
        game: Game,
        depth: u64,
        evaluation: Evaluation,
    },
    /// A board of tiles, with some of them turned as a seed decides.
    #[non_exhaustive]
    TestPosition { bfen: String, seed: u64, revealed: u64 },
    /// The state array.
    #[non_exhaustive]
    PackState {
        bfen: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        pieces: Option<[u8; 7]>,
    },
}

/// A constructor for each op.
#[allow(missing_docs)]
impl Request {
    pub fn parse(bfen: impl Into<String>) -> Request {
        Request::Parse { bfen: bfen.into() }
    }

    pub fn actions(game: Game) -> Request {
        Request::Actions { game }
    }

    pub fn play(game: Game) -> Request {
        Request::Play { game }
    }

    pub fn outcome(game: Game) -> Request {
        Request::Outcome { game }
    }

    pub fn perft(bfen: impl Into<String>, depth: u64) -> Request {
        Request::Perft { bfen: bfen.into(), depth }
    }

    pub fn value(game: Game, depth: u64, evaluation: Evaluation) -> Request {
        Request::Value { game, depth, evaluation }
    }

    pub fn scores(game: Game, depth: u64, evaluation: Evaluation) -> Request {
        Request::Scores { game, depth, evaluation }
    }

    pub fn test_position(bfen: impl Into<String>, seed: u64, revealed: u64) -> Request {
        Request::TestPosition { bfen: bfen.into(), seed, revealed }
    }

    pub fn pack_state(bfen: impl Into<String>, pieces: Option<[u8; 7]>) -> Request {
        Request::PackState { bfen: bfen.into(), pieces }
    }
}

impl Request {
    /// Its kind.
    pub fn op(&self) -> Op {
        match self {
            Request::Hello => Op::Hello,
            Request::Parse { .. } => Op::Parse,
            Request::Actions { .. } => Op::Actions,
            Request::Play { .. } => Op::Play,
            Request::Outcome { .. } => Op::Outcome,
            Request::Perft { .. } => Op::Perft,
            Request::Value { .. } => Op::Value,
            Request::Scores { .. } => Op::Scores,
            Request::TestPosition { .. } => Op::TestPosition,
            Request::PackState { .. } => Op::PackState,
        }
    }

    /// Its game, if its op has rules.
    pub fn game(&self) -> Option<&Game> {
        match self {
            Request::Actions { game }
            | Request::Play { game }
            | Request::Outcome { game }
            | Request::Value { game, .. }
            | Request::Scores { game, .. } => Some(game),
            _ => None,
        }
    }

    /// Its position, as it is spelt. Only `hello` has none.
    pub fn bfen(&self) -> Option<&str> {
        match self {
            Request::Parse { bfen }
            | Request::Perft { bfen, .. }
            | Request::TestPosition { bfen, .. }
            | Request::PackState { bfen, .. } => Some(bfen),
            _ => Some(&self.game()?.bfen),
        }
    }

    /// Its depth, if its op has one.
    pub fn depth(&self) -> Option<u64> {
        match self {
            Request::Perft { depth, .. } | Request::Value { depth, .. } | Request::Scores { depth, .. } => {
                Some(*depth)
            }
            _ => None,
        }
    }

    /// The request as a JSON object.
    pub fn to_json(&self) -> Value {
        oracle_wire::to_json(self)
    }
}

impl oracle_wire::Request for Request {
    const GAME: Option<&str> = Some("banqi");
}
