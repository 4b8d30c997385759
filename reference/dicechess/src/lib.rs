#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod board;
mod budget;
mod captures;
mod dfen;
mod features;
mod generator;
mod moves;
mod perft;
mod position;
mod rolls;
mod search;
mod search_units;
mod turns;

pub use board::Color;
pub use budget::{Budget, Exhausted};
pub use captures::{king_capture_path, king_capture_rolls};
pub use dfen::InvalidDfen;
pub use features::{attacker_types, hanging_pieces, material, passed_max_rank, passed_pawns, rolls_showing};
pub use perft::perft;
pub use position::Position;
pub use rolls::{RollClass, roll_classes};
pub use search::{Expectimax, GameOver, Root};
pub use search_units::charge_chance;
pub use turns::{IllegalTurn, Turn, legal_turns, next_moves, play_turn};
