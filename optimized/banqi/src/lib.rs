#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod action;
mod bfen;
mod bits;
mod counts;
mod ending;
mod evaluation;
mod game;
mod geometry;
pub mod mcts;
mod meter;
mod moves;
mod perft;
mod piece;
mod play;
pub mod player;
mod position;
mod repetition;
mod rules;
pub mod search;
mod seeded;
mod size;
mod square;
mod state;
mod steps;
mod value;
mod variant;

pub use action::{Action, ParseActionError, ParseRecordedError, Recorded};
pub use bfen::ParseBfenError;
pub use ending::Ending;
pub use evaluation::{Evaluation, ParseEvaluationError};
pub use game::Game;
#[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
#[doc(inline)]
pub use oracle_chance::SystemClock;
#[doc(inline)]
pub use oracle_chance::{Budget, Clock, Control};
pub use perft::PerftError;
pub use piece::{Cell, Color, Kind, Piece};
pub use play::PlayError;
pub use position::Position;
/// The traits of the generator that [`Position::play_random`] draws from, in the version that it needs.
pub use rand_core;
pub use rules::{ParseRulesError, Repetition, Rules};
pub use seeded::TestPositionError;
pub use size::{Size, SizeError};
pub use square::{ParseSquareError, Square};
pub use state::{FromStateError, ToStateError};
pub use value::Value;
pub use variant::{PieceSet, PieceSetError, Variant, VariantError};
