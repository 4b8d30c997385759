//! The engine through its public API, in one binary so that it is linked once.

mod control;
mod deepening;
mod features;
mod search;
mod turns;
mod values;

use dicechess_optimized::Position;

fn position(dfen: &str) -> Position {
    dfen.parse().unwrap()
}
