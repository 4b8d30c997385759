//! MGTP, which tournament engines speak. A request is `<id> <name> <arguments>`, and its reply `=<id> <text>` or
//! `?<id> <text>`.

mod board;
mod engine;
mod program;

pub use board::{read_board, tournament_size, write_start};
pub use engine::Engine;
pub use program::Program;

/// The kind of player that such an engine is in a match.
pub const KIND: &str = "mgtp";

/// A command's id is its place in this list.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::FromRepr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
#[expect(clippy::enum_variant_names, reason = "the names are the protocol's")]
pub enum Command {
    ProtocolVersion,
    Name,
    Version,
    KnownCommand,
    ListCommands,
    Quit,
    Boardsize,
    ResetBoard,
    NumRepetition,
    NumMovesToDraw,
    Move,
    Flip,
    Genmove,
    GameOver,
    Ready,
    #[strum(to_string = "time_settings", serialize = "time_setting")]
    TimeSettings,
    TimeLeft,
    Showboard,
    InitBoard,
}
