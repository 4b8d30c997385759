//! What a port says of itself, and the cases that this rules out.

use oracle_wire::{PROTOCOL_VERSION, Request};
use serde_json::{Value, json};

use crate::game::{Declared, Greeting, Skip};
use crate::terminal::excerpt;

/// The op that asks a port of any game for its move in a match. No case has it.
pub const CHOOSE: &str = "choose";

#[derive(Clone)]
pub struct Hello<G: Greeting> {
    pub name: String,
    /// Those that the game has.
    pub ops: Vec<&'static str>,
    pub unknown_ops: Vec<String>,
    /// Whether it answers [`CHOOSE`].
    pub plays: bool,
    /// Whether its lists are in canonical order.
    pub ordered: bool,
    pub abilities: G::Abilities,
}

/// Whether a name in a greeting or on a command line means this game, however it is spelt.
pub fn is_name_of(game: &str, name: &str) -> bool {
    name.to_lowercase().replace([' ', '-', '_'], "") == game
}

fn needs(key: &str, kind: &str) -> String {
    format!("`{key}` is missing or is not {kind}")
}

/// # Errors
///
/// If this key of a greeting is not a boolean.
pub fn flag(hello: &Value, key: &str) -> Result<bool, String> {
    hello[key].as_bool().ok_or_else(|| needs(key, "true or false"))
}

fn check_game<G: Greeting>(game: &Value) -> Result<(), String> {
    match (G::Request::GAME, game) {
        (None, Value::Null) => Ok(()),
        (None, Value::String(said)) if is_name_of(G::NAME, said) => Ok(()),
        (Some(name), Value::String(said)) if said == name => Ok(()),
        (Some(name), Value::Null) => {
            Err(format!(r#"it has no `game`; a {} port says "game": "{name}""#, G::TITLE))
        }
        (Some(name), _) => {
            Err(format!("`game` is {}, and this run is for {name:?}", excerpt(&game.to_string(), 40)))
        }
        (None, _) => {
            Err(format!("`game` is {}, and this run is for {}", excerpt(&game.to_string(), 40), G::TITLE))
        }
    }
}

impl<G: Greeting> Hello<G> {
    /// # Errors
    ///
    /// If the answer is a refusal, speaks another version of the protocol, is for another game, or lacks a key.
    pub fn from_json(json: &Value) -> Result<Hello<G>, String> {
        if !json["error"].is_null() {
            return Err(format!("it is a refusal, {}", json["error"]));
        }
        let version = json["protocol"].as_f64().ok_or_else(|| needs("protocol", "a number"))?;
        if version != f64::from(PROTOCOL_VERSION) {
            return Err(format!("`protocol` is {version}, and only {PROTOCOL_VERSION} is known"));
        }
        let not_ops = || needs("ops", "an array of strings");
        let (mut ops, mut unknown_ops, mut plays) = (Vec::new(), Vec::new(), false);
        for op in json["ops"].as_array().ok_or_else(not_ops)? {
            let name = op.as_str().ok_or_else(not_ops)?;
            match G::ops().into_iter().find(|known| *known == name) {
                Some(known) => ops.push(known),
                None if name == CHOOSE => plays = true,
                None => unknown_ops.push(name.to_owned()),
            }
        }
        let name = json["name"].as_str().ok_or_else(|| needs("name", "a string"))?.to_owned();
        let ordered = flag(json, "ordered")?;
        check_game::<G>(&json["game"])?;
        Ok(Hello { name, ops, unknown_ops, plays, ordered, abilities: G::abilities(json)? })
    }

    /// That of a port with no name and no op.
    pub fn empty() -> Hello<G> {
        Hello { ops: Vec::new(), ordered: false, ..Hello::whole() }
    }

    /// That of a port that can be asked everything.
    pub fn whole() -> Hello<G> {
        let mut json = G::all_abilities();
        json["ordered"] = json!(true);
        let abilities = G::abilities(&json).expect("they are valid");
        Hello {
            name: String::new(),
            ops: G::ops(),
            unknown_ops: Vec::new(),
            plays: false,
            ordered: true,
            abilities,
        }
    }

    pub fn declared(&self) -> Declared<'_, G> {
        Declared { ops: &self.ops, ordered: self.ordered, abilities: &self.abilities }
    }

    /// As the port would write it, with these keys changed.
    pub fn to_text_with(&self, changes: &[(&str, Value)]) -> String {
        let mut keys = vec![("protocol", json!(PROTOCOL_VERSION))];
        keys.extend(G::Request::GAME.map(|game| ("game", json!(game))));
        let ops = Vec::from_iter(self.ops.iter().chain(self.plays.then_some(&CHOOSE)));
        keys.extend([("name", json!(self.name)), ("ops", json!(ops)), ("ordered", json!(self.ordered))]);
        let own = json!(self.abilities);
        keys.extend(own.as_object().into_iter().flatten().map(|(key, value)| (key.as_str(), value.clone())));
        for (key, value) in changes {
            match keys.iter_mut().find(|(own, _)| own == key) {
                Some((_, own)) => *own = value.clone(),
                None => keys.push((key, value.clone())),
            }
        }
        let written = |(key, value): &(&str, Value)| format!("{}:{value}", json!(key));
        format!("{{{}}}", Vec::from_iter(keys.iter().map(written)).join(","))
    }

    /// The greeting that the port would give if it had one more op.
    pub fn with_op(&self, op: &'static str) -> Hello<G> {
        Hello { ops: [&self.ops[..], &[op]].concat(), ..self.clone() }
    }

    pub fn skip_op(&self, request: &G::Request) -> Option<Skip> {
        let op = G::op(request);
        (op != "hello" && !self.ops.contains(&op)).then_some(Skip::Op(op))
    }

    /// Why the port cannot be held to `expect`, if it cannot.
    pub fn skip(&self, request: &G::Request, expect: &G::Answer) -> Option<Skip> {
        let lacking = || G::inner_ops(request).into_iter().find(|op| !self.ops.contains(op)).map(Skip::Op);
        self.skip_op(request).or_else(lacking).or_else(|| G::skip(&self.abilities, request, expect))
    }
}
