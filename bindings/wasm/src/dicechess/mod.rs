//! Dice Chess.

mod game;
mod position;
mod search;

use dicechess_optimized::Position;
use oracle_bindings::Code;

use crate::crossing::{Fallible, coded};

fn parsed(dfen: &str) -> Fallible<Position> {
    dfen.parse().map_err(coded(Code::InvalidDfen))
}
