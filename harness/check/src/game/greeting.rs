//! A game's own keys of `hello`, and the cases that they rule out.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::protocol::Protocol;

/// Why a case cannot be put to a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// The port does not declare this op.
    Op(&'static str),
    /// Another `key` of its `hello` rules the case out.
    Limit { key: &'static str, reason: &'static str },
    /// The house rules make it too costly for anyone to answer. That fails no run.
    TooLarge,
}

pub trait Greeting: Protocol {
    /// Pairs of an op and another that asks all that it does. A port that has the second need not have the first.
    const ALTERNATIVES: &'static [(&'static str, &'static str)] = &[];

    /// The game's own keys, as a report shows them.
    type Abilities: Clone + Serialize + JsonSchema + Send + Sync;

    /// # Errors
    ///
    /// With the key that is missing or wrong.
    fn abilities(hello: &Value) -> Result<Self::Abilities, String>;

    /// The game's own keys, for a port that answers nothing.
    fn no_abilities() -> Value {
        json!({})
    }

    /// The ops that a port needs for a request, besides the request's own.
    fn inner_ops(_request: &Self::Request) -> Vec<&'static str> {
        Vec::new()
    }

    /// What rules out a case whose ops the port declares.
    fn skip(_abilities: &Self::Abilities, _request: &Self::Request, _expect: &Self::Answer) -> Option<Skip> {
        None
    }
}
