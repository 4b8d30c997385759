//! Positions, and their turns.

use std::ops::ControlFlow;

use dicechess_optimized::{Outcome, Turn};
use dicechess_words::overview::listable;
use dicechess_words::{board, facts, legality, overview, reading};
use oracle_bindings::Code;
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::parsed;
use crate::crossing::{Fallible, coded, invalid, json, names, whole};
use crate::options::Budget;

fn complete(outcome: Outcome<impl Serialize>) -> Fallible<String> {
    json(outcome.complete().ok_or("budget_exhausted:the budget is exhausted")?)
}

#[wasm_bindgen]
pub fn read(written: &str) -> Result<String, String> {
    Ok(reading::position(written, None).map_err(coded(Code::InvalidDfen))?.position.to_string())
}

#[wasm_bindgen]
pub fn with_dice(dfen: &str, dice: &str) -> Result<String, String> {
    Ok(parsed(dfen)?.with_dice(reading::dice(dice).map_err(invalid)?).to_string())
}

#[wasm_bindgen]
pub fn roll_dice(seed: f64) -> Result<String, String> {
    Ok(oracle_bindings::dicechess::roll_dice(whole(seed, "the seed")?).to_string())
}

#[wasm_bindgen]
pub fn fields(dfen: &str) -> Result<String, String> {
    let position = parsed(dfen)?;
    json(json!({
        "side": position.side_to_move().to_string(),
        "dice": position.dice().to_string(),
        "targets": names(position.targets()),
        "eligiblePawns": names(position.eligible_pawns()),
        "isOver": facts::is_over(&position),
        "winner": facts::winner(&position).map(|color| color.to_string()),
    }))
}

#[wasm_bindgen]
pub fn at(dfen: &str, square: &str) -> Result<Option<String>, String> {
    Ok(facts::at(&parsed(dfen)?, square.parse().map_err(invalid)?))
}

#[wasm_bindgen]
pub fn features(dfen: &str, color: &str) -> Result<String, String> {
    json(facts::features(&parsed(dfen)?, color.parse().map_err(invalid)?))
}

#[wasm_bindgen]
pub fn draw(dfen: &str) -> Result<String, String> {
    Ok(board::draw(&parsed(dfen)?).join("\n"))
}

#[wasm_bindgen]
pub fn show(dfen: &str, most_turns: f64) -> Result<String, String> {
    let most_turns = whole(most_turns, "the number of turns")?;
    json(overview::overview(&parsed(dfen)?, most_turns).map_err(coded(Code::TooLarge))?)
}

#[wasm_bindgen]
pub fn explain(dfen: &str, path: &str) -> Result<String, String> {
    json(legality::ruling(&parsed(dfen)?, &reading::moves(path).map_err(coded(Code::IllegalTurn))?))
}

#[wasm_bindgen]
pub fn count_turns(dfen: &str, budget: &mut Budget) -> Result<String, String> {
    complete(parsed(dfen)?.count_turns_within(&mut budget.0))
}

/// It is not generic, since each kind of visitor adds a copy of the walk to the file.
fn listed(dfen: &str, limit: f64, budget: &mut Budget, keep: &mut dyn FnMut(&Turn)) -> Fallible<()> {
    let (position, limit) = (parsed(dfen)?, whole(limit, "the limit")?);
    listable(&position, limit).map_err(coded(Code::TooLarge))?;
    let visit = |kept: u64, turn: &Turn| {
        if kept == limit {
            return ControlFlow::Break(kept);
        }
        keep(turn);
        ControlFlow::Continue(kept + 1)
    };
    complete(position.fold_turns_within(0, &mut budget.0, visit).map(drop)).map(drop)
}

#[wasm_bindgen]
pub fn turns(dfen: &str, limit: f64, budget: &mut Budget) -> Result<String, String> {
    let mut turns = Vec::new();
    listed(dfen, limit, budget, &mut |turn| {
        turns.push((turn.path().to_string(), turn.position().to_string(), turn.captures_king()));
    })?;
    json(turns)
}

#[wasm_bindgen]
pub fn paths(dfen: &str, limit: f64, budget: &mut Budget) -> Result<String, String> {
    let mut paths = Vec::new();
    listed(dfen, limit, budget, &mut |turn| paths.push(turn.path().to_string()))?;
    json(paths)
}

#[wasm_bindgen]
pub fn king_capture_path(dfen: &str, budget: &mut Budget) -> Result<String, String> {
    let found = parsed(dfen)?.king_capture_path_within(&mut budget.0);
    complete(found.map(|path| path.map(|path| path.to_string())))
}

#[wasm_bindgen]
pub fn king_capture_rolls(dfen: &str, defender: &str, budget: &mut Budget) -> Result<String, String> {
    complete(parsed(dfen)?.king_capture_rolls_within(defender.parse().map_err(invalid)?, &mut budget.0))
}
