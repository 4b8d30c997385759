//! Banqi's conformance protocol as Rust types, with both engines behind it.
