//! A port's greeting, and the cases that it rules out.

use oracle_wire::greeting::{Greeting, flag};
use serde_json::Value;

use crate::{Answer, Op, Order, Request};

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
        let Greeting { name, ops, ordered } = Greeting::from_json(json).map_err(InvalidHello)?;
        Ok(Hello {
            name,
            ops: ops.iter().filter_map(|name| name.parse().ok()).collect(),
            order: if ordered { Order::Canonical } else { Order::Any },
            budgets: flag(json, "budgets").map_err(InvalidHello)?,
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
