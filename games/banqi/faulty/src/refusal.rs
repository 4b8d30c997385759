//! The protocol's refusals.

use serde_json::{Value, json};

#[derive(Clone, Copy, Debug)]
pub enum Refusal {
    InvalidBfen(&'static str),
    IllegalAction(&'static str),
    GameOver,
    InvalidRequest(&'static str),
    Unsupported,
    TooLarge,
}

pub type Result<T> = std::result::Result<T, Refusal>;

impl Refusal {
    pub fn to_json(self) -> Value {
        let (error, message) = match self {
            Refusal::InvalidBfen(message) => ("invalid_bfen", message),
            Refusal::IllegalAction(message) => ("illegal_action", message),
            Refusal::GameOver => ("game_over", "the game has ended"),
            Refusal::InvalidRequest(message) => ("invalid_request", message),
            Refusal::Unsupported => ("unsupported", "no such op"),
            Refusal::TooLarge => ("too_large", "more work than the faulty engine takes on"),
        };
        json!({ "error": error, "message": message })
    }
}
