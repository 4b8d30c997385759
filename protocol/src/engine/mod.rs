//! Answering requests with either engine. The two adapters repeat each other on purpose: a mistake in code
//! that they shared would not show when their answers are compared.

pub(crate) mod convert;
mod cost;
mod limits;
mod optimized;
mod reference;

use std::fmt;
use std::str::FromStr;

use oracle_wire::greeting::PROTOCOL_VERSION;

use crate::{Answer, Op, Refusal, Request};

/// One of the oracle's two implementations of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// The slow, readable one.
    Reference,
    /// The fast one.
    Optimized,
}

/// A name that no [`Engine`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the engine is \"optimized\" or \"reference\"")]
#[non_exhaustive]
pub struct ParseEngineError;

impl Engine {
    /// Every engine.
    pub const ALL: &[Engine] = &[Engine::Reference, Engine::Optimized];

    /// The answer, with whole lists. A request past this engine's limits is refused as `too_large`.
    pub fn answer(self, request: &Request) -> Answer {
        self.try_answer(request).unwrap_or_else(Answer::from)
    }

    fn try_answer(self, request: &Request) -> Result<Answer, Refusal> {
        request.validate()?;
        match (self, request) {
            (_, Request::Hello) => Ok(self.hello()),
            (Engine::Optimized, _) => optimized::answer(request),
            (Engine::Reference, _) => {
                reference::read_positions(request)?;
                limits::admit_to_reference(request)?;
                reference::answer(request)
            }
        }
    }

    fn hello(self) -> Answer {
        Answer {
            protocol: Some(PROTOCOL_VERSION),
            name: Some(format!("dicechess-{self}")),
            ops: Some(Op::ALL.iter().filter(|op| **op != Op::Hello).map(Op::to_string).collect()),
            ordered: Some(true),
            budgets: Some(true),
            ..Answer::default()
        }
    }
}

impl fmt::Display for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Engine::Reference => "reference",
            Engine::Optimized => "optimized",
        })
    }
}

impl FromStr for Engine {
    type Err = ParseEngineError;

    fn from_str(name: &str) -> Result<Engine, ParseEngineError> {
        Engine::ALL.iter().copied().find(|engine| engine.to_string() == name).ok_or(ParseEngineError)
    }
}
