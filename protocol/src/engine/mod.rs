//! Answering requests with either engine. The two adapters repeat each other on purpose: a mistake in code
//! that they shared would not show when their answers are compared.

pub(crate) mod cost;
mod limits;
pub(crate) mod optimized;
mod reference;

use std::fmt;

use crate::hello::PROTOCOL_VERSION;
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

impl Engine {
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
