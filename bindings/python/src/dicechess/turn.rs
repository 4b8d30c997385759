//! A turn, and the forms in which a caller may give one.

use dicechess_optimized as rules;
use dicechess_words::legality::{self, Ruling};
use dicechess_words::reading;
use pyo3::prelude::*;

use super::Position;
use crate::convert::{Object, Reduced, joined};
use crate::errors::IllegalTurnError;

/// A legal turn and the position after it.
#[pyclass(module = "dicechess_oracle", frozen, get_all, eq, hash)]
#[derive(PartialEq, Eq, Hash)]
pub struct Turn {
    /// The moves in UCI, joined by spaces; empty for a pass.
    pub path: String,
    /// The position after the turn.
    position: Position,
    /// Whether the turn wins the game.
    king_capture: bool,
}

#[pymethods]
impl Turn {
    #[new]
    fn new(path: String, position: PyRef<'_, Position>, king_capture: bool) -> Turn {
        Turn::of(path, *position, king_capture)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Reduced<'py, (String, Position, bool)> {
        (py.get_type::<Turn>(), (self.path.clone(), self.position, self.king_capture))
    }

    fn __repr__(&self) -> String {
        format!("<Turn {:?}>", self.path)
    }
}

impl Turn {
    pub fn of(path: String, position: Position, king_capture: bool) -> Turn {
        Turn { path, position, king_capture }
    }
}

impl From<&rules::Turn> for Turn {
    fn from(turn: &rules::Turn) -> Turn {
        Turn::of(turn.path().to_string(), Position(turn.position()), turn.captures_king())
    }
}

/// Moves as text, as a list or as a [`Turn`].
#[derive(Default)]
pub struct Moves(Vec<rules::Move>);

impl Moves {
    pub fn read(given: &Object<'_>) -> PyResult<Moves> {
        let text = match given.cast::<Turn>() {
            Ok(turn) => turn.get().path.clone(),
            Err(_) => joined(given, " ")?,
        };
        reading::moves(&text).map(Moves).map_err(|error| IllegalTurnError::new_err(error.0))
    }

    pub fn ruling(&self, position: &Position) -> Ruling {
        legality::ruling(&position.0, &self.0)
    }
}
