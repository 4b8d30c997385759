//! The keys that the answer to `hello` has in every game.

use serde_json::Value;

pub const PROTOCOL_VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Greeting {
    pub name: String,
    /// As the port spelt them.
    pub ops: Vec<String>,
    /// Whether its lists are in canonical order.
    pub ordered: bool,
}

impl Greeting {
    /// # Errors
    ///
    /// If it is a refusal, speaks another version of the protocol, or lacks a key.
    pub fn from_json(json: &Value) -> Result<Greeting, String> {
        if !json["error"].is_null() {
            return Err(format!("it is a refusal, {}", json["error"]));
        }
        let version = json["protocol"].as_f64().ok_or_else(|| needs("protocol", "a number"))?;
        if version != f64::from(PROTOCOL_VERSION) {
            return Err(format!("`protocol` is {version}, and only {PROTOCOL_VERSION} is known"));
        }
        let name_of = |op: &Value| op.as_str().map(str::to_owned);
        let ops = json["ops"].as_array().and_then(|ops| ops.iter().map(name_of).collect());
        Ok(Greeting {
            ops: ops.ok_or_else(|| needs("ops", "an array of strings"))?,
            name: json["name"].as_str().ok_or_else(|| needs("name", "a string"))?.to_owned(),
            ordered: flag(json, "ordered")?,
        })
    }
}

/// # Errors
///
/// If the key is not a boolean.
pub fn flag(json: &Value, key: &str) -> Result<bool, String> {
    json[key].as_bool().ok_or_else(|| needs(key, "true or false"))
}

fn needs(key: &str, kind: &str) -> String {
    format!("`{key}` is missing or is not {kind}")
}
