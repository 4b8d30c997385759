//! The protocols and the suites, as JSON text for `_suite.py`.

use pyo3::prelude::*;

use crate::errors::invalid;

#[pyfunction]
pub fn answer(py: Python<'_>, banqi: bool, request: &str, engine: &str) -> PyResult<String> {
    let answer = if banqi { banqi_explain::judging::answer } else { dicechess_explain::judging::answer };
    py.detach(|| answer(request, engine)).map_err(invalid)
}

#[pyfunction]
pub fn differences(
    py: Python<'_>,
    banqi: bool,
    request: &str,
    expect: &str,
    actual: &str,
    ordered: bool,
) -> PyResult<Vec<String>> {
    let differences =
        if banqi { banqi_explain::judging::differences } else { dicechess_explain::judging::differences };
    py.detach(|| differences(request, expect, actual, ordered)).map_err(invalid)
}

/// For Dice Chess. No case of Banqi does.
#[pyfunction]
pub fn hangs_on_order(request: &str, expect: &str) -> bool {
    dicechess_explain::judging::hangs_on_order(request, expect)
}

#[pyfunction]
pub fn suite_file(banqi: bool, name: &str) -> PyResult<&'static str> {
    let named = |(known, text)| (known == name).then_some(text);
    let found = if banqi {
        dicechess_fixtures::banqi().find_map(named)
    } else {
        dicechess_fixtures::files().find_map(named)
    };
    found.ok_or_else(|| invalid(format!("the suite has no file {name:?}")))
}
