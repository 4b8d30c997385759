//! What a port says of itself, and the cases that this rules out.

use oracle_wire::greeting::Greeting;
use serde_json::Value;

use crate::game::{Game, Skip};

pub struct Hello<G: Game> {
    pub name: String,
    /// Those that the game has.
    pub ops: Vec<&'static str>,
    pub unknown_ops: Vec<String>,
    pub ordered: bool,
    pub abilities: G::Abilities,
    json: Value,
}

impl<G: Game> Hello<G> {
    /// # Errors
    ///
    /// If the answer is a refusal, speaks another version of the protocol, or lacks a key.
    pub fn from_json(json: &Value) -> Result<Hello<G>, String> {
        let Greeting { name, ops, ordered } = Greeting::from_json(json)?;
        let known = G::ops();
        let unknown_ops = ops.iter().filter(|op| !known.contains(&op.as_str())).cloned().collect();
        let ops = ops.iter().filter_map(|op| known.iter().copied().find(|known| known == op)).collect();
        Ok(Hello { name, ops, unknown_ops, ordered, abilities: G::abilities(json)?, json: json.clone() })
    }

    /// That of a port with no name and no op.
    pub fn empty() -> Hello<G> {
        Hello::from_json(&G::empty_hello()).expect("it is valid")
    }

    /// The greeting that the port would give if it had one more op.
    pub fn with_op(&self, op: &str) -> Hello<G> {
        let mut json = self.json.clone();
        json["ops"] = [&self.ops[..], &[op]].concat().into();
        Hello::from_json(&json).expect("it was valid before")
    }

    pub fn skip_op(&self, request: &G::Request) -> Option<Skip> {
        let op = G::op(request);
        (op != "hello" && !self.ops.contains(&op)).then_some(Skip::Op(op))
    }

    /// Why the port cannot be held to `expect`, if it cannot.
    pub fn skip(&self, request: &G::Request, expect: &G::Answer) -> Option<Skip> {
        self.skip_op(request).or_else(|| G::skip(&self.abilities, request, expect))
    }
}
