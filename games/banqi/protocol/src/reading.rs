//! Reading requests strictly.

use oracle_wire::MAX_INTEGER;
use oracle_wire::keys::{Invalid, Keys};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Value, json};

use crate::answer::{Answer, ErrorCode, Refusal};
use crate::game::{Game, Options, Rules};
use crate::request::{Op, Request};

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// A well-formed request goes to `answer`, which must give something that serialises as a JSON object. Any
/// other line gets a refusal. The request's `id` is echoed.
pub fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
    oracle_wire::line::reply_to(
        line,
        |json| Request::from_json(json).map_err(|refusal| Answer::from(refusal).to_json()),
        answer,
    )
}

impl From<Invalid> for Refusal {
    fn from(Invalid(message): Invalid) -> Refusal {
        Refusal::new(ErrorCode::InvalidRequest, message)
    }
}

impl Request {
    /// Reads a request, ignoring unknown keys.
    ///
    /// # Errors
    ///
    /// `unsupported` for an unknown op, and `invalid_request` for a key that is missing, of the wrong type or out
    /// of range.
    pub fn from_json(json: &Value) -> Result<Request, Refusal> {
        let keys = Keys::of(json)?;
        let name = keys.text("op")?;
        let op = Op::ALL.iter().find(|op| op.name() == name);
        let depth = |least| keys.integer("depth", least..=MAX_INTEGER);
        let evaluation = || keys.word("evaluation", r#""static" or "dynamic""#);
        Ok(match op.ok_or_else(|| Refusal::new(ErrorCode::Unsupported, format!("unknown op {name:?}")))? {
            Op::Hello => Request::Hello,
            Op::Parse => Request::parse(keys.text("bfen")?),
            Op::Actions => Request::actions(game(&keys)?),
            Op::Play => Request::play(game(&keys)?),
            Op::Outcome => Request::outcome(game(&keys)?),
            Op::Perft => Request::perft(keys.text("bfen")?, depth(1)?),
            Op::Value => Request::value(game(&keys)?, depth(0)?, evaluation()?),
            Op::Scores => Request::scores(game(&keys)?, depth(1)?, evaluation()?),
            Op::TestPosition => {
                let seed = keys.integer("seed", 0..=MAX_INTEGER)?;
                Request::test_position(keys.text("bfen")?, seed, keys.integer("revealed", 0..=32)?)
            }
            Op::PackState => Request::pack_state(keys.text("bfen")?, keys.optional("pieces", pieces)?),
        })
    }
}

impl<'de> Deserialize<'de> for Request {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Request, D::Error> {
        Request::from_json(&Value::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
        let json = json!({ "rules": Value::deserialize(deserializer)? });
        let read = Keys::of(&json).and_then(|keys| rules(&keys, "rules"));
        read.map_err(|Invalid(message)| serde::de::Error::custom(message))
    }
}

fn pieces(keys: &Keys, key: &str) -> Result<[u8; 7], Invalid> {
    let fits =
        |counts: &[u8; 7]| (1..=16).contains(&counts.iter().map(|count| u32::from(*count)).sum::<u32>());
    let read = |value: &Value| Deserialize::deserialize(value).ok().filter(fits);
    keys.read(key, "seven counts that add up to a number from 1 to 16", read)
}

fn game(keys: &Keys) -> Result<Game, Invalid> {
    let (played, rules) = (keys.optional("played", Keys::text)?, keys.optional("rules", rules)?);
    Ok(Game { bfen: keys.text("bfen")?, played, rules })
}

fn rules(keys: &Keys, key: &str) -> Result<Rules, Invalid> {
    let what = r#""standard", "olympiad", "ntu", "openspiel" or an object with all six options"#;
    let Ok(options) = Keys::of(keys.read(key, what, Some)?) else {
        return keys.word(key, what).map(Rules::Preset);
    };
    Ok(Rules::Options(Options {
        draw_plies: options.integer("draw_plies", 0..=9999)? as u16,
        max_plies: options.integer("max_plies", 0..=9999)? as u16,
        flip_resets_clock: options.flag("flip_resets_clock")?,
        elimination: options.flag("elimination")?,
        clock_first: options.flag("clock_first")?,
        repetition: options.word("repetition", r#""none", "position" or "cycle""#)?,
    }))
}
