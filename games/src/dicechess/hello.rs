//! What a port's `hello` rules out.

use dicechess_protocol::{Answer, Hello, Request};
use oracle_harness::Skip;
use oracle_harness::terminal::excerpt;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Abilities {
    budgets: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    boards: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_targets: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parses: Option<bool>,
    #[serde(skip)]
    hello: Hello,
}

impl Abilities {
    pub fn from_json(json: &Value) -> Result<Abilities, String> {
        let letters = |name: &str| name.to_lowercase().replace([' ', '-', '_'], "");
        let game = &json["game"];
        if !game.is_null() && game.as_str().is_none_or(|name| letters(name) != "dicechess") {
            return Err(format!(
                "`game` is {}, and this run is for Dice Chess",
                excerpt(&game.to_string(), 40)
            ));
        }
        let advice = if json["rules"].is_null() { "" } else { r#"; a Banqi port says "game": "banqi""# };
        let hello = Hello::from_json(json).map_err(|error| format!("{error}{advice}"))?;
        Ok(Abilities {
            budgets: hello.budgets,
            boards: json["boards"].as_str().map(str::to_owned),
            max_targets: hello.max_targets,
            parses: json["parses"].as_bool(),
            hello,
        })
    }

    pub fn skip(&self, request: &Request, expect: &Answer) -> Option<Skip> {
        use dicechess_protocol::Skip::{Boards, Budgets, MaxTargets, Op, Parses};
        let (key, reason) = match self.hello.skip(request, expect)? {
            Op(op) => return Some(Skip::Op(op.name())),
            Budgets => ("budgets", "they have a budget, and the port says `budgets: false`"),
            Boards => ("boards", "their boards are odd, and the port says `boards: ordinary`"),
            MaxTargets => ("max_targets", "they have more en-passant targets than the port's `max_targets`"),
            Parses => (
                "parses",
                "their DFENs are invalid or not in written form, and the port says `parses: false`",
            ),
            _ => ("ordered", "their answers hang on order, and the port says `ordered: false`"),
        };
        Some(Skip::Limit { key, reason })
    }
}
