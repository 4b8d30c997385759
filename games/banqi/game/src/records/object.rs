//! A game as a JSON object, as referees, `arena` and the bindings write it.

use banqi_optimized::{Position, Rules, Size};
use banqi_words::reading;

use super::facts::{Claim, OUTCOMES, Outcome, Record, Termination};
use oracle_records::audit::{Audit, Stop};
use oracle_records::fields::{Fields, count, keyword, text};
use oracle_records::input::Json;
use oracle_records::keys::Key;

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

/// Fills in the audit's id and the keys that are not read.
pub fn read(mut fields: Fields, audit: &mut Audit) -> Result<Record, Stop> {
    let id_key = if fields.peek(Key::Id).is_some() { Key::Id } else { Key::GameId };
    audit.id = fields.id(id_key)?.map(|(_, shown)| shown);
    fields.check_format()?;
    fields.such(Key::Game, |game| keyword(game, &[((), "banqi")]).ok());
    if fields.peek(Key::Turns).is_some_and(|turns| turns.items().iter().any(|turn| turn.entries().is_some()))
    {
        return Err(Stop::unreadable("this has the turns of a Dice Chess game; leave out --game banqi"));
    }
    let rules = fields.one(Key::Variant, |rules| reading::rules(&rules.to_text()).map(Rules::from))?;
    let position = |value: &Json| reading::position(&text(value)?, None).map_err(|cause| cause.0);
    // A request of the protocol has `bfen` and `played`.
    let [start, actions] = [(Key::Start, Key::Position), (Key::Moves, Key::Played)]
        .map(|(usual, other)| if fields.peek(usual).is_some() { usual } else { other });
    let starts = Vec::from_iter(fields.one(start, position)?);
    let actions = fields.one(actions, text)?;
    // Beside `actions`, a `played` may be a date or a count, or else the same game again.
    let size = starts.first().map_or(Size::STANDARD, Position::size);
    let read = |text: &str| reading::actions(text, size).ok();
    let again =
        fields.such(Key::Played, |played| read(&text(played).ok().filter(|_| played.number().is_none())?));
    if again.into_iter().any(|played| Some(played) != actions.as_deref().and_then(read)) {
        return Err(Stop::unreadable("`actions` and `played` are both given, and differ"));
    }
    let last = |value: &Json| {
        let counters = text(value)?.split_whitespace().count().checked_sub(3).map_or(2, |given| given.min(2));
        position(value).map(|position| Claim::Last(Box::new(position), counters))
    };
    let claims = [fields.all(Key::End, last)?, ending(&mut fields)?];
    fields.finish(&mut audit.unjudged)?;

    let mut record = Record { starts, rules: rules.unwrap_or_default(), ..Record::default() };
    let actions = actions.ok_or_else(|| Stop::unreadable("a game is an object with `actions`"))?;
    record.add_actions(None, &actions).map_err(Stop::unreadable)?;
    claims.into_iter().flatten().for_each(|claim| record.add(None, claim));
    Ok(record)
}

fn ending(fields: &mut Fields) -> Result<Vec<Claim>, Stop> {
    let has_no_winner = fields.has(Key::Winner) && fields.peek(Key::Winner).is_none();
    let mut claims =
        fields.all(Key::Termination, |value| keyword(value, &TERMINATIONS).map(Claim::Termination))?;
    let results = fields.all(Key::Result, |value| keyword(value, &OUTCOMES).map(Claim::Outcome))?;
    if has_no_winner && !claims.is_empty() && results.is_empty() {
        claims.push(Claim::Outcome(Outcome::NoWinner));
    }
    claims.extend(results);
    claims.extend(fields.such(Key::Winner, |winner| {
        let seat = count(winner).ok().filter(|seat| *seat < 2).map(|seat| Outcome::WonBySeat(seat as usize));
        let outcome = keyword(winner, &OUTCOMES).ok().or(seat);
        Some(outcome.map_or(Claim::Unknown("a winner that is no colour and no seat"), Claim::Outcome))
    }));
    Ok(claims)
}
