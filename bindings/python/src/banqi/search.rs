//! Exact searches, with the caller's limits and evaluation.

use std::collections::BTreeMap;

use banqi_optimized::search::{Best, Search, SearchError};
use banqi_optimized::{Action, Control, PieceSet, Size, Value};
use oracle_bindings::{actions, banqi};
use pyo3::prelude::*;

use super::position::Position;
use super::variant::{Given, read_rules};
use crate::convert::{Object, fraction, result, word};
use crate::errors::{invalid, raise};
use crate::limits::{Lent, Raised, limited};

pub fn exact(py: Python<'_>, value: Value) -> PyResult<Object<'_>> {
    fraction(py, value.numerator(), value.denominator())
}

pub fn best(py: Python<'_>, best: Best) -> PyResult<Object<'_>> {
    result(py, "Best", (best.action().to_string(), exact(py, best.value())?, best.depth()))
}

pub fn mask(among: Option<Vec<Object<'_>>>, size: Size) -> PyResult<impl Send + Fn(Action) -> bool + use<>> {
    actions::mask(among.map(|among| among.iter().map(word).collect()).transpose()?, size).map_err(raise)
}

pub struct Options<'a, 'py> {
    pub pieces: PieceSet,
    pub rules: Given<'a, 'py>,
    pub evaluation: Option<&'a str>,
    pub prices: Option<BTreeMap<String, f64>>,
    pub evaluate: Option<Py<PyAny>>,
    pub budget: Lent<'py>,
    pub seconds: Option<f64>,
}

impl Options<'_, '_> {
    pub fn run<T: Send>(
        self,
        py: Python<'_>,
        call: impl Send + FnOnce(&mut Search, &mut Control<'_>) -> Result<T, SearchError>,
    ) -> PyResult<T> {
        let Options { pieces, rules, evaluation, prices, evaluate, budget, seconds } = self;
        let (rules, evaluation) = (read_rules(rules)?, evaluation.map(str::to_owned));
        limited(py, budget, seconds, |limits, raised| {
            let evaluate = evaluate.map(|function| own(function, pieces, raised.clone()));
            banqi::search(banqi::Options { rules, evaluation, prices, evaluate }, limits, call)
        })
    }
}

fn own(function: Py<PyAny>, pieces: PieceSet, raised: Raised) -> banqi::Evaluate {
    Box::new(move |leaf| {
        let points = raised.call(|py| {
            let points: f64 = function.bind(py).call1((Position(*leaf, pieces),))?.extract()?;
            if points.is_nan() { Err(invalid("evaluate returned NaN")) } else { Ok(points) }
        });
        points.unwrap_or(0.0)
    })
}
