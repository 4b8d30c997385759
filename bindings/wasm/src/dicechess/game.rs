//! A game in progress.

use std::num::NonZeroU8;

use oracle_bindings::game::dicechess;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::parsed;
use crate::crossing::{json, whole};
use crate::game::Game;

fn own(game: &Game) -> &dicechess::Game {
    game.0.of()
}

#[wasm_bindgen]
pub fn game(dfen: &str, draw_clock: Option<f64>, seed: f64) -> Result<Game, String> {
    let draw_clock = dicechess::draw_clock(draw_clock.map(|limit| whole(limit, "drawClock")).transpose()?)?;
    Ok(Game(Box::new(dicechess::Game::new(parsed(dfen)?, draw_clock, whole(seed, "the seed")?)?)))
}

#[wasm_bindgen]
pub fn game_of_record(record: &str, seed: Option<f64>, any_seed: f64) -> Result<Game, String> {
    let seed = seed.map(|seed| whole(seed, "the seed")).transpose()?;
    Ok(Game(Box::new(dicechess::Game::from_record(record, seed, any_seed as u64)?)))
}

#[wasm_bindgen]
pub fn game_fields(game: &Game) -> Result<String, String> {
    let (game, turn) = (own(game), own(game).turn());
    json(json!({
        "dfen": game.position().to_string(),
        "dice": turn.position().dice().to_string(),
        "played": turn.path().to_string(),
        "drawClock": game.draw_clock().map_or(0, NonZeroU8::get),
    }))
}

#[wasm_bindgen]
pub fn game_history(game: &Game) -> Result<String, String> {
    json(Vec::from_iter(own(game).history().into_iter().map(|turn| [turn.dice, turn.moves])))
}

#[wasm_bindgen]
pub fn game_set_dice(game: &mut Game, dice: &str) -> Result<(), String> {
    Ok(game.0.of_mut::<dicechess::Game>().set_dice(dice)?)
}

#[wasm_bindgen]
pub fn game_explain(game: &Game, moves: &str) -> Result<String, String> {
    json(own(game).explain(moves)?)
}

/// The seed that picks among equal turns, if the game can be searched.
#[wasm_bindgen]
pub fn game_search_seed(game: &Game) -> Result<f64, String> {
    Ok(own(game).to_search()?.1 as f64)
}
