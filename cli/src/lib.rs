//! The `dicechess-oracle` command, as a library so that the Python wheel can carry it. Nothing here is a stable API.

mod arena;
mod campaign;
mod case;
mod check;
mod choosing;
mod command_line;
mod dispatch;
mod export;
mod faults;
mod generate;
mod init;
mod registry;
mod reports;
mod selection;
mod serve;
mod shared;
mod verify;

use std::ffi::OsString;

pub use dispatch::run_with;
pub use registry::register;

/// Runs the command with the words that follow its name, and returns its exit status. It takes over the process's
/// signals and children, so the process should end next.
pub fn run(words: &[OsString]) -> u8 {
    let games = [
        register::<dicechess_game::DiceChess, _>(dicechess_game::commands::run),
        register::<banqi_game::Banqi, _>(banqi_game::commands::run),
    ];
    run_with(&games, words)
}
