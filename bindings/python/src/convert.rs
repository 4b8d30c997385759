//! Values on their way to and from Python.

use std::fmt::Display;

use pyo3::call::PyCallArgs;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

pub type Object<'py> = Bound<'py, PyAny>;

/// What `__reduce__` returns: a class, and the arguments that make an equal object.
pub type Reduced<'py, Arguments> = (Bound<'py, PyType>, Arguments);

pub fn fraction(py: Python<'_>, numerator: i128, denominator: i128) -> PyResult<Object<'_>> {
    py.import("fractions")?.call_method1("Fraction", (numerator, denominator))
}

/// The argument of this name, as an unsigned number.
pub fn whole<T: TryFrom<i128>>(number: i128, name: &str) -> PyResult<T> {
    let fault = if number < 0 { "must be 0 or more" } else { "is too large" };
    number.try_into().map_err(|_| crate::errors::invalid(format!("{name} {fault}")))
}

/// One of the dataclasses in `_results.py`.
pub fn result<'py>(py: Python<'py>, class: &str, fields: impl PyCallArgs<'py>) -> PyResult<Object<'py>> {
    py.import("dicechess_oracle._results")?.call_method1(class, fields)
}

pub fn names(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// A string as it is, or an integer in digits.
pub fn word(given: &Object<'_>) -> PyResult<String> {
    if given.is_instance_of::<PyString>() { given.extract() } else { Ok(given.extract::<i64>()?.to_string()) }
}

/// A string as it is, or the [`word`]s of an iterable with `separator` between them.
pub fn joined(given: &Object<'_>, separator: &str) -> PyResult<String> {
    if given.is_instance_of::<PyString>() {
        return given.extract();
    }
    let words: PyResult<Vec<String>> = given.try_iter()?.map(|item| word(&item?)).collect();
    Ok(words?.join(separator))
}

pub fn to_json(given: &Object<'_>) -> PyResult<String> {
    given.py().import("json")?.call_method1("dumps", (given,))?.extract()
}

pub fn from_json<'py>(py: Python<'py>, json: &str) -> PyResult<Object<'py>> {
    py.import("json")?.call_method1("loads", (json,))
}

/// For a caller who gives none, from `random`, which the caller may have seeded.
pub fn any_seed(py: Python<'_>, bits: u32) -> PyResult<u64> {
    py.import("random")?.call_method1("getrandbits", (bits,))?.extract()
}
