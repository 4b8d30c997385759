//! Playing actions, in a game or on a position alone.

use banqi_optimized::Game;
use banqi_words::{ending, legality, reading};
use oracle_bindings::actions;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{parsed, rules_of};
use crate::crossing::{invalid, json, names, whole};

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

#[wasm_bindgen]
pub struct BanqiGame(Game);

#[wasm_bindgen]
impl BanqiGame {
    #[wasm_bindgen(constructor)]
    pub fn new(bfen: &str, rules: &str) -> Result<BanqiGame, String> {
        Ok(BanqiGame(Game::new(parsed(bfen)?, rules_of(rules)?)))
    }

    pub fn position(&self) -> String {
        self.0.position().to_string()
    }

    pub fn history(&self) -> Result<String, String> {
        json(names(self.0.history()))
    }

    pub fn actions(&self) -> Result<String, String> {
        json(names(self.0.actions()))
    }

    pub fn outcome(&self) -> String {
        ending::outcome(&self.0)
    }

    pub fn ending(&self) -> Option<String> {
        ending::why_ended(&self.0)
    }

    pub fn play(&mut self, actions: &str) -> Result<(), String> {
        Ok(actions::play(&mut self.0, actions)?)
    }

    pub fn play_seeded(&mut self, action: &str, seed: f64) -> Result<String, String> {
        Ok(actions::play_seeded(&mut self.0, action, whole(seed, "the seed")?)?.to_string())
    }

    pub fn explain(&self, actions: &str) -> Result<String, String> {
        json(legality::ruling(&mut self.0.clone(), &actions::several(actions, self.0.position().size())?))
    }
}

#[wasm_bindgen]
pub fn banqi_rules(rules: &str) -> Result<String, String> {
    json(reading::rules(rules).map_err(invalid)?)
}
