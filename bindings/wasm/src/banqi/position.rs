//! Variants, positions and action numbers.

use banqi_optimized::{Action, Kind, Variant};
use banqi_words::{board, reading};
use oracle_bindings::{Code, actions, banqi};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{parsed, rules_of};
use crate::crossing::{coded, count, invalid, json, names, whole};

#[wasm_bindgen]
pub fn banqi_variant(size: &str, pieces: &str, rules: &str) -> Result<String, String> {
    let (size, pieces) = (reading::size(size).map_err(invalid)?, reading::pieces(pieces).map_err(invalid)?);
    let variant = Variant::new(size, pieces, rules_of(rules)?).map_err(invalid)?;
    json(json!({
        "size": [size.files(), size.ranks()],
        "pieces": Kind::ALL.map(|kind| pieces.count(kind)),
        "rules": reading::rules(rules).map_err(invalid)?,
        "start": variant.start().to_string(),
    }))
}

#[wasm_bindgen]
pub fn banqi_parse(bfen: &str) -> Result<String, String> {
    Ok(parsed(bfen)?.to_string())
}

#[wasm_bindgen]
pub fn banqi_read(written: &str) -> Result<String, String> {
    Ok(reading::position(written, None).map_err(coded(Code::InvalidBfen))?.to_string())
}

#[wasm_bindgen]
pub fn banqi_test_position(bfen: &str, seed: f64, revealed: f64) -> Result<String, String> {
    let position = parsed(bfen)?.test_position(whole(seed, "the seed")?, count(revealed, "revealed")?);
    Ok(position.map_err(invalid)?.to_string())
}

#[wasm_bindgen]
pub fn banqi_from_state(state: &[i32], size: &str) -> Result<String, String> {
    let (position, pieces) =
        banqi::from_state(state, reading::size(size).map_err(invalid)?).map_err(invalid)?;
    json((position.to_string(), Kind::ALL.map(|kind| pieces.count(kind))))
}

#[wasm_bindgen]
pub fn banqi_pieces(pieces: &str) -> Result<String, String> {
    let pieces = reading::pieces(pieces).map_err(invalid)?;
    json(Kind::ALL.map(|kind| pieces.count(kind)))
}

#[wasm_bindgen]
pub fn banqi_state(bfen: &str, pieces: &str) -> Result<Vec<i32>, String> {
    Ok(parsed(bfen)?.to_state(reading::pieces(pieces).map_err(invalid)?).map_err(invalid)?.to_vec())
}

#[wasm_bindgen]
pub fn banqi_fields(bfen: &str) -> Result<String, String> {
    let position = parsed(bfen)?;
    let outcomes: Vec<_> = position.outcomes().map(|(piece, count)| (piece.letter(), count)).collect();
    json(json!({
        "size": [position.size().files(), position.size().ranks()],
        "side": position.side().map(|side| side.to_string()),
        "clock": position.clock(),
        "ply": position.ply(),
        "outcomes": outcomes,
    }))
}

#[wasm_bindgen]
pub fn banqi_at(bfen: &str, square: &str) -> Result<Option<String>, String> {
    Ok(banqi::at(&parsed(bfen)?, square)?.map(String::from))
}

#[wasm_bindgen]
pub fn banqi_draw(bfen: &str) -> Result<String, String> {
    Ok(board::draw(&parsed(bfen)?).join("\n"))
}

#[wasm_bindgen]
pub fn banqi_actions(bfen: &str) -> Result<String, String> {
    json(names(parsed(bfen)?.actions()))
}

#[wasm_bindgen]
pub fn banqi_action_number(action: &str, size: &str) -> Result<u16, String> {
    let size = reading::size(size).map_err(invalid)?;
    let action = actions::one(action, size).map_err(|error| invalid(error.message))?.action;
    action.number(size).ok_or_else(|| invalid(format!("{action} is off the board")))
}

#[wasm_bindgen]
pub fn banqi_action_from_number(number: f64, size: &str) -> Result<String, String> {
    let size = reading::size(size).map_err(invalid)?;
    let small = u16::try_from(whole(number, "an action's number")?).ok();
    let action = small.and_then(|number| Action::from_number(number, size));
    Ok(action.ok_or_else(|| invalid(format!("no action on this board has the number {number}")))?.to_string())
}
