//! What a port says of itself, and the cases that this rules out.

use oracle_wire::greeting::Greeting;
use serde_json::Value;

use crate::game::{Game, Skip};

pub struct Hello<G: Game> {
    pub name: String,
    /// Those that the game has.
    pub ops: Vec<&'static str>,
    pub ordered: bool,
    pub abilities: G::Abilities,
}

impl<G: Game> Hello<G> {
    /// # Errors
    ///
    /// If the answer is a refusal, speaks another version of the protocol, or lacks a key.
    pub fn from_json(json: &Value) -> Result<Hello<G>, String> {
        let Greeting { name, ops, ordered } = Greeting::from_json(json)?;
        let known = G::ops();
        let ops = ops.iter().filter_map(|op| known.iter().copied().find(|known| known == op)).collect();
        Ok(Hello { name, ops, ordered, abilities: G::abilities(json)? })
    }

    /// Why the port cannot be held to `expect`, if it cannot.
    pub fn skip(&self, request: &G::Request, expect: &G::Answer) -> Option<Skip> {
        match G::op(request) {
            op if op == "hello" || self.ops.contains(&op) => G::skip(&self.abilities, request, expect),
            op => Some(Skip::Op(op)),
        }
    }
}
