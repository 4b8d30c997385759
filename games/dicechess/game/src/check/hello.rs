//! What a port's `hello` rules out.

use dicechess_fixture_gen::ordinary::{has_odd_board, most_targets, needs_parsing};
use dicechess_protocol::{Answer, Order, Request};
use oracle_harness::hello::flag;
use oracle_harness::{Greeting, Skip};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::protocol::{DiceChess, order};

pub const HANGS_ON_ORDER: Skip =
    Skip::Limit { key: "ordered", reason: "their answers hang on order, and the port says `ordered: false`" };

#[derive(Clone, Serialize, JsonSchema)]
pub struct Abilities {
    budgets: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) max_targets: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parses: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<u64>,
    #[serde(skip)]
    order: Order,
}

impl Abilities {
    pub(crate) fn dice(&self) -> usize {
        self.dice.unwrap_or(3) as usize
    }
}

/// How many dice a port must roll to answer. Every roll that a query makes itself is of three.
fn dice_needed(query: &Request) -> usize {
    let given = query
        .dfen()
        .and_then(|dfen| dfen.split_ascii_whitespace().nth(6))
        .map_or(0, |dice| dice.trim_matches('-').len());
    match query {
        Request::Perft { depth: 1, .. } | Request::Search { depth: 1, .. } if given > 0 => given,
        Request::Perft { .. }
        | Request::Search { .. }
        | Request::Chance { .. }
        | Request::RollClasses { .. }
        | Request::KingCaptureRolls { .. }
        | Request::AttackerTypes { .. } => 3,
        _ => given,
    }
}

impl Greeting for DiceChess {
    const ALTERNATIVES: &[(&str, &str)] = &[("successors", "turn_states")];

    type Abilities = Abilities;

    fn abilities(hello: &Value) -> Result<Abilities, String> {
        Ok(Abilities {
            budgets: flag(hello, "budgets")?,
            boards: optional(hello, "boards", r#""any" or "ordinary""#, boards)?,
            max_targets: optional(hello, "max_targets", "an integer, 0 or more", count)?,
            parses: optional(hello, "parses", "true or false", Value::as_bool)?,
            dice: optional(hello, "dice", "1, 2 or 3", |dice| {
                count(dice).filter(|dice| (1..=3).contains(dice))
            })?,
            order: order(flag(hello, "ordered")?),
        })
    }

    fn all_abilities() -> Value {
        json!({ "budgets": true })
    }

    fn inner_ops(request: &Request) -> Vec<&'static str> {
        let Request::SharedBudget { queries, .. } = request else { return Vec::new() };
        queries.iter().map(|query| query.op().name()).collect()
    }

    fn skip(port: &Abilities, request: &Request, expect: &Answer) -> Option<Skip> {
        let (key, reason) = if !port.budgets && request.budget().is_some() {
            ("budgets", "they have a budget, and the port says `budgets: false`")
        } else if port.order.hides(request, expect) {
            return Some(HANGS_ON_ORDER);
        } else if port.parses == Some(false) && needs_parsing(request) {
            ("parses", "their DFENs are invalid or not in written form, and the port says `parses: false`")
        } else if port.boards.as_deref() == Some("ordinary") && has_odd_board(request) {
            ("boards", "their boards are odd, and the port says `boards: ordinary`")
        } else if port.max_targets.is_some_and(|most| most_targets(request) > most) {
            ("max_targets", "they have more en-passant targets than the port's `max_targets`")
        } else if port.dice() < 3 && request.queries().iter().any(|query| dice_needed(query) > port.dice()) {
            ("dice", "they have more dice than the port's `dice`")
        } else {
            return None;
        };
        Some(Skip::Limit { key, reason })
    }
}

fn optional<T>(
    hello: &Value,
    key: &str,
    kind: &str,
    read: fn(&Value) -> Option<T>,
) -> Result<Option<T>, String> {
    hello.get(key).map(|value| read(value).ok_or_else(|| format!("`{key}` is not {kind}"))).transpose()
}

fn boards(value: &Value) -> Option<String> {
    value.as_str().filter(|boards| ["any", "ordinary"].contains(boards)).map(str::to_owned)
}

/// Numbers in an answer are read by value, so `1.0` is 1.
fn count(value: &Value) -> Option<u64> {
    value.as_f64().filter(|number| *number >= 0.0 && number.fract() == 0.0).map(|number| number as u64)
}
