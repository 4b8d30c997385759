//! A port's greeting, and the cases that it rules out.

use serde_json::Value;

use crate::{Answer, Op, Order, Request};

pub(crate) const PROTOCOL_VERSION: u32 = 1;

/// What a port says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hello {
    /// Its name.
    pub name: String,
    /// The ops that it answers. Names that this version does not know are left out.
    pub ops: Vec<Op>,
    /// The order that it keeps.
    pub order: Order,
    /// Whether it counts units.
    pub budgets: bool,
}

/// An answer to `hello` that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidHello(String);

/// Why a case cannot be put to a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Skip {
    /// The port does not declare this op.
    Op(Op),
    /// The request has a budget, and the port counts no units.
    Budgets,
    /// The answer depends on canonical order, which the port does not keep.
    Order,
}

impl Hello {
    /// Reads the answer to `hello`.
    ///
    /// # Errors
    ///
    /// If it is a refusal, speaks another version of the protocol, or lacks a key.
    pub fn from_json(json: &Value) -> Result<Hello, InvalidHello> {
        let needs = |key: &str, kind: &str| InvalidHello(format!("`{key}` is missing or is not {kind}"));
        let flag = |key: &str| json[key].as_bool().ok_or_else(|| needs(key, "true or false"));
        if !json["error"].is_null() {
            return Err(InvalidHello(format!("it is a refusal, {}", json["error"])));
        }
        let version = json["protocol"].as_f64().ok_or_else(|| needs("protocol", "a number"))?;
        if version != f64::from(PROTOCOL_VERSION) {
            return Err(InvalidHello(format!(
                "`protocol` is {version}, and only {PROTOCOL_VERSION} is known"
            )));
        }
        let ops: Option<Vec<&str>> =
            json["ops"].as_array().and_then(|ops| ops.iter().map(Value::as_str).collect());
        let ops = ops.ok_or_else(|| needs("ops", "an array of strings"))?;
        Ok(Hello {
            name: json["name"].as_str().ok_or_else(|| needs("name", "a string"))?.to_owned(),
            ops: ops.iter().filter_map(|name| name.parse().ok()).collect(),
            order: if flag("ordered")? { Order::Canonical } else { Order::Any },
            budgets: flag("budgets")?,
        })
    }

    /// Why this port cannot be held to `expect`, if it cannot.
    pub fn skip(&self, request: &Request, expect: &Answer) -> Option<Skip> {
        let mut needed = [request].into_iter().chain(request.queries()).map(Request::op);
        if let Some(op) = needed.find(|op| *op != Op::Hello && !self.ops.contains(op)) {
            Some(Skip::Op(op))
        } else if !self.budgets && request.budget().is_some() {
            Some(Skip::Budgets)
        } else if self.order.hides(request, expect) {
            Some(Skip::Order)
        } else {
            None
        }
    }
}
