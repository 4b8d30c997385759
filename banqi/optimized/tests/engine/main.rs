//! The engine through its public interface.

mod games;
mod notation;
mod recorded;
mod search;

use banqi_optimized::Position;

fn position(bfen: &str) -> Position {
    bfen.parse().unwrap_or_else(|error| panic!("{bfen}: {error}"))
}
