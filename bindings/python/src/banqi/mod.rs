//! Banqi.

mod game;
mod learning;
mod mcts;
mod mcts_batch;
mod position;
mod queries;
mod search;
mod variant;

use std::num::NonZeroU32;

use pyo3::prelude::*;

use self::variant::{Given, read_named_rules, read_pieces, read_size};
use crate::arena::Keywords;
use crate::convert::Object;
use crate::errors::{IllegalActionError, InvalidBfenError};

#[pyfunction]
fn arena(
    first: &Object<'_>,
    second: &Object<'_>,
    keywords: Keywords,
    depth: NonZeroU32,
    rules: Given<'_, '_>,
    size: Given<'_, '_>,
    pieces: Given<'_, '_>,
) -> PyResult<(String, String)> {
    use banqi_game::arena::Options;
    let (size, pieces) = (read_size(size)?, Some(read_pieces(pieces)?));
    let options =
        Options { depth: depth.get(), rules: rules.map(read_named_rules).transpose()?, size, pieces };
    crate::arena::run::<banqi_game::Banqi>([first, second], options, keywords, |game, seed| {
        Ok(Box::new(oracle_bindings::game::banqi::Game::new(game.clone(), None, seed)?))
    })
}

/// Adds a module of Banqi's own, since both games have a `Position`.
pub fn register(py: Python<'_>) -> PyResult<()> {
    const NAME: &str = "dicechess_oracle._native_banqi";
    let module = PyModule::new(py, NAME)?;
    module.add_class::<game::Game>()?;
    module.add_class::<mcts::Session>()?;
    module.add_class::<mcts_batch::Batch>()?;
    module.add_function(wrap_pyfunction!(arena, &module)?)?;
    module.add_class::<position::Position>()?;
    module.add_class::<variant::Variant>()?;
    module.add("IllegalActionError", py.get_type::<IllegalActionError>())?;
    module.add("InvalidBfenError", py.get_type::<InvalidBfenError>())?;
    py.import("sys")?.getattr("modules")?.set_item(NAME, module)
}
