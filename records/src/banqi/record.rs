//! A game as a JSON object, as referees and `arena` write it.

use banqi_explain::reading;
use banqi_optimized::{Color, Position, Rules};
use serde_json::{Map, Value};

use super::Settings;
use super::game::{Outcome, Record, Step, Termination};
use crate::audit::{Audit, Stop};
use crate::fields::{Fields, count, keyword, text};
use crate::keys::Key;

const NEWEST_FORMAT: u64 = 2;

const TERMINATIONS: [(Termination, &str); 8] = [
    (Termination::Decided, "decided"),
    (Termination::Clock, "clock"),
    (Termination::PlyLimit, "ply_limit"),
    (Termination::Repetition, "repetition"),
    (Termination::Draw, "draw"),
    (Termination::Timeout, "timeout"),
    (Termination::Resign, "resign resigned resignation"),
    (Termination::Forfeit, "forfeit"),
];

pub fn outcome(value: &Value) -> Result<Outcome, String> {
    let (red, black) = (Outcome::Won(Color::Red), Outcome::Won(Color::Black));
    keyword(
        value,
        &[(red, "red r"), (black, "black b"), (Outcome::Draw, "draw"), (Outcome::Ongoing, "ongoing")],
    )
}

pub fn audit(value: &Value, heading: &Map<String, Value>, settings: &Settings) -> Audit {
    let mut audit = Audit::default();
    let read = Fields::of(value, "a game", &settings.ignored_keys).and_then(|mut fields| {
        fields.inherit(heading);
        read(fields, &mut audit)
    });
    match read {
        Ok((record, rules)) => record.judge(settings.rules.or(rules).unwrap_or_default(), audit),
        Err(stop) => audit.stopped(stop),
    }
}

fn read(mut fields: Fields, audit: &mut Audit) -> Result<(Record, Option<Rules>), Stop> {
    audit.id = fields.take_id();
    if let Some(format) =
        fields.take_if(Key::Format, |format| count(format).ok()).filter(|format| *format > NEWEST_FORMAT)
    {
        return Err(Stop::unreadable(format!(
            "format {format} is newer than this program reads; upgrade dicechess-oracle"
        )));
    }
    fields.take_if(Key::Game, |game| keyword(game, &[((), "banqi")]).ok());
    if fields.peek(Key::Turns).is_some_and(|turns| turns[0].is_object()) {
        return Err(Stop::unreadable("this has the turns of a Dice Chess game; leave out --game banqi"));
    }
    let rules = fields.take(Key::Variant, |rules| {
        reading::rules(&rules.as_str().map_or_else(|| rules.to_string(), str::to_owned)).map(Rules::from)
    })?;
    let position = |value: &Value| reading::position(&text(value)?, None).map_err(|cause| cause.0);
    // A request of the protocol calls its start `bfen`.
    let start = match fields.take(Key::Start, position)? {
        None => fields.take(Key::Position, position)?,
        start => start,
    };
    let mut record = Record::new(start.unwrap_or_else(Position::start));
    let size = record.start.size();
    let actions = fields
        .take(Key::Moves, |actions| reading::actions(&text(actions)?, size).map_err(|cause| cause.0))?;
    record.last = fields.take(Key::End, position)?;
    record.termination = fields.take(Key::Termination, |value| keyword(value, &TERMINATIONS))?;
    let seat = |winner: &Value| {
        count(winner).ok().filter(|seat| *seat < 2).map(|seat| Outcome::WonBySeat(seat as usize))
    };
    let winner = fields.take_if(Key::Winner, |winner| outcome(winner).ok().or(seat(winner)));
    record.outcomes = fields.take(Key::Result, outcome)?.into_iter().chain(winner).collect();
    fields.finish(&mut audit.unjudged)?;

    let actions = actions.ok_or_else(|| Stop::unreadable("a game is an object with `actions`"))?;
    if let Some(blind) = actions.last().filter(|last| last.recorded().is_none()) {
        return Err(Stop::unreadable(format!("the flip {blind} must say what it revealed")));
    }
    record.steps =
        actions.into_iter().map(|action| Step { action, line: None, asked: None, answered: None }).collect();
    Ok((record, rules))
}
