//! How a count or a value is made of smaller ones.

use serde_json::Value;

use super::greeting::{Declared, Greeting};

pub trait Followed: Greeting {
    /// The same request at each lower depth, the lowest first.
    fn shallower(_request: &Self::Request) -> Vec<Self::Request> {
        Vec::new()
    }

    /// The requests whose answers make up this wrong one, each with the step that leads to it, such as "after a1b1".
    /// Those that the port cannot take may be among them.
    fn children(
        _port: Declared<Self>,
        _request: &Self::Request,
        _answer: &Value,
    ) -> Vec<(String, Self::Request)> {
        Vec::new()
    }

    /// How the right answer follows from the children, in sentences.
    fn arithmetic(_request: &Self::Request, _answer: &Value) -> Vec<String> {
        Vec::new()
    }
}
