//! Banqi.

mod game;
mod mcts;
mod position;
mod queries;
mod search;
mod variant;

use pyo3::prelude::*;

use crate::errors::{IllegalActionError, InvalidBfenError};

/// Adds a module of Banqi's own, since both games have a `Position`.
pub fn register(py: Python<'_>) -> PyResult<()> {
    const NAME: &str = "dicechess_oracle._native_banqi";
    let module = PyModule::new(py, NAME)?;
    module.add_class::<game::Game>()?;
    module.add_class::<mcts::Session>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<variant::Variant>()?;
    module.add("IllegalActionError", py.get_type::<IllegalActionError>())?;
    module.add("InvalidBfenError", py.get_type::<InvalidBfenError>())?;
    py.import("sys")?.getattr("modules")?.set_item(NAME, module)
}
