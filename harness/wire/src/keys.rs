//! Reading a request strictly. A derived reader would take `null` for an absent key, and not name a key at fault.

use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// Why a request is refused as `invalid_request`.
pub struct Invalid(pub String);

pub struct Keys<'a>(&'a Map<String, Value>);

impl<'a> Keys<'a> {
    pub fn of(json: &'a Value) -> Result<Keys<'a>, Invalid> {
        json.as_object().map(Keys).ok_or_else(|| Invalid("a request must be a JSON object".to_owned()))
    }

    /// `what` describes the values that `read` accepts.
    pub fn read<T>(
        &self,
        key: &str,
        what: &str,
        read: impl Fn(&'a Value) -> Option<T>,
    ) -> Result<T, Invalid> {
        let value = self.0.get(key).ok_or_else(|| Invalid(format!("the key `{key}` is missing")))?;
        read(value).ok_or_else(|| Invalid(format!("`{key}` must be {what}")))
    }

    pub fn optional<T>(
        &self,
        key: &str,
        read: impl Fn(&Self, &str) -> Result<T, Invalid>,
    ) -> Result<Option<T>, Invalid> {
        if self.0.contains_key(key) { read(self, key).map(Some) } else { Ok(None) }
    }

    pub fn text(&self, key: &str) -> Result<String, Invalid> {
        self.read(key, "a string", Value::as_str).map(str::to_owned)
    }

    /// A variant of an enum, by its name. `words` lists the names.
    pub fn word<T: DeserializeOwned>(&self, key: &str, words: &str) -> Result<T, Invalid> {
        self.read(key, words, |value| T::deserialize(value).ok().filter(|_| value.is_string()))
    }

    pub fn flag(&self, key: &str) -> Result<bool, Invalid> {
        self.read(key, "true or false", Value::as_bool)
    }

    pub fn integer(&self, key: &str, range: RangeInclusive<u64>) -> Result<u64, Invalid> {
        let what = format!("an integer from {} to {}", range.start(), range.end());
        self.read(key, &what, |value| value.as_u64().filter(|number| range.contains(number)))
    }
}
