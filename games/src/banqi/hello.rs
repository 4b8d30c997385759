//! What a port's `hello` rules out.

use banqi_protocol::{Preset, Request, Rules};
use dicechess_fixture_gen::banqi::tags::{is_from_start, is_on_standard_board};
use oracle_harness::Skip;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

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

impl Abilities {
    pub fn from_json(json: &Value) -> Result<Abilities, String> {
        match &json["game"] {
            Value::Null => return Err(
                r#"it has no `game`, which makes it a Dice Chess port; a Banqi port says "game": "banqi""#
                    .into(),
            ),
            game if game != "banqi" => {
                return Err(format!(r#"`game` is {game}, and this run is for "banqi""#));
            }
            _ => {}
        }
        let rules = r#"`rules` must be "any" or an array of "standard", "olympiad", "ntu" and "openspiel""#;
        let boards = r#"`boards` must be "any", "standard" or "start""#;
        Ok(Abilities {
            rules: Deserialize::deserialize(&json["rules"]).map_err(|_| rules)?,
            boards: Deserialize::deserialize(&json["boards"]).map_err(|_| boards)?,
        })
    }

    pub fn skip(&self, request: &Request) -> Option<Skip> {
        let is_known = |rules: Rules| match &self.rules {
            KnownRules::Any => true,
            KnownRules::Presets(presets) => presets.iter().any(|preset| rules == Rules::Preset(*preset)),
        };
        let (key, reason) = match self.boards {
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
