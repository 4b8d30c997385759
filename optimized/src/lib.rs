#![doc = include_str!("../README.md")]
#![deny(missing_docs, unsafe_code)]

mod attacks;
mod board;
mod budget;
mod capture_rolls;
mod castling;
mod cpu;
mod dfen;
mod dice;
mod error;
mod features;
mod flags;
mod generator;
mod kind_set;
mod moves;
mod perft;
mod piece;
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

pub use budget::{Budget, Outcome};
pub use castling::{CastlingRights, CastlingSide, ParseCastlingError};
pub use dfen::{DfenField, ParseDfenError};
pub use dice::{Dice, ParseDiceError};
pub use flags::GameFlags;
pub use kind_set::KindSet;
pub use moves::{Move, ParseMoveError, ParsePathError, Path};
pub use piece::{Color, ParseColorError, ParsePieceKindError, PieceKind};
pub use position::{Position, UnplayableMoveError};
pub use prices::PiecePrices;
pub use queries::VisitSummary;
pub use roll::Roll;
pub use roll_class::RollClass;
pub use square::{ParseSquareError, Square, SquareSet, Squares};
pub use turn::{IllegalMoveError, IllegalTurnError, Turn, TurnInProgress, UnfinishedTurnError};
