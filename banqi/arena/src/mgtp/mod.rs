//! MGTP, which tournament engines speak. A request is `<id> <name> <arguments>`, and its reply `=<id> <text>` or
//! `?<id> <text>`.

mod board;
pub mod engine;
pub(crate) mod program;

pub use board::{read_board, tournament_size};

/// A command's id is its place in this list.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::FromRepr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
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
