//! What a port's `hello` rules out.

use banqi_fixture_gen::MOST_POSITIONS;
use banqi_fixture_gen::question::Question;
use banqi_fixture_gen::tags::{is_from_start, is_on_standard_board};
use banqi_protocol::{Answer, Options, Preset, Request, Rules};
use oracle_harness::{Greeting, Skip};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::protocol::Banqi;
use super::reachable::is_past_the_end;

/// Each set of rules brings thousands of cases.
const MOST_RULES: usize = 16;

#[derive(Clone, Serialize, JsonSchema)]
pub struct Abilities {
    rules: KnownRules,
    boards: Boards,
}

#[derive(Clone, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum KnownRules {
    Any,
    #[serde(untagged)]
    Listed(Vec<Rules>),
}

#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum Boards {
    Any,
    Standard,
    Start,
}

impl Abilities {
    /// The sets of rules that the probes are asked under.
    pub(crate) fn rules(&self) -> Vec<Rules> {
        match &self.rules {
            KnownRules::Any => Preset::ALL.iter().map(|preset| Rules::Preset(*preset)).collect(),
            KnownRules::Listed(listed) => listed.clone(),
        }
    }

    pub(super) fn can_load(&self) -> bool {
        !matches!(self.boards, Boards::Start)
    }
}

fn known_rules(json: &Value) -> Result<KnownRules, String> {
    match json.as_array() {
        Some(listed) if listed.len() > MOST_RULES => {
            Err(format!(r#"`rules` has more than {MOST_RULES} items; say "any""#))
        }
        Some(listed) => {
            let read = |(nth, rules)| {
                Rules::deserialize(rules).map_err(|cause| format!("item {} of `rules`: {cause}", nth + 1))
            };
            listed.iter().enumerate().map(read).collect::<Result<_, _>>().map(KnownRules::Listed)
        }
        None if json == "any" => Ok(KnownRules::Any),
        None => {
            Err(r#"`rules` must be "any", or an array of presets and of objects with all six options"#
                .to_owned())
        }
    }
}

/// How unlike two sets of rules are. The kind of repetition and of clock matter most to what a case shows.
fn distance(one: Options, other: Options) -> u8 {
    let differences = [
        (3, one.repetition != other.repetition),
        (2, one.flip_resets_clock != other.flip_resets_clock),
        (2, one.elimination != other.elimination),
        (1, one.clock_first != other.clock_first),
        (1, (one.max_plies == 0) != (other.max_plies == 0)),
    ];
    differences.into_iter().filter(|(_, differs)| *differs).map(|(weight, _)| weight).sum()
}

/// The question under a port's own options, with each counter as near to its new limit as it was to the old.
fn moved(question: &Question, options: Options) -> Option<Question> {
    const NEAR: u16 = 12;
    let old = Options::from(question.rules.unwrap_or_default());
    let shifted = |counter: u16, old: u16, new: u16| match old.checked_sub(counter) {
        Some(short @ ..=NEAR) if old > 0 && new > 0 && counter > 0 => new.saturating_sub(short),
        _ => counter,
    };
    let mut moved = question.under(options);
    moved.setup.clock = shifted(moved.setup.clock, old.draw_plies, options.draw_plies);
    moved.setup.ply = shifted(moved.setup.ply, old.max_plies, options.max_plies);
    // A game that these rules end sooner is cut there.
    if question.game().is_some() && moved.game().is_none() {
        let plies = Vec::from_iter(0..moved.played.len())
            .partition_point(|plies| moved.after(*plies).game().is_some());
        moved = moved.after(plies.checked_sub(1)?);
    }
    (!is_past_the_end(&moved)).then_some(moved)
}

impl Greeting for Banqi {
    const NEVER_ADVISED: &[&str] = &["test_position", "pack_state"];

    type Abilities = Abilities;

    fn abilities(json: &Value) -> Result<Abilities, String> {
        let boards = r#"`boards` must be "any", "standard" or "start""#;
        Ok(Abilities {
            rules: known_rules(&json["rules"])?,
            boards: Deserialize::deserialize(&json["boards"]).map_err(|_| boards)?,
        })
    }

    fn all_abilities() -> Value {
        json!({ "rules": "any", "boards": "any" })
    }

    /// A set of options gets the cases of the preset that is most like it.
    fn recast(port: &Abilities, request: &Request) -> Vec<Request> {
        let mut requests = Vec::new();
        for rules in port.rules() {
            let (Rules::Options(options), Some(game)) = (rules, request.game()) else { continue };
            let nearest =
                Preset::ALL.iter().min_by_key(|preset| distance(options, Rules::from(**preset).into()));
            if nearest.is_some_and(|preset| game.rules.unwrap_or_default() == Rules::Preset(*preset)) {
                let moved = Question::of(request).and_then(|question| moved(&question, options)?.checked());
                requests.extend(moved.filter(|moved| {
                    moved.positions(MOST_POSITIONS).is_some()
                        && Self::skip(port, moved, &Answer::default()).is_none()
                }));
            }
        }
        requests
    }

    fn skip(port: &Abilities, request: &Request, _expect: &Answer) -> Option<Skip> {
        let is_known = |rules: Rules| match &port.rules {
            KnownRules::Any => true,
            KnownRules::Listed(listed) => listed.contains(&rules),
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
