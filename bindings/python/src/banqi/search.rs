//! Exact searches, with the caller's limits and evaluation.

use std::collections::BTreeMap;
use std::time::Duration;

use banqi_explain::player::{self, Valuation};
use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{Budget, Control, Evaluation, PerftError, PieceSet, Value};
use pyo3::prelude::*;

use super::position::Position;
use super::variant::{Given, read_rules};
use crate::convert::{Object, fraction};
use crate::errors::{GameOverError, TooLargeError, exhausted, invalid};
use crate::limits::{Lent, Raised, Watch, duration, units};

pub fn exact(py: Python<'_>, value: Value) -> PyResult<Object<'_>> {
    fraction(py, value.numerator(), value.denominator())
}

/// Why a call has no answer.
pub enum Failure {
    Cancelled,
    Refused(PyErr),
}

impl From<SearchError> for Failure {
    fn from(error: SearchError) -> Failure {
        Failure::Refused(match error {
            SearchError::Cancelled => return Failure::Cancelled,
            SearchError::GameOver => GameOverError::new_err(error.to_string()),
            SearchError::TooDeep { .. } => TooLargeError::new_err(error.to_string()),
            _ => invalid(error),
        })
    }
}

impl From<PerftError> for Failure {
    fn from(error: PerftError) -> Failure {
        match error {
            PerftError::Cancelled => Failure::Cancelled,
            _ => Failure::Refused(TooLargeError::new_err(error.to_string())),
        }
    }
}

/// Runs a call without the GIL, under the caller's limits or else the default one.
pub fn limited<T: Send, E: Send + Into<Failure>>(
    py: Python<'_>,
    mut budget: Lent<'_>,
    time: Option<Duration>,
    call: impl Send + FnOnce(&Watch, &mut Budget) -> Result<T, E>,
) -> PyResult<T> {
    let limit = units(&mut budget).map(|budget| budget.limit());
    let mut default = player::default_budget(time);
    let budget = units(&mut budget).unwrap_or(&mut default);
    let found = Watch::run(py, time, |watch| call(watch, budget))?;
    found.map_err(|error| match (error.into(), limit) {
        (Failure::Refused(error), _) => error,
        (Failure::Cancelled, Some(limit)) => exhausted(limit),
        (Failure::Cancelled, None) => TooLargeError::new_err(player::past_the_default_budget()),
    })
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
        let (rules, time, raised) = (read_rules(rules)?, duration(seconds)?, Raised::default());
        let valuation = match (evaluation, prices, evaluate) {
            (None, None, None) => Valuation::BuiltIn(Evaluation::Dynamic),
            (Some(name), None, None) => Valuation::BuiltIn(name.parse().map_err(invalid)?),
            (None, Some(prices), None) => {
                Valuation::prices(prices.iter().map(|(letter, price)| (&letter[..], *price)))
                    .map_err(invalid)?
            }
            (None, None, Some(function)) => own(function, pieces, raised.clone()),
            _ => return Err(invalid("give only one of evaluation, prices and evaluate")),
        };
        let found = limited(py, budget, time, |watch, budget| {
            player::search(rules, valuation, Some(budget), time, watch, call)
        });
        raised.check(py).and(found)
    }
}

fn own(function: Py<PyAny>, pieces: PieceSet, raised: Raised) -> Valuation {
    Valuation::Own(Box::new(move |leaf| {
        raised.call(|py| {
            let points: f64 = function.bind(py).call1((Position(*leaf, pieces),))?.extract()?;
            if points.is_nan() { Err(invalid("evaluate returned NaN")) } else { Ok(points) }
        })
    }))
}
