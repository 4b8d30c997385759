//! The `dicechess-oracle` command.

use std::process::ExitCode;

/// The reference engine spends a third of its time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    dicechess_oracle::run(&Vec::from_iter(std::env::args_os().skip(1))).into()
}
