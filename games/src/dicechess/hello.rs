//! What a port's `hello` rules out.

use dicechess_protocol::{Answer, Hello, Request};
use oracle_harness::Skip;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Abilities {
    budgets: bool,
    #[serde(skip)]
    hello: Hello,
}

impl Abilities {
    pub fn from_json(json: &Value) -> Result<Abilities, String> {
        let hello = Hello::from_json(json).map_err(|error| error.to_string())?;
        Ok(Abilities { budgets: hello.budgets, hello })
    }

    pub fn skip(&self, request: &Request, expect: &Answer) -> Option<Skip> {
        use dicechess_protocol::Skip::{Budgets, Op};
        let (key, reason) = match self.hello.skip(request, expect)? {
            Op(op) => return Some(Skip::Op(op.name())),
            Budgets => ("budgets", "they have a budget, and the port says `budgets: false`"),
            _ => ("ordered", "their answers hang on order, and the port says `ordered: false`"),
        };
        Some(Skip::Limit { key, reason })
    }
}
