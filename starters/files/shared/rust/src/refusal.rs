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

/// The integer under a key, or `None` if the key is absent.
pub fn read_integer(request: &Value, key: &str, minimum: u64) -> Result<Option<u64>, Refusal> {
    match request.get(key).map(Value::as_u64) {
        None => Ok(None),
        Some(Some(value)) if value >= minimum => Ok(Some(value)),
        _ => Err(Refusal::new("invalid_request", format!("{key} must be an integer, {minimum} or more"))),
    }
}
