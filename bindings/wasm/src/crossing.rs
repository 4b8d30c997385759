//! Results, errors and numbers on their way between the languages.

use std::fmt::Display;

use oracle_bindings::Code;
use serde::Serialize;

pub type Fallible<T> = Result<T, String>;

pub fn coded<E: Display>(code: Code) -> impl Fn(E) -> String {
    move |error| code.because(error).into()
}

pub fn invalid(error: impl Display) -> String {
    coded(Code::InvalidRequest)(error)
}

pub fn json(value: impl Serialize) -> Fallible<String> {
    Ok(serde_json::to_string(&value).expect("plain data"))
}

pub fn names(items: impl IntoIterator<Item = impl Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

pub fn whole(number: f64, name: &str) -> Fallible<u64> {
    let is_whole = number.fract() == 0.0 && (0.0..2_f64.powi(53)).contains(&number);
    is_whole
        .then_some(number as u64)
        .ok_or_else(|| invalid(format!("{name} must be a whole number, 0 or more")))
}

/// For a depth or a count, where anything past 32 bits is as good as no limit.
pub fn count(number: f64, name: &str) -> Fallible<u32> {
    Ok(whole(number, name)?.try_into().unwrap_or(u32::MAX))
}
