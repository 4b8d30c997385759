//! The class of a position. Its methods are in `queries`.

use dicechess_optimized as rules;
use pyo3::prelude::*;

/// An immutable Dice Chess position with its dice, from a strict DFEN; by default the start.
#[pyclass(module = "dicechess_oracle", frozen, eq, hash)]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position(pub rules::Position);
