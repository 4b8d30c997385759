//! A port's greeting, and the cases that it rules out.

use oracle_wire::greeting::{Greeting, flag};
use serde_json::Value;

use crate::ordinary::{is_in_written_form, is_odd, target_count};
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
    /// The boards that it can hold.
    pub boards: Boards,
    /// The most en-passant targets that it can be given, if it has a limit.
    pub max_targets: Option<u64>,
    /// Whether it reads and checks any DFEN. If not, it is sent only valid ones in their written form.
    pub parses: bool,
}

/// The boards that a port can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boards {
    /// Every valid one.
    Any,
    /// Those that section 10 calls ordinary, which include all that play reaches before a king is captured.
    Ordinary,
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
    /// A board is odd, and the port holds only ordinary ones.
    Boards,
    /// A position has more en-passant targets than the port can hold.
    MaxTargets,
    /// A DFEN is invalid or not in its written form, and the port does not parse.
    Parses,
}

impl Hello {
    /// Reads the answer to `hello`.
    ///
    /// # Errors
    ///
    /// If it is a refusal, speaks another version of the protocol, lacks a key, or has one of the wrong type or value.
    pub fn from_json(json: &Value) -> Result<Hello, InvalidHello> {
        let Greeting { name, ops, ordered } = Greeting::from_json(json).map_err(InvalidHello)?;
        Ok(Hello {
            name,
            ops: ops.iter().filter_map(|name| name.parse().ok()).collect(),
            order: if ordered { Order::Canonical } else { Order::Any },
            budgets: flag(json, "budgets").map_err(InvalidHello)?,
            boards: optional(json, "boards", r#""any" or "ordinary""#, boards)?.unwrap_or(Boards::Any),
            max_targets: optional(json, "max_targets", "an integer, 0 or more", count)?,
            parses: optional(json, "parses", "true or false", Value::as_bool)?.unwrap_or(true),
        })
    }

    /// Why this port cannot be held to `expect`, if it cannot.
    pub fn skip(&self, request: &Request, expect: &Answer) -> Option<Skip> {
        let mut needed = [request].into_iter().chain(request.queries()).map(Request::op);
        let dfens = || request.queries().iter().filter_map(Request::dfen);
        if let Some(op) = needed.find(|op| *op != Op::Hello && !self.ops.contains(op)) {
            Some(Skip::Op(op))
        } else if !self.budgets && request.budget().is_some() {
            Some(Skip::Budgets)
        } else if self.order.hides(request, expect) {
            Some(Skip::Order)
        } else if !self.parses && !dfens().all(is_in_written_form) {
            Some(Skip::Parses)
        } else if self.boards == Boards::Ordinary && dfens().any(is_odd) {
            Some(Skip::Boards)
        } else if self.max_targets.is_some_and(|most| dfens().any(|dfen| target_count(dfen) > most)) {
            Some(Skip::MaxTargets)
        } else {
            None
        }
    }
}

fn optional<T>(
    json: &Value,
    key: &str,
    kind: &str,
    read: fn(&Value) -> Option<T>,
) -> Result<Option<T>, InvalidHello> {
    let read = |value| read(value).ok_or_else(|| InvalidHello(format!("`{key}` is not {kind}")));
    json.get(key).map(read).transpose()
}

fn boards(value: &Value) -> Option<Boards> {
    match value.as_str()? {
        "any" => Some(Boards::Any),
        "ordinary" => Some(Boards::Ordinary),
        _ => None,
    }
}

/// Numbers in an answer are read by value, so `1.0` is 1.
fn count(value: &Value) -> Option<u64> {
    value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as u64)
}
