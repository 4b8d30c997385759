//! Tests that span crates, in one binary so that they are linked once.

mod catalogue;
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

use std::path::{Path, PathBuf};

use dicechess_protocol::Request;
use serde_json::Value;

fn in_repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(path)
}

fn request(json: Value) -> Request {
    Request::from_json(&json).unwrap()
}
