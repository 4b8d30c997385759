//! Refusing a request, and reading its keys.

use serde_json::Value;

/// A request that is answered with one of the specification's error codes.
#[derive(Debug)]
pub struct Refusal {
    pub code: &'static str,
    pub message: String,
}

impl Refusal {
    pub fn new(code: &'static str, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }
}

/// The string under a key, which is required unless it has a default.
pub fn read_string<'a>(request: &'a Value, key: &str, default: Option<&'a str>) -> Result<&'a str, Refusal> {
    let value = request.get(key).map_or(default, Value::as_str);
    value.ok_or_else(|| Refusal::new("invalid_request", format!("{key} must be a string")))
}
