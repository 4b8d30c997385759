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
    /// It failed for a rule that is set aside. That fails no run.
    SetAside,
}

/// What a port says that it can do.
pub struct Declared<'a, G: Greeting> {
    pub ops: &'a [&'static str],
    pub ordered: bool,
    pub abilities: &'a G::Abilities,
}

pub trait Greeting: Protocol {
    /// Pairs of an op and another that asks all that it does. A port that has the second need not have the first.
    const ALTERNATIVES: &'static [(&'static str, &'static str)] = &[];

    /// The ops that only a port of one particular engine needs.
    const NEVER_ADVISED: &'static [&'static str] = &[];

    /// The game's own keys, as a report shows them.
    type Abilities: Clone + Serialize + JsonSchema + Send + Sync;

    /// # Errors
    ///
    /// With the key that is missing or wrong.
    fn abilities(hello: &Value) -> Result<Self::Abilities, String>;

    /// The game's own keys, for a port that can be asked everything.
    fn all_abilities() -> Value {
        json!({})
    }

    /// The ops that a port needs for a request, besides the request's own.
    fn inner_ops(_request: &Self::Request) -> Vec<&'static str> {
        Vec::new()
    }

    /// The request under each set of rules that the port has of its own, if it should be sent so too.
    fn recast(_abilities: &Self::Abilities, _request: &Self::Request) -> Vec<Self::Request> {
        Vec::new()
    }

    /// What rules out a case whose ops the port declares.
    fn skip(_abilities: &Self::Abilities, _request: &Self::Request, _expect: &Self::Answer) -> Option<Skip> {
        None
    }
}
