//! What a bot is sent, and what it replies.

use std::collections::BTreeSet;

use dicechess_optimized::{Dice, Move, Position};
use dicechess_words::reading::{self, Misread};

use super::facts::name;
use super::values::{color, dice, rules};
use oracle_records::audit::Stop;
use oracle_records::fields::{Fields, text};
use oracle_records::input::Json;
use oracle_records::keys::Key;

fn read<T>(json: &str, what: &str, read: impl Fn(Fields) -> Result<T, Stop>) -> Result<T, Misread> {
    let value = Json::parse(json).map_err(|error| Misread(format!("{what} is not JSON: {error}")))?;
    Fields::of(&value, what, &[]).and_then(read).map_err(|stop| Misread(stop.1))
}

/// The position of a webhook, a state or a snapshot. `dice_beside` are dice given apart from it.
pub fn position(json: &str, dice_beside: Option<Dice>) -> Result<Position, Misread> {
    read(json, "the webhook", |mut fields| {
        rules(&mut fields)?;
        let dfen =
            fields.one(Key::Position, text)?.ok_or_else(|| Stop::unreadable("the webhook has no `dfen`"))?;
        let mut position =
            reading::position(&dfen, fields.one(Key::Dice, dice)?).map_err(Stop::unreadable)?.position;
        if dice_beside.is_some() {
            position =
                reading::position(&position.to_string(), dice_beside).map_err(Stop::unreadable)?.position;
        }
        match fields.one(Key::ActiveSeat, color)? {
            Some(seat) if seat != position.side_to_move() => Err(Stop::unreadable(format!(
                "the active seat is {}, who is not to move in its `dfen`",
                name(seat)
            ))),
            _ => Ok(position),
        }
    })
}

/// The moves of `{"moves": [...]}`.
pub fn reply(json: &str) -> Result<Vec<Move>, Misread> {
    read(json, "the reply", |mut fields| {
        super::read::moves(&mut fields, &mut BTreeSet::new())?
            .ok_or_else(|| Stop::unreadable("the reply has no `moves`"))
    })
}
