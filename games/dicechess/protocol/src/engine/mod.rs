//! Answering requests with either engine. The two adapters repeat each other on purpose: a mistake in code
//! that they shared would not show when their answers are compared.

mod cost;
mod limits;
mod optimized;
mod reference;

pub use limits::perft_budget;
use oracle_wire::PROTOCOL_VERSION;

use crate::{Answer, Op, Refusal, Request};

/// One of the oracle's two implementations of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Engine {
    /// The slow, readable one.
    Reference,
    /// The fast one.
    Optimized,
}

impl Engine {
    /// Every engine.
    pub const ALL: &[Engine] = &[Engine::Reference, Engine::Optimized];

    /// The answer, with whole lists. A request past this engine's limits is refused as `too_large`.
    pub fn answer(self, request: &Request) -> Answer {
        self.try_answer(request).unwrap_or_else(Answer::from)
    }

    fn try_answer(self, request: &Request) -> Result<Answer, Refusal> {
        // A request that was built in code has not been through these checks.
        Request::from_json(&request.to_json())?;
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
