//! Each game as the harness and the generator of suites see it. Internal to the `dicechess-oracle` binary: nothing
//! here is a stable API.

#![forbid(unsafe_code)]

pub mod dicechess;
