//! Playing actions, in a game or on a position alone.

use banqi_explain::reading::{self, Written};
use banqi_explain::{ending, legality, player};
use banqi_optimized::{Game, PlayError, Position, Recorded};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{parsed, rules_of};
use crate::crossing::{Fallible, coded, invalid, json, names, whole};

fn one(action: &str, position: &Position) -> Fallible<Written> {
    player::action(action, position.size()).map_err(coded("illegal_action"))
}

fn recorded(written: Written) -> Fallible<Recorded> {
    let square = written.action.from();
    written.recorded().ok_or_else(|| {
        format!("illegal_action:the flip of {square} must say what it revealed, such as {square}=G")
    })
}

/// The seed decides what a flip reveals, so the caller may not.
fn unrevealed(written: Written) -> Fallible<Written> {
    match written.revealed {
        Some(_) => Err(format!("illegal_action:{written}: a seeded flip cannot say what it reveals")),
        None => Ok(written),
    }
}

fn refusal(game: &Game, written: Written, error: &PlayError) -> String {
    let reason = legality::why_illegal(game, written).map_or_else(|| error.to_string(), |why| why.reason);
    format!("illegal_action:{written}: {reason}")
}

/// A position alone knows no limit, so none may be given as the reason.
fn refusal_on(position: Position, written: Written, error: &PlayError) -> String {
    let unlimited = banqi_protocol::Rules::from(banqi_protocol::Options::default());
    refusal(&Game::new(position, unlimited.into()), written, error)
}

#[wasm_bindgen]
pub fn banqi_play(bfen: &str, action: &str, rules: &str) -> Result<String, String> {
    let position = parsed(bfen)?;
    let written = one(action, &position)?;
    let next = position.play(recorded(written)?, &rules_of(rules)?);
    Ok(next.map_err(|error| refusal_on(position, written, &error))?.to_string())
}

#[wasm_bindgen]
pub fn banqi_play_seeded(bfen: &str, action: &str, seed: f64, rules: &str) -> Result<String, String> {
    let position = parsed(bfen)?;
    let written = unrevealed(one(action, &position)?)?;
    let (next, recorded) = position
        .play_seeded(written.action, &rules_of(rules)?, whole(seed, "the seed")?)
        .map_err(|error| refusal_on(position, written, &error))?;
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

    /// Plays all the actions, or none.
    pub fn play(&mut self, actions: &str) -> Result<(), String> {
        let mut game = self.0.clone();
        for written in self.read(actions)? {
            game.play(recorded(written)?).map_err(|error| refusal(&game, written, &error))?;
        }
        self.0 = game;
        Ok(())
    }

    pub fn play_seeded(&mut self, action: &str, seed: f64) -> Result<String, String> {
        let written = unrevealed(one(action, self.0.position())?)?;
        let recorded = self.0.play_seeded(written.action, whole(seed, "the seed")?);
        Ok(recorded.map_err(|error| refusal(&self.0, written, &error))?.to_string())
    }

    pub fn explain(&self, actions: &str) -> Result<String, String> {
        json(legality::ruling(&mut self.0.clone(), &self.read(actions)?))
    }

    fn read(&self, actions: &str) -> Fallible<Vec<Written>> {
        reading::actions(actions, self.0.position().size()).map_err(coded("illegal_action"))
    }
}

#[wasm_bindgen]
pub fn banqi_rules(rules: &str) -> Result<String, String> {
    json(reading::rules(rules).map_err(invalid)?)
}
