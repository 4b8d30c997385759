//! Reading requests strictly. A derived reader would take `null` for an absent key, and not name a key at fault.

use std::ops::RangeInclusive;

use oracle_wire::MAX_INTEGER;
use oracle_wire::line::{self, Either};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use crate::answer::{Answer, ErrorCode, Refusal};
use crate::game::{Game, Options, Rules};
use crate::request::{Op, Request};

/// The reply to one line of input, without a line feed; `None` for a blank line.
///
/// A well-formed request goes to `answer`, which must give something that serialises as a JSON object. Any
/// other line gets a refusal. The request's `id` is echoed.
pub fn answer_line<A: Serialize>(line: &[u8], answer: impl FnOnce(&Request) -> A) -> Option<String> {
    line::reply_to(line, |json| match Request::from_json(json) {
        Ok(request) => Either::Answer(answer(&request)),
        Err(refusal) => Either::Refusal(Answer::from(refusal)),
    })
}

impl Request {
    /// Reads a request, ignoring unknown keys.
    ///
    /// # Errors
    ///
    /// `unsupported` for an unknown op, and `invalid_request` for a key that is missing, of the wrong type or out
    /// of range.
    pub fn from_json(json: &Value) -> Result<Request, Refusal> {
        let keys = Keys(json.as_object().ok_or_else(|| invalid("a request is a JSON object"))?);
        let name = keys.text("op")?;
        let op = Op::ALL.iter().find(|op| op.name() == name);
        let depth = |least| keys.integer("depth", least..=MAX_INTEGER);
        let evaluation = || keys.word("evaluation", r#""static" or "dynamic""#);
        Ok(match op.ok_or_else(|| Refusal::new(ErrorCode::Unsupported, format!("unknown op {name:?}")))? {
            Op::Hello => Request::Hello,
            Op::Parse => Request::parse(keys.text("bfen")?),
            Op::Actions => Request::actions(keys.game()?),
            Op::Play => Request::play(keys.game()?),
            Op::Outcome => Request::outcome(keys.game()?),
            Op::Perft => Request::perft(keys.text("bfen")?, depth(1)?),
            Op::Value => Request::value(keys.game()?, depth(0)?, evaluation()?),
            Op::Scores => Request::scores(keys.game()?, depth(1)?, evaluation()?),
            Op::TestPosition => {
                let seed = keys.integer("seed", 0..=MAX_INTEGER)?;
                Request::test_position(keys.text("bfen")?, seed, keys.integer("revealed", 0..=32)?)
            }
            Op::PackState => Request::pack_state(keys.text("bfen")?, keys.optional("pieces", Keys::pieces)?),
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
        let keys = Map::from_iter([("rules".to_owned(), Value::deserialize(deserializer)?)]);
        Keys(&keys).rules("rules").map_err(serde::de::Error::custom)
    }
}

fn invalid(message: impl ToString) -> Refusal {
    Refusal::new(ErrorCode::InvalidRequest, message)
}

struct Keys<'a>(&'a Map<String, Value>);

impl Keys<'_> {
    /// `what` describes the values that `read` accepts.
    fn read<T>(&self, key: &str, what: &str, read: impl Fn(&Value) -> Option<T>) -> Result<T, Refusal> {
        let value = self.0.get(key).ok_or_else(|| invalid(format!("the key `{key}` is missing")))?;
        read(value).ok_or_else(|| invalid(format!("`{key}` must be {what}")))
    }

    fn optional<T>(
        &self,
        key: &str,
        read: impl Fn(&Self, &str) -> Result<T, Refusal>,
    ) -> Result<Option<T>, Refusal> {
        self.0.contains_key(key).then(|| read(self, key)).transpose()
    }

    fn text(&self, key: &str) -> Result<String, Refusal> {
        self.read(key, "a string", |value| value.as_str().map(str::to_owned))
    }

    fn word<T: DeserializeOwned>(&self, key: &str, words: &str) -> Result<T, Refusal> {
        self.read(key, words, |value| T::deserialize(value).ok().filter(|_| value.is_string()))
    }

    fn flag(&self, key: &str) -> Result<bool, Refusal> {
        self.read(key, "true or false", Value::as_bool)
    }

    fn integer(&self, key: &str, range: RangeInclusive<u64>) -> Result<u64, Refusal> {
        let what = format!("an integer from {} to {}", range.start(), range.end());
        self.read(key, &what, |value| value.as_u64().filter(|number| range.contains(number)))
    }

    fn pieces(&self, key: &str) -> Result<[u8; 7], Refusal> {
        let fits =
            |counts: &[u8; 7]| (1..=16).contains(&counts.iter().map(|count| u32::from(*count)).sum::<u32>());
        let read = |value: &Value| Deserialize::deserialize(value).ok().filter(fits);
        self.read(key, "seven counts that add up to a number from 1 to 16", read)
    }

    fn game(&self) -> Result<Game, Refusal> {
        let (played, rules) = (self.optional("played", Keys::text)?, self.optional("rules", Keys::rules)?);
        Ok(Game { bfen: self.text("bfen")?, played, rules })
    }

    fn rules(&self, key: &str) -> Result<Rules, Refusal> {
        let Some(Value::Object(options)) = self.0.get(key) else {
            let what = r#""standard", "olympiad", "ntu", "openspiel" or an object with all six options"#;
            return self.word(key, what).map(Rules::Preset);
        };
        let options = Keys(options);
        Ok(Rules::Options(Options {
            draw_plies: options.integer("draw_plies", 0..=9999)? as u16,
            max_plies: options.integer("max_plies", 0..=9999)? as u16,
            flip_resets_clock: options.flag("flip_resets_clock")?,
            elimination: options.flag("elimination")?,
            clock_first: options.flag("clock_first")?,
            repetition: options.word("repetition", r#""none", "position" or "cycle""#)?,
        }))
    }
}
