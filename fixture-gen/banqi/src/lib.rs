//! The generators of Banqi's cases. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

mod boards;
pub mod case;
pub mod fresh;
mod games;
pub mod narrow;
pub mod question;
pub mod searches;
pub mod setup;
mod spelling;
pub mod symmetry;
pub mod tags;
pub mod topics;
pub mod twins;

pub use banqi_protocol::Case;

/// No generated request takes an unpruned search through more positions.
pub const MOST_POSITIONS: u64 = 30_000;
