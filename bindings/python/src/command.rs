//! The `dicechess-oracle` command.

use std::ffi::OsString;
use std::io::Write;
use std::panic::catch_unwind;

use pyo3::prelude::*;

/// The exit status of a Rust program that panics.
const PANICKED: u8 = 101;

/// Runs the command and returns its exit status. The process should end next.
#[pyfunction]
pub fn run_command(py: Python<'_>, words: Vec<OsString>) -> u8 {
    py.detach(|| {
        let status = catch_unwind(|| dicechess_oracle::run(&words)).unwrap_or(PANICKED);
        // Only a Rust `main` does this by itself, and it too ignores a failure.
        let _ = std::io::stdout().flush();
        status
    })
}
