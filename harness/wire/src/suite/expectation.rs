//! An expectation must check all that it seems to.

use serde_json::Value;

use crate::{Message, to_json};

/// Checks `expect`, which was read from `source`.
///
/// # Errors
///
/// If reading dropped a part of `source`, or if nothing is left to compare.
pub fn check_expectation(source: &Value, expect: &impl Message) -> Result<(), String> {
    let kept = to_json(expect);
    if let Some((place, value)) = first_dropped(source, &kept) {
        let cause =
            if value.is_null() { "is null; give its value or leave it out" } else { "is an unknown key" };
        return Err(format!("`expect{place}` {cause}"));
    }
    if is_vacuous(&kept) { Err("`expect` has nothing to compare".to_owned()) } else { Ok(()) }
}

/// The place and value of a key that `source` has and `kept` lacks.
fn first_dropped<'a>(source: &'a Value, kept: &Value) -> Option<(String, &'a Value)> {
    match source {
        Value::Object(keys) => keys.iter().find_map(|(key, value)| {
            let (place, value) = match kept.get(key) {
                Some(kept) => first_dropped(value, kept)?,
                // These say that the answer is no refusal, which is always checked.
                None if value.is_null() && matches!(key.as_str(), "error" | "message") => return None,
                None => (String::new(), value),
            };
            Some((format!(".{key}{place}"), value))
        }),
        Value::Array(items) => items.iter().enumerate().find_map(|(index, item)| {
            first_dropped(item, &kept[index]).map(|(place, value)| (format!("[{index}]{place}"), value))
        }),
        _ => None,
    }
}

fn is_vacuous(expect: &Value) -> bool {
    let Value::Object(keys) = expect else { return false };
    let mut within = keys.values().filter_map(Value::as_array).flatten();
    keys.keys().all(|key| key == "message") || within.any(is_vacuous)
}
