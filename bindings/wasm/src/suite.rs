//! The protocols and the suites, as JSON text.

use oracle_bindings::suite;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::crossing::json;

#[wasm_bindgen]
pub fn answer(banqi: bool, request: &str, engine: &str) -> Result<String, String> {
    Ok(suite::answer(banqi, request, engine)?)
}

#[wasm_bindgen]
pub fn differences(
    banqi: bool,
    request: &str,
    expect: &str,
    actual: &str,
    ordered: bool,
) -> Result<String, String> {
    json(suite::differences(banqi, request, expect, actual, ordered)?)
}

#[wasm_bindgen]
pub fn select(banqi: bool, published: &str, selection: &str, ordered: bool) -> Result<String, String> {
    json(suite::select(banqi, published, selection, ordered)?)
}
