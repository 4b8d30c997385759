//! Dice Chess.

mod position;
mod search;

use dicechess_explain::judging;
use dicechess_optimized::Position;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::crossing::{Fallible, coded, invalid, json};

fn parsed(dfen: &str) -> Fallible<Position> {
    dfen.parse().map_err(coded("invalid_dfen"))
}

#[wasm_bindgen]
pub fn answer(request: &str, engine: &str) -> Result<String, String> {
    judging::answer(request, engine).map_err(invalid)
}

#[wasm_bindgen]
pub fn differences(request: &str, expect: &str, actual: &str, ordered: bool) -> Result<String, String> {
    json(judging::differences(request, expect, actual, ordered).map_err(invalid)?)
}

#[wasm_bindgen]
pub fn hangs_on_order(request: &str, expect: &str) -> bool {
    judging::hangs_on_order(request, expect)
}
