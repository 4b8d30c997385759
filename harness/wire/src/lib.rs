//! What the protocols and the files of all games have in common. Internal: nothing here is a stable API.

#![forbid(unsafe_code)]

pub mod difference;
pub mod digest;
pub mod fault;
pub mod keys;
pub mod line;
pub mod schema;
pub mod suite;
pub mod text;
pub mod words;

use std::fmt::Debug;

use schemars::JsonSchema;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// The `protocol` of a greeting.
pub const PROTOCOL_VERSION: u32 = 1;

/// Every integer of a protocol fits in 53 bits, so that a JavaScript port reads it exactly.
pub const MAX_INTEGER: u64 = (1 << 53) - 1;

/// A game's requests, or its answers: JSON objects. A request has an `op`.
pub trait Message:
    Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync
{
}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + JsonSchema + Send + Sync> Message for T {}

/// A game's requests.
pub trait Request: Message {
    /// The `game` of its greetings, files and reports. Those of the first game have none.
    const GAME: Option<&'static str> = None;

    /// The version of the format of its files and reports: 2 is 1 with `game`.
    const FORMAT: u32 = if Self::GAME.is_some() { 2 } else { 1 };
}

pub fn to_json(message: &impl Serialize) -> Value {
    serde_json::to_value(message).expect("plain data")
}

pub fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("plain data")
}
