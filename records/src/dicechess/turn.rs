//! What a record says of one turn.

use std::collections::BTreeSet;

use dicechess_explain::reading;
use dicechess_optimized::{Color, Dice, Move};
use serde_json::Value;

use super::claims::color;
use crate::audit::Stop;
use crate::fields::{Fields, count, number, text};
use crate::keys::Key;

pub struct Turn<'a> {
    pub number: Option<u64>,
    pub side: Option<Color>,
    pub before: Option<String>,
    pub dice: Option<Dice>,
    pub offers: Option<Vec<Dice>>,
    pub selected: Option<u64>,
    pub tree: Option<&'a Value>,
    pub moves: Option<Vec<Move>>,
    pub after: Option<String>,
}

pub fn dice(value: &Value) -> Result<Dice, String> {
    // A spreadsheet may have made 154.0 of 154.
    let faces = count(value).map_or_else(|_| text(value), |faces| Ok(faces.to_string()))?;
    reading::dice(&faces).map_err(|cause| cause.0)
}

impl<'a> Turn<'a> {
    pub fn take(
        fields: &mut Fields<'a>,
        ignored: &'a [String],
        unjudged: &mut BTreeSet<String>,
    ) -> Result<Turn<'a>, Stop> {
        let offers =
            |value: &Value| value.as_array().ok_or("it is a list of rolls")?.iter().map(dice).collect();
        // `turn` is a number to some, and a colour to others.
        let side = fields.take_if(Key::Number, |value| color(value).ok());
        let mut before = None;
        for key in [Key::Before, Key::Position, Key::Start] {
            if before.is_none() {
                before = fields.take(key, text)?;
            }
        }
        Ok(Turn {
            number: fields.take(Key::Number, count)?,
            side: fields.take(Key::ActiveSeat, color)?.or(fields.take(Key::Side, color)?).or(side),
            before,
            dice: fields.take(Key::Dice, dice)?,
            offers: fields.take::<_, String>(Key::Offers, offers)?,
            selected: fields.take(Key::Selected, count)?,
            tree: fields.take_if(Key::Tree, |tree| {
                Some(tree).filter(|tree| !tree.is_null() && number(tree).is_none())
            }),
            moves: moves(fields, ignored, unjudged)?,
            after: fields.take(Key::After, text)?,
        })
    }
}

/// As text, or a list of texts or of `{"uci": ...}`. A list that is `null` is a pass.
pub fn moves<'a>(
    fields: &mut Fields<'a>,
    ignored: &'a [String],
    unjudged: &mut BTreeSet<String>,
) -> Result<Option<Vec<Move>>, Stop> {
    let Some(key) = [Key::Moves, Key::Uci].into_iter().find(|key| fields.has(*key)) else { return Ok(None) };
    for one in fields.peek(key).and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_object) {
        let mut one = Fields::new(one, ignored);
        one.take(Key::Uci, text)?;
        one.finish(unjudged)?;
    }
    let read = |value: &Value| {
        let uci = |one: &Value| match one.as_object() {
            Some(keys) => text(Fields::new(keys, &[]).peek(Key::Uci).ok_or("a move has no `uci`")?),
            None => text(one),
        };
        // An empty list from PostgreSQL is `{}`.
        let list = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let list = if value.as_object().is_some_and(|keys| keys.is_empty()) { &[] } else { list };
        let words = list.iter().map(uci).collect::<Result<Vec<_>, _>>()?;
        reading::moves(&words.join(" ")).map_err(|cause| cause.0)
    };
    Ok(Some(fields.take(key, read)?.unwrap_or_default()))
}
