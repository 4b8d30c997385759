//! The crate through its public API, in one binary.

mod allocation;
mod bounds;
mod control;
mod node;
