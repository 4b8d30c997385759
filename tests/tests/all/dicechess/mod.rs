//! Dice Chess's engines, suite and words.

mod catalogue;
mod comparing;
mod conformance;
mod constructions;
mod difference;
mod differential;
mod exhaustive;
mod faulty;
mod greeting;
mod laws;
mod limits;
mod people;
mod published;
mod recorded;
mod scorecard;
mod search;
mod search_control;
mod strategies;
mod successors;
mod suite_files;
mod symmetries;

use dicechess_protocol::Request;
use serde_json::Value;

fn request(json: Value) -> Request {
    Request::from_json(&json).unwrap()
}
