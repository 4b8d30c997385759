//! Counts and exact values. A value crosses as the text of its fraction.

use std::time::Duration;

use banqi_explain::player::{self, Valuation};
use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{Control, Evaluation, PerftError};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{mask, parsed, rules_of};
use crate::crossing::{Fallible, coded, count, invalid, json};
use crate::options::{Budget, Options, clock};

fn evaluation(name: Option<String>) -> Fallible<Evaluation> {
    name.map_or(Ok(Evaluation::Dynamic), |name| name.parse().map_err(invalid))
}

fn run<T>(
    rules: &str,
    options: &Options,
    budget: &mut Budget,
    ask: impl FnOnce(&mut Search, &mut Control<'_>) -> Result<T, SearchError>,
) -> Fallible<T> {
    let valuation = match (options.evaluator(), options.price_list()?) {
        (Some(own), _) => Valuation::Own(Box::new(move |leaf| own.evaluate(&leaf.to_string(), ""))),
        (None, Some(prices)) => {
            Valuation::prices(prices.iter().map(|(letter, price)| (letter.as_str(), *price)))
                .map_err(invalid)?
        }
        (None, None) => Valuation::BuiltIn(evaluation(options.evaluation())?),
    };
    let time = options.time()?;
    let (rules, cancelled) = (rules_of(rules)?, cancelled(budget, time));
    let mut default = player::default_budget(time);
    let budget = budget.if_limited().unwrap_or(&mut default);
    player::search(rules, valuation, Some(budget), time, &clock(time), ask).map_err(|error| match error {
        SearchError::GameOver => coded("game_over")(error),
        SearchError::Cancelled => cancelled,
        SearchError::TooDeep { .. } => coded("too_large")(error),
        _ => invalid(error),
    })
}

/// The error of a call that its limits stop.
fn cancelled(budget: &Budget, time: Option<Duration>) -> String {
    if budget.is_limited() || time.is_some() {
        coded("budget_exhausted")(SearchError::Cancelled)
    } else {
        coded("too_large")(player::past_the_default_budget())
    }
}

#[wasm_bindgen]
pub fn banqi_evaluate(bfen: &str, name: Option<String>) -> Result<String, String> {
    Ok(parsed(bfen)?.evaluate(evaluation(name)?).to_string())
}

#[wasm_bindgen]
pub fn banqi_perft(bfen: &str, depth: f64, budget: &mut Budget) -> Result<f64, String> {
    let (cancelled, mut default) = (cancelled(budget, None), player::default_budget(None));
    let mut control = Control::new().with_budget(budget.if_limited().unwrap_or(&mut default));
    match parsed(bfen)?.perft_within(count(depth, "the depth")?, &mut control) {
        Ok(nodes) if nodes < 1 << 53 => Ok(nodes as f64),
        Ok(_) => Err("too_large:the count does not fit in 53 bits".to_owned()),
        Err(PerftError::Cancelled) => Err(cancelled),
        Err(error) => Err(coded("too_large")(error)),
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
