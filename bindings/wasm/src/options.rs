//! What the searches of both games are given: budgets, time, and the caller's valuation.

use std::collections::BTreeMap;
use std::time::Duration;

use oracle_bindings::{Limits, duration};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::crossing::{Fallible, count, invalid, whole};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn milliseconds() -> f64;

    /// What `searching` in `search.js` makes of the caller's options.
    pub type Options;
    #[wasm_bindgen(method, getter)]
    fn depth(this: &Options) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub fn seconds(this: &Options) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub fn candidates(this: &Options) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub fn seed(this: &Options) -> Option<f64>;
    #[wasm_bindgen(method, getter)]
    pub fn evaluation(this: &Options) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn prices(this: &Options) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn evaluator(this: &Options) -> Option<Evaluator>;

    /// The caller's function. It never throws, since nothing here would be unwound: it gives `None` instead.
    pub type Evaluator;
    #[wasm_bindgen(method)]
    pub fn evaluate(this: &Evaluator, position: &str, color: &str) -> Option<f64>;
}

impl Options {
    /// With no depth, a search that deepens needs another limit.
    pub fn plies(&self, budget: &Budget) -> Fallible<u32> {
        match self.depth() {
            Some(depth) => count(depth, "the depth"),
            None if self.seconds().is_some() || budget.is_limited() => Ok(u32::MAX),
            None => Err(invalid("give seconds, a budget or a depth")),
        }
    }

    pub fn price_list<T: DeserializeOwned>(&self) -> Fallible<Option<BTreeMap<String, T>>> {
        let read =
            |text: String| serde_json::from_str(&text).map_err(|error| invalid(format!("prices: {error}")));
        self.prices().map(read).transpose()
    }
}

pub fn limits<'a>(
    seconds: Option<f64>,
    budget: &'a mut Budget,
    stop: &'a dyn Fn() -> bool,
) -> Fallible<Limits<'a>> {
    let clock = &|| Duration::from_secs_f64(milliseconds() / 1000.0);
    Ok(Limits { budget: budget.is_limited().then_some(&mut budget.0), time: duration(seconds)?, clock, stop })
}

#[wasm_bindgen]
pub struct Budget(pub(crate) dicechess_optimized::Budget);

#[wasm_bindgen]
impl Budget {
    #[wasm_bindgen(constructor)]
    pub fn new(limit: Option<f64>) -> Result<Budget, String> {
        let limit = limit.map_or(Ok(u64::MAX), |limit| whole(limit, "a budget"))?;
        Ok(Budget(dicechess_optimized::Budget::new(limit)))
    }

    pub fn used(&self) -> f64 {
        self.0.used() as f64
    }

    pub fn exhausted(&self) -> bool {
        self.0.is_exhausted()
    }
}

impl Budget {
    pub fn is_limited(&self) -> bool {
        self.0.limit() < u64::MAX
    }
}
