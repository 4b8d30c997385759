//! The engine through its public interface.

mod differential;
mod evaluators;
mod games;
mod mcts;
mod notation;
mod plain;
mod player;
mod search;
mod session;
#[cfg(feature = "rayon")]
mod threads;

use banqi_optimized::Position;

fn position(bfen: &str) -> Position {
    bfen.parse().unwrap_or_else(|error| panic!("{bfen}: {error}"))
}
