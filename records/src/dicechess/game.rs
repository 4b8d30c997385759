//! A record that holds a whole game, a snapshot of one, or a tree of legal turns.

use dicechess_explain::reading;
use serde_json::Value;

use super::Settings;
use super::claims::{Ending, Variant, color};
use super::referee::Referee;
use super::turn::Turn;
use crate::audit::{Audit, Stop};
use crate::fields::{Fields, text};
use crate::keys::Key;

pub fn audit<'a>(mut fields: Fields<'a>, settings: &'a Settings) -> Audit {
    let mut referee = Referee::new(settings, fields.take_id());
    let went = if fields.has(Key::Tree) && !fields.has(Key::Turns) {
        tree(fields, &mut referee, settings)
    } else {
        follow(fields, &mut referee, settings).and_then(|ending| referee.end(ending, true))
    };
    referee.close(went)
}

fn tree<'a>(mut fields: Fields<'a>, referee: &mut Referee, settings: &'a Settings) -> Result<(), Stop> {
    referee.variant = Variant::take(&mut fields)?;
    let turn = Turn::take(&mut fields, &settings.ignored_keys, &mut referee.audit.unjudged)?;
    fields.finish(&mut referee.audit.unjudged)?;
    if turn.tree.is_none() || turn.before.is_none() {
        return Err(Stop::unreadable(
            "it has no turns, and no position with a tree of legal turns; `show` reads a webhook",
        ));
    }
    referee.begin(&turn, true)?;
    referee.audit.turn = None;
    referee.check_claims(&turn)
}

/// Follows the record's turns, and returns what it says of the ending.
pub fn follow<'a>(
    mut fields: Fields<'a>,
    referee: &mut Referee,
    settings: &'a Settings,
) -> Result<Ending, Stop> {
    referee.variant = Variant::take(&mut fields)?;
    let is_snapshot = fields.has(Key::State);
    let turns = fields.take_if(Key::Turns, Value::as_array).map(Vec::as_slice);
    let start =
        fields.take(Key::Start, |start| reading::position(&text(start)?, None).map_err(|cause| cause.0))?;
    let mut last = fields.take(Key::End, text)?;
    for key in [Key::After].into_iter().chain(is_snapshot.then_some(Key::Position)) {
        if last.is_none() {
            last = fields.take(key, text)?;
        }
    }
    let (side, tree) = (
        fields.take(Key::ActiveSeat, color)?,
        fields.take_if(Key::Tree, |tree| tree.is_object().then_some(tree)),
    );
    let ending = Ending::take(&mut fields)?;
    fields.finish(&mut referee.audit.unjudged)?;
    let turns = turns.or(is_snapshot.then_some(&[]));
    let turns = turns.ok_or_else(|| Stop::unreadable("a game is an object with an array `turns`"))?;

    match (start, &last) {
        (Some(start), _) => referee.start_from(start.position),
        (None, Some(now)) if is_snapshot && turns.is_empty() => referee.resume_at(now)?,
        _ => {}
    }
    for turn in turns {
        referee.expect_turn()?;
        let mut fields = Fields::of(turn, "a turn", &settings.ignored_keys)?;
        let turn = Turn::take(&mut fields, &settings.ignored_keys, &mut referee.audit.unjudged)?;
        fields.finish(&mut referee.audit.unjudged)?;
        referee.take(&turn, false)?;
    }
    if !referee.is_cut_short() {
        referee.audit.turn = None;
        if let Some(last) = last.filter(|_| start.is_some() || !is_snapshot || !turns.is_empty()) {
            referee.check_last_position(&last)?;
        }
        side.map_or(Ok(()), |side| referee.check_side(side))?;
        tree.map_or(Ok(()), |tree| referee.check_tree(tree))?;
    }
    Ok(ending)
}
