//! The tests that span crates, in one binary so that they are linked once.

#[macro_use]
mod extent;
#[macro_use]
mod both;

mod banqi;
mod common;
mod dicechess;
mod harness;
mod records;
mod repository;

/// The plain engines spend a third of their time in the system's allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
