//! Counts and exact values. A value crosses as the text of its fraction.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use banqi_optimized::Control;
use banqi_optimized::search::{Search, SearchError};
use oracle_bindings::{Code, banqi};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{mask, parsed, rules_of};
use crate::crossing::{Fallible, count, json};
use crate::game::Game;
use crate::options::{Budget, Options, limits};

fn run<T>(
    rules: &str,
    given: &Options,
    budget: &mut Budget,
    ask: impl FnOnce(&mut Search, &mut Control<'_>) -> Result<T, SearchError>,
) -> Fallible<T> {
    let has_thrown = Arc::new(AtomicBool::new(false));
    let evaluate = given.evaluator().map(|evaluator| -> banqi::Evaluate {
        let has_thrown = Arc::clone(&has_thrown);
        Box::new(move |leaf| {
            let points =
                if has_thrown.load(Relaxed) { None } else { evaluator.evaluate(&leaf.to_string(), "") };
            has_thrown.store(points.is_none(), Relaxed);
            points.unwrap_or(0.0)
        })
    });
    let options = banqi::Options {
        rules: rules_of(rules)?,
        evaluation: given.evaluation(),
        prices: given.price_list()?,
        evaluate,
    };
    Ok(banqi::search(options, limits(given.seconds(), budget, &|| has_thrown.load(Relaxed))?, ask)?)
}

#[wasm_bindgen]
pub fn banqi_evaluate(bfen: &str, name: Option<String>) -> Result<String, String> {
    Ok(parsed(bfen)?.evaluate(banqi::evaluation(name.as_deref())?).to_string())
}

#[wasm_bindgen]
pub fn banqi_perft(bfen: &str, depth: f64, budget: &mut Budget) -> Result<f64, String> {
    match banqi::perft(&parsed(bfen)?, count(depth, "the depth")?, limits(None, budget, &|| false)?)? {
        nodes if nodes < 1 << 53 => Ok(nodes as f64),
        _ => Err(Code::TooLarge.because("the count does not fit in 53 bits").into()),
    }
}

#[wasm_bindgen]
pub fn banqi_value(
    bfen: &str,
    rules: &str,
    options: &Options,
    budget: &mut Budget,
) -> Result<String, String> {
    let (position, depth) = (parsed(bfen)?, options.plies(budget)?);
    Ok(run(rules, options, budget, |search, control| search.value(&position, depth, control))?.to_string())
}

#[wasm_bindgen]
pub fn banqi_scores(
    bfen: &str,
    rules: &str,
    among: Option<String>,
    options: &Options,
    budget: &mut Budget,
) -> Result<String, String> {
    let (position, depth) = (parsed(bfen)?, options.plies(budget)?);
    let mask = mask(among, &position)?;
    let scores =
        run(rules, options, budget, |search, control| search.scores_among(&position, depth, mask, control))?;
    json(Vec::from_iter(scores.iter().map(|(action, score)| [action.to_string(), score.to_string()])))
}

#[wasm_bindgen]
pub fn banqi_best(
    bfen: &str,
    rules: &str,
    among: Option<String>,
    options: &Options,
    budget: &mut Budget,
) -> Result<String, String> {
    let (position, depth) = (parsed(bfen)?, options.plies(budget)?);
    let mask = mask(among, &position)?;
    let best =
        run(rules, options, budget, |search, control| search.best_among(&position, depth, mask, control))?;
    json((best.action().to_string(), best.value().to_string(), best.depth()))
}

#[wasm_bindgen]
pub fn banqi_game_best(game: &Game, options: &Options, budget: &mut Budget) -> Result<String, String> {
    let (game, depth) = (&super::game::own(game).game, options.plies(budget)?);
    let best = run("standard", options, budget, |search, control| search.best_in(game, depth, control))?;
    json((best.action().to_string(), best.value().to_string(), best.depth()))
}

#[wasm_bindgen]
pub fn banqi_game_choose(game: &Game, options: &Options, budget: &mut Budget) -> Result<String, String> {
    let (game, depth) = (&super::game::own(game).game, options.plies(budget)?);
    Ok(banqi::choose(game, depth, limits(options.seconds(), budget, &|| false)?)?)
}
