//! Playing actions, in a game or on a position alone.

use banqi_optimized::Kind;
use banqi_words::{legality, reading};
use oracle_bindings::actions;
use oracle_bindings::game::banqi;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{parsed, rules_of};
use crate::crossing::{invalid, json, whole};
use crate::game::Game;

#[wasm_bindgen]
pub fn banqi_play(bfen: &str, action: &str, rules: &str) -> Result<String, String> {
    Ok(actions::after(&parsed(bfen)?, action, rules_of(rules)?)?.to_string())
}

#[wasm_bindgen]
pub fn banqi_play_seeded(bfen: &str, action: &str, seed: f64, rules: &str) -> Result<String, String> {
    let (next, recorded) =
        actions::after_seeded(&parsed(bfen)?, action, rules_of(rules)?, whole(seed, "the seed")?)?;
    json([next.to_string(), recorded.to_string()])
}

pub fn own(game: &Game) -> &banqi::Game {
    game.0.of()
}

#[wasm_bindgen]
pub fn banqi_game(bfen: &str, pieces: &str, rules: &str, seed: f64) -> Result<Game, String> {
    let (game, pieces) = (
        banqi_optimized::Game::new(parsed(bfen)?, rules_of(rules)?),
        reading::pieces(pieces).map_err(invalid)?,
    );
    Ok(Game(Box::new(banqi::Game::new(game, Some(pieces), whole(seed, "the seed")?)?)))
}

#[wasm_bindgen]
pub fn banqi_game_of_record(record: &str, seed: Option<f64>, any_seed: f64) -> Result<Game, String> {
    let seed = seed.map(|seed| whole(seed, "the seed")).transpose()?;
    Ok(Game(Box::new(banqi::Game::from_record(record, seed, any_seed as u64)?)))
}

/// What does not change.
#[wasm_bindgen]
pub fn banqi_game_setup(game: &Game) -> Result<String, String> {
    let banqi::Game { game, pieces, .. } = own(game);
    json((game.start().to_string(), Kind::ALL.map(|kind| pieces.count(kind)), banqi::named(game.rules())))
}

#[wasm_bindgen]
pub fn banqi_game_position(game: &Game) -> String {
    own(game).game.position().to_string()
}

#[wasm_bindgen]
pub fn banqi_game_history(game: &Game) -> Result<String, String> {
    json(own(game).history())
}

#[wasm_bindgen]
pub fn banqi_game_play_seeded(game: &mut Game, action: &str, seed: f64) -> Result<String, String> {
    Ok(actions::play_seeded(&mut game.0.of_mut::<banqi::Game>().game, action, whole(seed, "the seed")?)?
        .to_string())
}

#[wasm_bindgen]
pub fn banqi_game_explain(game: &Game, actions: &str) -> Result<String, String> {
    let mut game = own(game).game.clone();
    let written = actions::several(actions, game.position().size())?;
    json(legality::ruling(&mut game, &written))
}

#[wasm_bindgen]
pub fn banqi_rules(rules: &str) -> Result<String, String> {
    json(reading::rules(rules).map_err(invalid)?)
}
