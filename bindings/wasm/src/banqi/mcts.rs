//! The MCTS session. Its batches cross as typed arrays.

use banqi_optimized::mcts::{Candidate, MctsError, Session, Settings};
use banqi_optimized::{Control, PieceSet};
use banqi_words::reading;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{mask, parsed, rules_of};
use crate::crossing::{Fallible, count, invalid, json, whole};
use crate::game::Game;
use crate::options::{Budget, limits};

#[wasm_bindgen]
extern "C" {
    /// The caller's settings.
    pub type MctsOptions;
    #[wasm_bindgen(method, getter)]
    fn simulations(this: &MctsOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = memoryMib)]
    fn memory_mib(this: &MctsOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    fn exploration(this: &MctsOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = noiseWeight)]
    fn noise_weight(this: &MctsOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = noiseAlpha)]
    fn noise_alpha(this: &MctsOptions) -> Option<f64>;
    #[wasm_bindgen(method, getter, js_name = rootFlips)]
    fn root_flips(this: &MctsOptions) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn seed(this: &MctsOptions) -> Option<f64>;
}

/// A tree can take twice its limit and more while it grows, and WebAssembly has 4 GiB in all.
const MOST_MIB: u32 = 1024;

fn settings(given: &MctsOptions) -> Fallible<Settings> {
    let mut settings = Settings::default();
    if let Some(simulations) = given.simulations() {
        settings.simulations = count(simulations, "simulations")?;
    }
    if let Some(memory) = given.memory_mib() {
        settings.memory_mib = count(memory, "memoryMib")?;
    }
    if !(1..=MOST_MIB).contains(&settings.memory_mib) {
        return Err(invalid(format!("memoryMib must be from 1 to {MOST_MIB}")));
    }
    if let Some(seed) = given.seed() {
        settings.seed = whole(seed, "the seed")?;
    }
    settings.exploration = given.exploration().unwrap_or(settings.exploration);
    settings.noise_weight = given.noise_weight().unwrap_or(settings.noise_weight);
    settings.noise_alpha = given.noise_alpha().unwrap_or(settings.noise_alpha);
    if let Some(name) = given.root_flips() {
        settings.root_flips = oracle_bindings::banqi::root_flips(&name)?;
    }
    Ok(settings)
}

fn refused(error: MctsError) -> String {
    oracle_bindings::Error::from(error).into()
}

fn within<T>(
    seconds: Option<f64>,
    budget: &mut Budget,
    ask: impl FnOnce(&mut Control<'_>) -> Result<T, MctsError>,
) -> Fallible<T> {
    ask(&mut limits(seconds, budget, &|| false)?.control()).map_err(refused)
}

#[wasm_bindgen]
pub struct BanqiMcts {
    session: Session,
    pieces: PieceSet,
}

#[wasm_bindgen]
impl BanqiMcts {
    #[wasm_bindgen(constructor)]
    pub fn new(
        bfen: &str,
        rules: &str,
        pieces: &str,
        among: Option<String>,
        options: &MctsOptions,
    ) -> Result<BanqiMcts, String> {
        let position = parsed(bfen)?;
        let session =
            Session::among(&position, rules_of(rules)?, settings(options)?, mask(among, &position)?);
        Ok(BanqiMcts {
            session: session.map_err(refused)?,
            pieces: reading::pieces(pieces).map_err(invalid)?,
        })
    }

    pub fn of_game(game: &Game, pieces: &str, options: &MctsOptions) -> Result<BanqiMcts, String> {
        let session = Session::of_game(&super::game::own(game).game, settings(options)?).map_err(refused)?;
        Ok(BanqiMcts { session, pieces: reading::pieces(pieces).map_err(invalid)? })
    }

    pub fn run(&mut self, seconds: Option<f64>, budget: &mut Budget) -> Result<(), String> {
        within(seconds, budget, |control| self.session.run(control)).map(drop)
    }

    pub fn leaves(&mut self, batch_size: f64, budget: &mut Budget) -> Result<Vec<i32>, String> {
        let batch_size = count(batch_size, "the batch size")? as usize;
        Ok(within(None, budget, |control| self.session.leaves(batch_size, self.pieces, control))?.concat())
    }

    pub fn answer(&mut self, priors: &[f32], values: &[f32]) -> Result<(), String> {
        self.session.answer(priors, values).map_err(refused)
    }

    pub fn report(&self) -> Result<String, String> {
        let report = self.session.report().map_err(refused)?;
        let described = |one: &Candidate| json!({"action": one.action().to_string(), "prior": one.prior(), "visits": one.visits(), "value": one.value()});
        json(json!({
            "best": report.best().to_string(),
            "value": report.value(),
            "simulations": report.simulations(),
            "candidates": Vec::from_iter(report.candidates().iter().map(described)),
        }))
    }

    pub fn policy(&self, temperature: f64) -> Result<Vec<f32>, String> {
        self.session.report().and_then(|report| report.policy(temperature)).map_err(refused)
    }
}
