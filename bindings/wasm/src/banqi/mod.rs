//! Banqi. Sizes, piece sets, rules and actions cross as people write them.

mod game;
mod mcts;
mod position;
mod search;

use banqi_optimized::{Action, Position, Rules};
use banqi_words::reading;
use oracle_bindings::{Code, actions};

use crate::crossing::{Fallible, coded, invalid};

fn parsed(bfen: &str) -> Fallible<Position> {
    bfen.parse().map_err(coded(Code::InvalidBfen))
}

fn rules_of(text: &str) -> Fallible<Rules> {
    Ok(reading::rules(text).map_err(invalid)?.into())
}

/// Allows the actions of a JSON array, or all if there is none.
fn mask(among: Option<String>, position: &Position) -> Fallible<impl Fn(Action) -> bool + use<>> {
    let texts = among.map(|list| serde_json::from_str(&list)).transpose().map_err(invalid)?;
    actions::mask(texts, position.size()).map_err(|error| invalid(error.message))
}
