//! What a game of either kind can do. Each game's module adds the rest.

use oracle_bindings::game::Playing;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::crossing::json;

#[wasm_bindgen]
pub struct Game(pub(crate) Box<dyn Playing>);

#[wasm_bindgen]
impl Game {
    pub fn seed(&self) -> f64 {
        self.0.seed() as f64
    }

    pub fn player(&self) -> usize {
        self.0.player()
    }

    pub fn outcome(&self) -> String {
        self.0.outcome()
    }

    pub fn ending(&self) -> Option<String> {
        self.0.ending()
    }

    pub fn board(&self) -> Result<String, String> {
        json(self.0.board())
    }

    pub fn actions(&self) -> Result<String, String> {
        json(self.0.actions())
    }

    pub fn play(&mut self, actions: &str) -> Result<(), String> {
        Ok(self.0.play(actions)?)
    }

    pub fn random_turn(&mut self) -> Result<String, String> {
        Ok(self.0.random_turn()?)
    }

    pub fn undo(&mut self) -> Result<(), String> {
        Ok(self.0.undo()?)
    }

    pub fn record(&self) -> String {
        self.0.record()
    }
}
