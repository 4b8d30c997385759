//! The root searches, and their results.

use dicechess_optimized::{self as rules, Color};
use oracle_bindings::dicechess::{Aim, Evaluate, Options, search};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::Position;
use crate::convert::{Object, fraction, result};
use crate::limits::{Lent, limited};

pub fn run<'py>(
    py: Python<'py>,
    position: &Position,
    aim: Aim,
    options: Options,
    evaluate: Option<Py<PyAny>>,
    (budget, seconds): (Lent<'_>, Option<f64>),
) -> PyResult<Object<'py>> {
    let asked_depth = options.depth;
    let (choice, ranked) = limited(py, budget, seconds, |limits, raised| {
        let own = evaluate.as_ref().map(|function| {
            |leaf: &rules::Position, color: Color| {
                raised
                    .call(|py| {
                        function.bind(py).call1((Position(*leaf), color.to_string()))?.extract::<i64>()
                    })
                    .unwrap_or(0)
            }
        });
        search(&position.0, aim, options, own.as_ref().map(|own| own as Evaluate), limits)
    })?;
    let exact = |numerator: i64| fraction(py, numerator.into(), choice.denominator.unwrap_or(1).into());
    let value = choice.numerator.map(exact).transpose()?;
    let depth = choice.reached.map_or(asked_depth, |reached| reached.depth);
    let (outcome, paths, chosen, cancelled) =
        (choice.outcome, &choice.paths, &choice.chosen, choice.cancelled);
    let Aim::Rank = aim else {
        return result(py, "SearchResult", (outcome, paths, chosen, value, cancelled, depth));
    };
    let values = PyDict::new(py);
    for (path, numerator) in ranked.into_iter().filter(|_| value.is_some()) {
        values.set_item(path, exact(numerator)?)?;
    }
    result(py, "Ranking", (outcome, paths, chosen, value, cancelled, depth, values))
}
