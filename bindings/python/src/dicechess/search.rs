//! The root searches, with the caller's limits and evaluation.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use dicechess_explain::choice::{Choice, Settings, Unsearchable};
use dicechess_explain::player::{self, Valuation};
use dicechess_optimized::search::{Clock, SearchError};
use dicechess_optimized::{self as rules, Color};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::Position;
use crate::convert::{Object, fraction, result};
use crate::errors::{GameOverError, TooLargeError, invalid};
use crate::limits::{Lent, Watch, duration, units};

pub struct Options<'py> {
    pub depth: u32,
    pub candidates: Option<NonZeroUsize>,
    pub budget: Lent<'py>,
    pub seconds: Option<f64>,
    pub seed: u64,
    pub prices: Option<BTreeMap<String, i32>>,
    pub evaluate: Option<Py<PyAny>>,
}

/// One of the searches of [`player`].
type Search<T> = fn(&rules::Position, Settings<'_>, Valuation<'_>, &dyn Clock) -> Result<T, Unsearchable>;

pub fn search_error(error: SearchError) -> PyErr {
    if error == SearchError::GameOver { GameOverError::new_err(error.to_string()) } else { invalid(error) }
}

impl Options<'_> {
    pub fn search<'py>(self, py: Python<'py>, position: &Position) -> PyResult<Object<'py>> {
        let depth = self.depth;
        result(py, "SearchResult", fields(py, self.run(py, position, player::search)?, depth)?)
    }

    pub fn best<'py>(self, py: Python<'py>, position: &Position) -> PyResult<Object<'py>> {
        let depth = self.depth;
        result(py, "SearchResult", fields(py, self.run(py, position, player::best)?, depth)?)
    }

    pub fn rank<'py>(self, py: Python<'py>, position: &Position) -> PyResult<Object<'py>> {
        let depth = self.depth;
        let (choice, ranked) = self.run(py, position, player::rank)?;
        let values = PyDict::new(py);
        for ((path, numerator), denominator) in ranked.into_iter().zip(choice.denominator.iter().cycle()) {
            values.set_item(path, fraction(py, numerator.into(), (*denominator).into())?)?;
        }
        let (outcome, paths, chosen, value, cancelled, depth) = fields(py, choice, depth)?;
        result(py, "Ranking", (outcome, paths, chosen, value, cancelled, depth, values))
    }

    fn run<T: Send>(self, py: Python<'_>, position: &Position, search: Search<T>) -> PyResult<T> {
        let Options { depth, candidates, mut budget, seconds, seed, prices, evaluate } = self;
        if prices.is_some() && evaluate.is_some() {
            return Err(invalid("give prices or evaluate, not both"));
        }
        let prices =
            prices.map(|given| player::prices(given.iter().map(|(letter, price)| (&letter[..], *price))));
        let prices = prices.transpose().map_err(invalid)?;
        let time = duration(seconds)?;
        let settings = Settings { depth, candidates, budget: units(&mut budget), time, seed };
        let found = Watch::run(py, time, |watch| {
            let own = evaluate.as_ref().map(|evaluate| {
                move |leaf: &rules::Position, color: Color| {
                    watch
                        .raised
                        .call(|py| evaluate.bind(py).call1((Position(*leaf), color.to_string()))?.extract())
                }
            });
            let valuation = match (&own, prices) {
                (Some(own), _) => Valuation::Own(own),
                (None, Some(prices)) => Valuation::Prices(prices),
                (None, None) => Valuation::Material,
            };
            search(&position.0, settings, valuation, watch)
        });
        found?.map_err(|error| match error {
            Unsearchable::Search(error) => search_error(error),
            Unsearchable::TooLarge(_) | Unsearchable::Unlimited => TooLargeError::new_err(error.to_string()),
        })
    }
}

/// Those of a `SearchResult`.
type Fields<'py> = (&'static str, Vec<String>, String, Option<Object<'py>>, bool, u32);

fn fields(py: Python<'_>, choice: Choice, depth: u32) -> PyResult<Fields<'_>> {
    let value = choice.numerator.zip(choice.denominator);
    let value = value.map(|(above, below)| fraction(py, above.into(), below.into())).transpose()?;
    let depth = choice.reached.map_or(depth, |reached| reached.depth);
    Ok((choice.outcome, choice.paths, choice.chosen, value, choice.cancelled, depth))
}
