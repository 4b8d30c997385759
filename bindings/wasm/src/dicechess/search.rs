//! Searches. Their numbers may pass 53 bits, so they cross as text.

use std::num::NonZeroUsize;

use dicechess_explain::choice::{Choice, Settings, Unsearchable};
use dicechess_explain::player::{self, Valuation};
use dicechess_optimized::search::{Clock, SearchError};
use dicechess_optimized::{Color, Position};
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::parsed;
use crate::crossing::{Fallible, coded, count, invalid, json, whole};
use crate::options::{Budget, Options, clock};

type Search<T> = fn(&Position, Settings<'_>, Valuation<'_>, &dyn Clock) -> Result<T, Unsearchable>;

fn run<T>(dfen: &str, options: &Options, budget: &mut Budget, search: Search<T>) -> Fallible<T> {
    let kept = |number| {
        NonZeroUsize::new(count(number, "candidates")? as usize)
            .ok_or_else(|| invalid("candidates must be 1 or more"))
    };
    let time = options.time()?;
    let settings = Settings {
        depth: options.plies(budget)?,
        candidates: options.candidates().map(kept).transpose()?,
        budget: budget.if_limited(),
        time,
        seed: whole(options.seed().unwrap_or(0.0), "the seed")?,
    };
    let own = options.evaluator().map(|evaluator| {
        move |leaf: &Position, color: Color| {
            evaluator.evaluate(&leaf.to_string(), &color.to_string()).map(|value| value.round() as i64)
        }
    });
    let valuation = match (&own, options.price_list()?) {
        (Some(own), _) => Valuation::Own(own),
        (None, Some(prices)) => {
            let changes = prices.iter().map(|(letter, price)| (letter.as_str(), *price));
            Valuation::Prices(player::prices(changes).map_err(invalid)?)
        }
        (None, None) => Valuation::Material,
    };
    search(&parsed(dfen)?, settings, valuation, &clock(time)).map_err(|error| match error {
        Unsearchable::Search(SearchError::GameOver) => coded("game_over")(error),
        Unsearchable::Search(_) => invalid(error),
        _ => coded("too_large")(error),
    })
}

fn described(choice: &Choice) -> Value {
    let mut keys = json!(choice);
    keys["numerator"] = json!(choice.numerator.map(|number| number.to_string()));
    keys["denominator"] = json!(choice.denominator.map(|number| number.to_string()));
    keys
}

#[wasm_bindgen]
pub fn search(dfen: &str, options: &Options, budget: &mut Budget) -> Result<String, String> {
    json(described(&run(dfen, options, budget, player::search)?))
}

#[wasm_bindgen]
pub fn best(dfen: &str, options: &Options, budget: &mut Budget) -> Result<String, String> {
    json(described(&run(dfen, options, budget, player::best)?))
}

#[wasm_bindgen]
pub fn rank(dfen: &str, options: &Options, budget: &mut Budget) -> Result<String, String> {
    let (choice, ranked) = run(dfen, options, budget, player::rank)?;
    let mut keys = described(&choice);
    keys["ranked"] = ranked.iter().map(|(path, numerator)| json!([path, numerator.to_string()])).collect();
    json(keys)
}
