#![doc = include_str!("../README.md")]
#![deny(missing_docs, unsafe_code)]

mod attacks;
mod board;
mod capture_rolls;
mod castling;
mod cpu;
mod dfen;
mod dice;
mod error;
mod features;
mod flags;
mod game;
mod generator;
mod kind_set;
mod meter;
mod moves;
mod perft;
mod piece;
mod play;
mod position;
mod prices;
mod queries;
mod roll;
mod roll_class;
pub mod search;
mod square;
mod step;
mod turn;
mod walk;
mod zobrist;

pub use castling::{CastlingRights, CastlingSide, ParseCastlingError};
pub use dfen::{DfenField, ParseDfenError};
pub use dice::{Dice, ParseDiceError};
pub use flags::GameFlags;
pub use game::{Ending, Game, NoKingError, PlayError};
pub use kind_set::KindSet;
pub use moves::{Move, ParseMoveError, ParsePathError, Path};
/// Dice Chess counts units as in section 5 of the specification:
///
/// ```
/// # use dicechess_optimized::{Budget, Outcome, Position};
/// let position: Position = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K".parse()?;
/// let mut budget = Budget::new(11);
/// assert_eq!(position.count_turns_within(&mut budget), Outcome::Complete(5));
/// assert!(!budget.is_exhausted());
/// assert_eq!(position.count_turns_within(&mut budget), Outcome::Incomplete);
/// assert_eq!(budget.used(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[doc(inline)]
pub use oracle_chance::Budget;
#[doc(inline)]
pub use oracle_chance::Outcome;
pub use piece::{Color, ParseColorError, ParsePieceKindError, PieceKind};
pub use play::{
    IllegalMoveError, IllegalTurnError, TurnInProgress, UnfinishedTurnError, UnplayableMoveError,
};
pub use position::Position;
pub use prices::PiecePrices;
pub use queries::VisitSummary;
/// The traits of the generator that [`RootResult::choose`](search::RootResult::choose) draws from, in the
/// version that it needs.
pub use rand_core;
pub use roll::Roll;
pub use roll_class::RollClass;
pub use square::{ParseSquareError, Square, SquareSet, Squares};
pub use turn::Turn;
