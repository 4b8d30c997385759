//! The class of a position. Its methods are in `queries`.

use std::hash::{Hash, Hasher};

use banqi_optimized::{self as engine, PieceSet};
use pyo3::prelude::*;

use super::variant::{Given, read_pieces};

/// An immutable Banqi position, from a strict BFEN. It has no rules and no history, as a Game does.
///
/// Wherever a call takes `rules`, they are a preset's name or a dict of all six options; by default "standard".
/// An action may be text, such as "a1b1", "c3c3" or "c3=G", or its number.
///
/// It keeps the set of `pieces` that it came from, by default the standard one. Only state arrays show it, and it
/// plays no part in equality.
#[pyclass(module = "dicechess_oracle.banqi", frozen, eq, hash)]
#[derive(Clone, Copy)]
pub struct Position(pub engine::Position, pub PieceSet);

impl PartialEq for Position {
    fn eq(&self, other: &Position) -> bool {
        self.0 == other.0
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

impl Position {
    pub fn start_of(variant: engine::Variant) -> Position {
        Position(variant.start(), variant.pieces())
    }

    /// The set that is given, or else its own.
    pub fn pieces_or(&self, given: Given<'_, '_>) -> PyResult<PieceSet> {
        if given.is_some() { read_pieces(given) } else { Ok(self.1) }
    }
}
