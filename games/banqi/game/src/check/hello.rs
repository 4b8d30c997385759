//! What a port's `hello` rules out.

use banqi_fixture_gen::tags::{is_from_start, is_on_standard_board};
use banqi_protocol::{Answer, Preset, Request, Rules};
use oracle_harness::{Greeting, Skip};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::protocol::Banqi;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Abilities {
    rules: KnownRules,
    boards: Boards,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum KnownRules {
    Any,
    #[serde(untagged)]
    Presets(Vec<Preset>),
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Boards {
    Any,
    Standard,
    Start,
}

impl Greeting for Banqi {
    type Abilities = Abilities;

    fn abilities(json: &Value) -> Result<Abilities, String> {
        let rules = r#"`rules` must be "any" or an array of "standard", "olympiad", "ntu" and "openspiel""#;
        let boards = r#"`boards` must be "any", "standard" or "start""#;
        Ok(Abilities {
            rules: Deserialize::deserialize(&json["rules"]).map_err(|_| rules)?,
            boards: Deserialize::deserialize(&json["boards"]).map_err(|_| boards)?,
        })
    }

    fn no_abilities() -> Value {
        json!({ "rules": "any", "boards": "any" })
    }

    fn skip(port: &Abilities, request: &Request, _expect: &Answer) -> Option<Skip> {
        let is_known = |rules: Rules| match &port.rules {
            KnownRules::Any => true,
            KnownRules::Presets(presets) => presets.iter().any(|preset| rules == Rules::Preset(*preset)),
        };
        let (key, reason) = match port.boards {
            _ if *request == Request::Hello => return None,
            _ if request.game().is_some_and(|game| !is_known(game.rules.unwrap_or_default())) => {
                ("rules", "their rules are not among the port's `rules`")
            }
            Boards::Standard if !is_on_standard_board(request) => {
                ("boards", "they are not on the standard board, and the port says `boards: standard`")
            }
            Boards::Start if !is_from_start(request) => {
                ("boards", "they do not begin at the start, and the port says `boards: start`")
            }
            _ => return None,
        };
        Some(Skip::Limit { key, reason })
    }
}
