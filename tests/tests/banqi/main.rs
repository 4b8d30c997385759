//! Banqi's tests that span crates, in one binary so that they are linked once.

mod catalogue;
#[path = "../common/mod.rs"]
mod common;
mod corpus;
mod coverage;
mod diagnosing;
mod differential;
mod families;
mod laws;
mod limits;
mod published;
mod recorded;
mod scores;
mod shortcuts;
mod strategies;
mod symmetries;
