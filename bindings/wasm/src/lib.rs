//! The native part of the npm package. A position crosses as its DFEN and a result as JSON, so JavaScript has
//! nothing to free. An error crosses as a string: its code, a colon and its message.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::time::Duration;

use dicechess_explain::choice::{Settings, Unsearchable, choose};
use dicechess_explain::overview::listable;
use dicechess_explain::{judging, legality, overview, reading};
use dicechess_optimized::search::SearchError;
use dicechess_optimized::{self as rules, Outcome, Position};
use serde::Serialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;
}

fn coded<E: Display>(code: &str) -> impl Fn(E) -> String {
    move |error| format!("{code}:{error}")
}

fn parsed(dfen: &str) -> Result<Position, String> {
    dfen.parse().map_err(coded("invalid_dfen"))
}

fn text(value: impl Serialize) -> Result<String, String> {
    Ok(serde_json::to_string(&value).expect("plain data"))
}

fn whole(number: f64, name: &str) -> Result<u64, String> {
    let is_whole = number.fract() == 0.0 && (0.0..2_f64.powi(53)).contains(&number);
    is_whole
        .then_some(number as u64)
        .ok_or_else(|| format!("invalid_request:{name} must be a whole number, 0 or more"))
}

#[wasm_bindgen]
pub struct Budget(rules::Budget);

#[wasm_bindgen]
impl Budget {
    #[wasm_bindgen(constructor)]
    pub fn new(limit: Option<f64>) -> Result<Budget, String> {
        Ok(Budget(rules::Budget::new(limit.map_or(Ok(u64::MAX), |limit| whole(limit, "a budget"))?)))
    }

    pub fn used(&self) -> f64 {
        self.0.used() as f64
    }

    pub fn exhausted(&self) -> bool {
        self.0.is_exhausted()
    }
}

fn complete(outcome: Outcome<impl Serialize>) -> Result<String, String> {
    text(outcome.complete().ok_or("budget_exhausted:the budget is exhausted")?)
}

#[wasm_bindgen]
pub fn answer(request: &str, engine: &str) -> Result<String, String> {
    judging::answer(request, engine).map_err(coded("invalid_request"))
}

#[wasm_bindgen]
pub fn differences(request: &str, expect: &str, actual: &str, ordered: bool) -> Result<String, String> {
    text(judging::differences(request, expect, actual, ordered).map_err(coded("invalid_request"))?)
}

#[wasm_bindgen]
pub fn hangs_on_order(request: &str, expect: &str) -> bool {
    judging::hangs_on_order(request, expect)
}

#[wasm_bindgen]
pub fn read(written: &str) -> Result<String, String> {
    text(reading::position(written, None).map_err(coded("invalid_dfen"))?.position.to_string())
}

#[wasm_bindgen]
pub fn with_dice(dfen: &str, dice: &str) -> Result<String, String> {
    text(parsed(dfen)?.with_dice(reading::dice(dice).map_err(coded("invalid_request"))?).to_string())
}

#[wasm_bindgen]
pub fn show(dfen: &str, most_turns: f64) -> Result<String, String> {
    text(
        overview::overview(&parsed(dfen)?, whole(most_turns, "the number of turns")?)
            .map_err(coded("too_large"))?,
    )
}

#[wasm_bindgen]
pub fn explain(dfen: &str, path: &str) -> Result<String, String> {
    text(legality::ruling(&parsed(dfen)?, &reading::moves(path).map_err(coded("illegal_turn"))?))
}

#[wasm_bindgen]
pub fn count_turns(dfen: &str, budget: &mut Budget) -> Result<String, String> {
    complete(parsed(dfen)?.count_turns_within(&mut budget.0))
}

#[wasm_bindgen]
pub fn turns(dfen: &str, limit: f64, budget: &mut Budget) -> Result<String, String> {
    let (position, limit) = (parsed(dfen)?, whole(limit, "the limit")?);
    listable(&position, limit).map_err(coded("too_large"))?;
    let keep = |mut turns: Vec<_>, turn: &rules::Turn| {
        if turns.len() as u64 == limit {
            return ControlFlow::Break(turns);
        }
        turns.push((turn.path().to_string(), turn.position().to_string(), turn.captures_king()));
        ControlFlow::Continue(turns)
    };
    complete(position.fold_turns_within(Vec::new(), &mut budget.0, keep).map(|(turns, _)| turns))
}

#[wasm_bindgen]
pub fn king_capture_path(dfen: &str, budget: &mut Budget) -> Result<String, String> {
    complete(
        parsed(dfen)?
            .king_capture_path_within(&mut budget.0)
            .map(|path| json!(path.map(|path| path.to_string()))),
    )
}

#[wasm_bindgen]
pub fn king_capture_rolls(dfen: &str, defender: &str, budget: &mut Budget) -> Result<String, String> {
    complete(
        parsed(dfen)?
            .king_capture_rolls_within(defender.parse().map_err(coded("invalid_request"))?, &mut budget.0),
    )
}

#[wasm_bindgen]
pub fn search(
    dfen: &str,
    depth: f64,
    candidates: Option<f64>,
    seconds: Option<f64>,
    seed: f64,
    budget: &mut Budget,
) -> Result<String, String> {
    let kept = |count| {
        NonZeroUsize::new(whole(count, "candidates")?.try_into().unwrap_or(usize::MAX))
            .ok_or_else(|| "invalid_request:candidates must be 1 or more".to_owned())
    };
    let settings = Settings {
        depth: whole(depth, "the depth")?.try_into().unwrap_or(u32::MAX),
        candidates: candidates.map(kept).transpose()?,
        budget: Some(&mut budget.0).filter(|budget| budget.limit() < u64::MAX),
        time: seconds.map(Duration::try_from_secs_f64).transpose().map_err(coded("invalid_request"))?,
        seed: whole(seed, "the seed")?,
    };
    let clock = || Duration::from_secs_f64(milliseconds() / 1000.0);
    text(choose(&parsed(dfen)?, settings, &clock).map_err(|error| match error {
        Unsearchable::Search(SearchError::GameOver) => coded("game_over")(error),
        Unsearchable::Search(_) => coded("invalid_request")(error),
        _ => coded("too_large")(error),
    })?)
}
