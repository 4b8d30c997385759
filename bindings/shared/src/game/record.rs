//! What the records of both games have in common.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::Playing;
use crate::error::{Error, Result, invalid};

const FORMAT: u32 = 2;
/// What a match adds. A game has no players and no referee, so these are left behind.
const OF_A_MATCH: [&str; 5] = ["id", "players", "referee", "winner", "reason"];

#[derive(Serialize)]
struct Record<Own> {
    format: u32,
    game: &'static str,
    seed: u64,
    #[serde(flatten)]
    own: Own,
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<String>,
}

pub fn write(name: &'static str, game: &dyn Playing, own: impl Serialize) -> String {
    let result = game.result().map(|_| game.outcome());
    oracle_wire::to_text(&Record { format: FORMAT, game: name, seed: game.seed(), own, result })
}

pub fn lacking(key: &str) -> Error {
    invalid(format!("the record has no `{key}`; if it is meant as options, those come after the start"))
}

/// The keys that have not been read yet.
pub struct Keys(Map<String, Value>);

impl Keys {
    pub fn of(name: &str, json: &str) -> Result<Keys> {
        let mut keys =
            Keys(serde_json::from_str(json).map_err(|error| invalid(format!("the record: {error}")))?);
        if let Some(format) = keys.take::<u32>("format")?.filter(|format| *format > FORMAT) {
            return Err(invalid(format!("format {format} is newer than this package reads")));
        }
        match keys.take::<String>("game")? {
            Some(game) if game != name => Err(invalid(format!("the record is of {game:?}, not of {name:?}"))),
            _ => Ok(keys),
        }
    }

    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        serde_json::from_value(self.0.remove(key).unwrap_or_default())
            .map_err(|error| invalid(format!("the record's `{key}`: {error}")))
    }

    /// `seed` if it is given, or else the record's, or else `any`.
    pub fn seed(&mut self, seed: Option<u64>, any: u64) -> Result<u64> {
        Ok(seed.or(self.take("seed")?).unwrap_or(any))
    }

    /// Refuses any key that is left, and returns the result that the record claims.
    pub fn finish(mut self) -> Result<Claim> {
        let result = self.take("result")?;
        match self.0.keys().find(|key| !OF_A_MATCH.contains(&key.as_str())) {
            Some(key) => Err(invalid(format!("the record has the unknown key {key:?}"))),
            None => Ok(Claim(result)),
        }
    }
}

pub struct Claim(Option<String>);

impl Claim {
    pub fn check(self, game: &dyn Playing) -> Result<()> {
        match self.0.filter(|result| *result != game.outcome()) {
            Some(result) => Err(invalid(format!(
                "the record's result is {result:?}, and its game's {:?}",
                game.outcome()
            ))),
            None => Ok(()),
        }
    }
}
