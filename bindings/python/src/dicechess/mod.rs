//! Dice Chess.

mod position;
mod queries;
mod search;
mod turn;

pub use position::Position;
use pyo3::prelude::*;
pub use turn::Turn;

/// Three fair dice, such as "PNK". A seed always gives the same roll; without one, `random` supplies it.
#[pyfunction]
#[pyo3(signature = (seed = None))]
pub fn roll_dice(py: Python<'_>, seed: Option<u64>) -> PyResult<String> {
    let seed = match seed {
        Some(seed) => seed,
        None => py.import("random")?.call_method1("getrandbits", (64,))?.extract()?,
    };
    Ok(oracle_bindings::dicechess::roll_dice(seed).to_string())
}
