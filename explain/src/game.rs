//! Auditing one recorded game: `{initial_fen, turns: [{dice, moves, fen_after}]}`.

use dicechess_optimized::{Dice, Move, Position};
use serde::Serialize;
use serde_json::Value;

use crate::difference::dfen_difference;
use crate::legality::{Legality, ruling};
use crate::reading::{self, Misread, Written};
use oracle_wire::words::shortened;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Ok,
    /// The last turn is the start of a legal one, as after a timeout or a resignation. It is not a fault.
    Unfinished,
    IllegalTurn,
    WrongPosition,
    /// The record could not be read, so the game was not judged.
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Audit {
    pub status: Status,
    /// The turn concerned, from 1.
    pub turn: Option<usize>,
    /// The position and dice before that turn; for a game that is right, the final position.
    pub dfen: Option<String>,
    pub reason: Option<String>,
}

impl Audit {
    pub fn unreadable(reason: String) -> Audit {
        Audit { status: Status::Unreadable, turn: None, dfen: None, reason: Some(reason) }
    }
}

/// What ends an audit.
struct Stop(Status, String);

impl From<Misread> for Stop {
    fn from(misread: Misread) -> Stop {
        Stop(Status::Unreadable, misread.0)
    }
}

pub fn audit(game: &Value) -> Audit {
    let (mut position, turns) = match opening(game) {
        Ok(opening) => opening,
        Err(misread) => return Audit::unreadable(misread.0),
    };
    let mut is_won = false;
    for (record, number) in turns.iter().zip(1..) {
        let played = if is_won {
            Err(Stop(Status::IllegalTurn, "the game was already over: the king had been captured".to_owned()))
        } else {
            play(&mut position, record, number == turns.len())
        };
        match played {
            Ok(captures_king) => is_won = captures_king,
            Err(Stop(status, reason)) => {
                return Audit {
                    status,
                    turn: Some(number),
                    dfen: Some(position.to_string()),
                    reason: Some(reason),
                };
            }
        }
    }
    Audit { status: Status::Ok, turn: None, dfen: Some(position.to_string()), reason: None }
}

fn opening(game: &Value) -> Result<(Position, &[Value]), Misread> {
    let turns = key(game, "turns")?.and_then(Value::as_array);
    let turns = turns.ok_or_else(|| Misread("a game is an object with an array `turns`".to_owned()))?;
    let initial = key(game, "initial_fen")?.map(|fen| stored("initial_fen", fen)).transpose()?;
    Ok((initial.map_or(Position::START, |written| written.position), turns))
}

/// Moves `position` on and says whether the turn captured the king, or leaves it with the turn's dice.
fn play(position: &mut Position, record: &Value, is_last: bool) -> Result<bool, Stop> {
    if let Some(dice) = key(record, "dice")? {
        let dice: Dice =
            reading::dice(&flattened("dice", dice)?).map_err(|cause| Misread(format!("`dice`: {cause}")))?;
        if !position.dice().is_empty() && position.dice() != dice {
            return Err(Misread(format!(
                "`initial_fen` has the dice {}, and the first turn {dice}",
                position.dice()
            ))
            .into());
        }
        *position = position.with_dice(dice);
    }
    // With no dice every turn would be a legal pass, and the audit could not fail.
    if position.dice().is_empty() {
        return Err(Misread("the turn has no `dice`".to_owned()).into());
    }
    let moves = key(record, "moves")?
        .ok_or_else(|| Misread("the turn has no `moves`; a pass is an empty list".to_owned()))?;
    let moves: Vec<Move> =
        reading::moves(&flattened("moves", moves)?).map_err(|cause| Misread(format!("`moves`: {cause}")))?;

    let ruled = ruling(position, &moves);
    let after = match (ruled.verdict, ruled.reason) {
        (Legality::Unfinished, _) if is_last => {
            let played = if moves.is_empty() { "no move".to_owned() } else { format!("only {}", ruled.path) };
            return Err(Stop(Status::Unfinished, format!("the record ends with {played} played")));
        }
        (_, Some(reason)) => return Err(Stop(Status::IllegalTurn, reason)),
        _ => ruled.dfen.expect("a legal turn has a position"),
    };
    if let Some(fen) = key(record, "fen_after")? {
        compare_stored(&after, fen)?;
    }
    *position = after.parse().expect("the engine reads what it writes");
    Ok(ruled.king_capture)
}

/// Counters that were not stored are not compared.
fn compare_stored(right: &str, fen: &Value) -> Result<(), Stop> {
    let wrong = |cause: String| Stop(Status::WrongPosition, format!("{cause}; after the turn it is {right}"));
    let text = flattened("fen_after", fen)?;
    let Written { position, counters } = reading::position(&text, None)
        .map_err(|cause| wrong(format!("the stored position is invalid: {cause}")))?;
    let written = position.to_string();
    let mut fields: Vec<&str> = written.split(' ').collect();
    fields.splice(4 + counters..6, right.split(' ').skip(4 + counters));
    match dfen_difference(Some(right), &fields.join(" ").into()) {
        Some(found) => Err(wrong(format!("in the stored position {}", found.details.join(", and ")))),
        None => Ok(()),
    }
}

fn stored(name: &str, fen: &Value) -> Result<Written, Misread> {
    reading::position(&flattened(name, fen)?, None).map_err(|cause| Misread(format!("`{name}`: {cause}")))
}

/// The value under a key in any style, such as `fen_after` or `fenAfter`. `null` is as good as absent.
fn key<'a>(record: &'a Value, name: &str) -> Result<Option<&'a Value>, Misread> {
    let letters =
        |key: &str| key.chars().filter(char::is_ascii_alphanumeric).collect::<String>().to_ascii_lowercase();
    let object = record.as_object().ok_or_else(|| {
        Misread(format!("expected an object with `{name}`, not {}", shortened(&record.to_string(), 40)))
    })?;
    let mut found = object.iter().filter(|(key, value)| letters(key) == letters(name) && !value.is_null());
    match (found.next(), found.next()) {
        (Some((first, one)), Some((second, other))) if one != other => {
            Err(Misread(format!("`{first}` and `{second}` are both given, and differ")))
        }
        (first, _) => Ok(first.map(|(_, value)| value)),
    }
}

/// A string, a whole number, or a list of those, as text.
fn flattened(name: &str, value: &Value) -> Result<String, Misread> {
    let scalar = |item: &Value| match item {
        Value::String(text) => Some(text.clone()),
        _ => item
            .as_f64()
            .filter(|number| number.fract() == 0.0 && *number >= 0.0)
            .map(|number| number.to_string()),
    };
    let items: Option<Vec<String>> =
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(scalar).collect();
    items
        .map(|items| items.join(" "))
        .ok_or_else(|| Misread(format!("`{name}` cannot be {}", shortened(&value.to_string(), 40))))
}
