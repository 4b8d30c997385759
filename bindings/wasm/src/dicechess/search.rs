//! Searches. Their numbers may pass 53 bits, so they cross as text.

use std::cell::Cell;
use std::num::NonZeroUsize;

use dicechess_optimized::{Color, Position};
use oracle_bindings::dicechess::{self, Aim, Evaluate};
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

use super::parsed;
use crate::crossing::{Fallible, count, invalid, json, whole};
use crate::options::{Budget, Options, limits};

fn run(dfen: &str, aim: Aim, given: &Options, budget: &mut Budget) -> Fallible<String> {
    let kept = |number| {
        NonZeroUsize::new(count(number, "candidates")? as usize)
            .ok_or_else(|| invalid("candidates must be 1 or more"))
    };
    let options = dicechess::Options {
        depth: given.plies(budget)?,
        candidates: given.candidates().map(kept).transpose()?,
        seed: whole(given.seed().unwrap_or(0.0), "the seed")?,
        prices: given.price_list()?,
    };
    let has_thrown = &Cell::new(false);
    let own = given.evaluator().map(|evaluator| {
        move |leaf: &Position, color: Color| {
            let value = if has_thrown.get() {
                None
            } else {
                evaluator.evaluate(&leaf.to_string(), &color.to_string())
            };
            has_thrown.set(value.is_none());
            value.unwrap_or(0.0).round() as i64
        }
    });
    let (evaluate, stop) = (own.as_ref().map(|own| own as Evaluate), || has_thrown.get());
    let (choice, ranked) =
        dicechess::search(&parsed(dfen)?, aim, options, evaluate, limits(given.seconds(), budget, &stop)?)?;

    let mut keys = json!(choice);
    keys["numerator"] = json!(choice.numerator.map(|number| number.to_string()));
    keys["denominator"] = json!(choice.denominator.map(|number| number.to_string()));
    if let Aim::Rank = aim {
        keys["ranked"] =
            ranked.iter().map(|(path, numerator)| json!([path, numerator.to_string()])).collect();
    }
    json(keys)
}

#[wasm_bindgen]
pub fn search(dfen: &str, options: &Options, budget: &mut Budget) -> Result<String, String> {
    run(dfen, Aim::Search, options, budget)
}

#[wasm_bindgen]
pub fn best(dfen: &str, options: &Options, budget: &mut Budget) -> Result<String, String> {
    run(dfen, Aim::Best, options, budget)
}

#[wasm_bindgen]
pub fn rank(dfen: &str, options: &Options, budget: &mut Budget) -> Result<String, String> {
    run(dfen, Aim::Rank, options, budget)
}
