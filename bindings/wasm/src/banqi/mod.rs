//! Banqi. Sizes, piece sets, rules and actions cross as people write them.

mod game;
mod mcts;
mod position;
mod search;

use banqi_explain::{judging, player, reading};
use banqi_optimized::{Action, Position, Rules};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::crossing::{Fallible, coded, invalid, json};

fn parsed(bfen: &str) -> Fallible<Position> {
    bfen.parse().map_err(coded("invalid_bfen"))
}

fn rules_of(text: &str) -> Fallible<Rules> {
    Ok(reading::rules(text).map_err(invalid)?.into())
}

/// Allows the actions of a JSON array, or all if there is none.
fn mask(among: Option<String>, position: &Position) -> Fallible<impl Fn(Action) -> bool + use<>> {
    let read = |list: String| -> Fallible<Vec<Action>> {
        let texts: Vec<String> = serde_json::from_str(&list).map_err(invalid)?;
        texts.iter().map(|text| Ok(player::action(text, position.size()).map_err(invalid)?.action)).collect()
    };
    let allowed = among.map(read).transpose()?;
    Ok(move |action| allowed.as_ref().is_none_or(|allowed| allowed.contains(&action)))
}

#[wasm_bindgen]
pub fn banqi_answer(request: &str, engine: &str) -> Result<String, String> {
    judging::answer(request, engine).map_err(invalid)
}

#[wasm_bindgen]
pub fn banqi_differences(request: &str, expect: &str, actual: &str, ordered: bool) -> Result<String, String> {
    json(judging::differences(request, expect, actual, ordered).map_err(invalid)?)
}
