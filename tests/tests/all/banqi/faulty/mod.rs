//! The faulty engine.

mod catalogue;
mod protocol;
mod sample;
mod stale;
mod switches;

use banqi_faulty::{Fault, Faults, answer};
use serde_json::Value;

/// An answer as a harness compares it: without the message of a refusal.
fn ask(request: &Value, faults: impl Into<Faults>) -> Value {
    let mut answer = answer(request, faults.into()).0;
    answer.as_object_mut().unwrap().remove("message");
    answer
}

fn example(fault: Fault) -> Value {
    serde_json::from_str(fault.row().example).unwrap()
}

fn right(request: &Value) -> Value {
    ask(request, Faults::empty())
}
