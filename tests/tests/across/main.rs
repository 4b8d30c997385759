//! Tests that span crates, in one binary so that they are linked once.

mod catalogue;
#[path = "../common/mod.rs"]
mod common;
mod comparing;
mod constructions;
mod corpus;
mod diagnosing;
mod differential;
mod greeting;
mod laws;
mod limits;
mod published;
mod recorded;
mod search;
mod search_control;
mod strategies;
mod successors;
mod suite_files;
mod symmetries;

use dicechess_protocol::Request;
use dicechess_tests::repository::in_repository;
use serde_json::Value;

fn request(json: Value) -> Request {
    Request::from_json(&json).unwrap()
}
