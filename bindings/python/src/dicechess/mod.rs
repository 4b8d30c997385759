//! Dice Chess.

mod game;
mod learning;
mod position;
mod queries;
mod search;
mod turn;

use std::num::{NonZeroU8, NonZeroU32};

pub use game::Game;
pub use position::Position;
use pyo3::prelude::*;
pub use turn::Turn;

use crate::arena::Keywords;
use crate::convert::{Object, any_seed};
use crate::errors::invalid;

/// Three fair dice, such as "PNK". A seed always gives the same roll; without one, `random` supplies it.
#[pyfunction]
#[pyo3(signature = (seed = None))]
pub fn roll_dice(py: Python<'_>, seed: Option<u64>) -> PyResult<String> {
    Ok(oracle_bindings::dicechess::roll_dice(seed.map_or_else(|| any_seed(py, 64), Ok)?).to_string())
}

#[pyfunction]
pub fn arena(
    first: &Object<'_>,
    second: &Object<'_>,
    keywords: Keywords,
    depth: NonZeroU32,
    draw_clock: i128,
) -> PyResult<(String, String)> {
    use dicechess_game::arena::Options;
    let draw_clock = u8::try_from(draw_clock).ok().filter(|limit| *limit <= 127).and_then(NonZeroU8::new);
    let options = Options {
        depth: depth.get(),
        draw_clock: draw_clock.ok_or_else(|| invalid("draw_clock must be from 1 to 127"))?,
    };
    crate::arena::run::<dicechess_game::DiceChess>([first, second], options, keywords, |game, seed| {
        Ok(Box::new(oracle_bindings::game::dicechess::Game::joining(game.clone(), seed)?))
    })
}
