//! From the keys of a game, a snapshot, an event, a row or a tree to its claims.

use std::collections::BTreeSet;

use dicechess_optimized::Move;
use dicechess_words::reading;

use super::Format;
use super::facts::{Claim, Kind, Record};
use super::tree;
use super::values::{color, dice, ending, rules, stored};
use oracle_records::audit::Stop;
use oracle_records::fields::{Fields, count, meaning, text};
use oracle_records::input::Json;
use oracle_records::keys::{Key, letters};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Game,
    Tree,
    Row,
    Snapshot,
    DiceRolled,
    TurnPlayed,
    GameEnded,
    /// Such as an offer of a draw.
    OtherEvent,
}

#[derive(Clone)]
pub struct Id {
    pub text: String,
    pub shown: serde_json::Value,
    /// Whether its key says that it is the game's. A plain `id` may be that of the row or the event.
    pub is_of_a_game: bool,
}

pub struct Reader {
    claims: Vec<Claim>,
    pub id: Option<Id>,
    pub unjudged: BTreeSet<String>,
}

/// What cannot be read ends the record's claims with [`Claim::Damaged`].
pub fn record(mut fields: Fields, line: Option<u64>, format: Option<Format>) -> (Record, Reader) {
    let layout = layout(&mut fields, format);
    let kind = match layout {
        Layout::Game | Layout::Tree => Kind::Whole,
        Layout::Row => Kind::Row,
        Layout::Snapshot => Kind::Snapshot,
        _ => Kind::Event,
    };
    let is_event = matches!(kind, Kind::Snapshot | Kind::Event);
    // One of two such keys may be the schema's, which is the same in every event.
    let versions =
        if is_event { fields.such(Key::Version, |version| count(version).ok()) } else { Vec::new() };
    let mut reader = Reader { claims: Vec::new(), id: None, unjudged: BTreeSet::new() };
    if let Err(stop) = reader.read(fields, layout) {
        reader.claims.push(Claim::Damaged(stop.1.into()));
    }
    let mut claims = std::mem::take(&mut reader.claims);
    claims.shrink_to_fit();
    (
        Record {
            kind,
            line: line.filter(|_| kind != Kind::Whole),
            version: versions.into_iter().reduce(u64::saturating_add),
            claims,
        },
        reader,
    )
}

fn layout(fields: &mut Fields, format: Option<Format>) -> Layout {
    use Layout::*;
    let events = [
        (Snapshot, "snapshot"),
        (DiceRolled, "dice_rolled"),
        (TurnPlayed, "turn_played"),
        (GameEnded, "game_ended"),
    ];
    let event = |name: &str| meaning(name, &events);
    match format {
        Some(Format::Games) => return Game,
        Some(Format::Trees) => return Tree,
        Some(Format::Rows | Format::Table | Format::Book) => return Row,
        _ => {}
    }
    let tag = fields
        .tag
        .filter(|tag| event(tag).is_some() || tag.starts_with(char::is_uppercase) && Key::of(tag).is_none());
    if let Some(tag) = tag {
        fields.untag();
        return event(tag).unwrap_or(OtherEvent);
    }
    let has_position = [Key::Position, Key::Before, Key::Dice].into_iter().any(|key| fields.has(key));
    match fields.such(Key::Kind, |kind| event(kind.as_str()?)).first() {
        Some(event) => *event,
        None if format == Some(Format::Events) => OtherEvent,
        None if fields.peek(Key::Turns).and_then(Json::list).is_some() => Game,
        None if has_position && (fields.has(Key::Moves) || fields.has(Key::Uci)) => Row,
        None if fields.peek(Key::Tree).is_some() => Tree,
        None if fields.has(Key::Kind) => OtherEvent,
        None => Game,
    }
}

impl Reader {
    fn read(&mut self, mut fields: Fields, layout: Layout) -> Result<(), Stop> {
        let id_keys = match layout {
            Layout::Game | Layout::Tree => &[Key::Id, Key::GameId][..],
            _ => &[Key::GameId, Key::Game, Key::Id],
        };
        // Other writers' formats have numbers of their own.
        if !fields.such(Key::Game, |game| (letters(game.as_str()?) == "dicechess").then_some(())).is_empty() {
            fields.check_format()?;
        }
        let rules = if layout == Layout::OtherEvent { Ok(Vec::new()) } else { rules(&mut fields) };
        if let Some(&key) = id_keys.iter().find(|key| fields.peek(**key).is_some()) {
            self.id = fields.id(key)?.map(|(text, shown)| Id { text, shown, is_of_a_game: key != Key::Id });
        }
        self.claims.extend(rules?);
        let ending = if layout == Layout::OtherEvent {
            Vec::new()
        } else {
            let has_a_draw_clock = self.claims.iter().any(|claim| matches!(claim, Claim::DrawClock(_)));
            ending(&mut fields, layout == Layout::Row, has_a_draw_clock)?
        };
        match layout {
            Layout::Game | Layout::Snapshot => self.game(fields, layout == Layout::Snapshot)?,
            Layout::OtherEvent => fields.finish(&mut self.unjudged)?,
            Layout::GameEnded => {
                let now = last_positions(&mut fields, true)?;
                fields.finish(&mut self.unjudged)?;
                self.claims.extend(now.into_iter().chain([Claim::Over]));
            }
            Layout::Tree if fields.peek(Key::Tree).is_none() || before_key(&fields).is_none() => {
                return Err(Stop::unreadable("it has no turns, and no position with a tree of legal turns"));
            }
            Layout::Tree | Layout::DiceRolled => self.turn(fields, false)?,
            Layout::Row | Layout::TurnPlayed => self.turn(fields, true)?,
        }
        self.claims.extend(ending);
        Ok(())
    }

    fn game(&mut self, mut fields: Fields, is_snapshot: bool) -> Result<(), Stop> {
        let (has_state, ignored) = (is_snapshot || fields.has(Key::State), fields.ignored);
        let start = fields.one(Key::Start, |start| (*stored(start)?).map(Box::new))?;
        let mut now = last_positions(&mut fields, has_state)?;
        now.extend(fields.all(Key::ActiveSeat, color)?.into_iter().map(Claim::Side));
        now.extend(trees(&mut fields)?);
        let turns = fields.such(Key::Turns, Json::list);
        fields.finish(&mut self.unjudged)?;
        let turns = match turns[..] {
            [] if is_snapshot => &[],
            [turns, ref others @ ..] if others.iter().all(|other| *other == turns) => turns,
            _ => return Err(Stop::unreadable("a game is an object with one array `turns`")),
        };
        let is_told = start.is_some() || !turns.is_empty();
        if has_state && (is_told || !now.is_empty()) {
            self.claims.push(if is_told { Claim::Retold } else { Claim::Break });
        }
        self.claims.extend(start.map(Claim::Start));
        for turn in turns {
            self.turn(Fields::of(turn, "a turn", ignored)?, true)?;
        }
        self.claims.extend(now);
        Ok(())
    }

    fn turn(&mut self, mut fields: Fields, is_played: bool) -> Result<(), Stop> {
        // `turn` is a number to some, and a colour to others.
        let mut sides = fields.such(Key::Number, |value| color(value).ok());
        sides.extend([fields.all(Key::Side, color)?, fields.all(Key::ActiveSeat, color)?].concat());
        let mut claims = Vec::from_iter(fields.all(Key::Number, count)?.into_iter().map(Claim::Number));
        if let Some(key) = before_key(&fields) {
            claims.extend(fields.all(key, stored)?.into_iter().map(Claim::Before));
        }
        claims.extend(fields.all(Key::Dice, dice)?.into_iter().map(Claim::Dice));
        let pairs = |value: &Json| value.list().ok_or("it is a list of rolls")?.iter().map(dice).collect();
        let offers = fields.one::<Vec<_>, String>(Key::Offers, pairs)?.filter(|offers| !offers.is_empty());
        match (offers, fields.one(Key::Selected, count)?) {
            (Some(offers), selected) => claims.push(Claim::Offers(Box::new((offers, selected)))),
            (None, Some(_)) => return Err(Stop::unreadable("a pair is selected, and there are no `offers`")),
            (None, None) => {}
        }
        claims.extend(sides.into_iter().map(Claim::Side));
        claims.extend(trees(&mut fields)?);
        let played = if is_played { Some(moves(&mut fields, &mut self.unjudged)?) } else { None };
        let after = if is_played { fields.all(Key::After, stored)? } else { Vec::new() };
        fields.finish(&mut self.unjudged)?;
        if let Some(moves) = played {
            let moves =
                moves.ok_or_else(|| Stop::unreadable("the turn has no `moves`; a pass is an empty list"))?;
            claims.push(Claim::Moves(moves.into()));
        }
        self.claims.extend(claims.into_iter().chain(after.into_iter().map(Claim::After)));
        Ok(())
    }
}

/// Beside `fen_before`, a plain `fen` may be either position, and so is not read.
fn before_key(fields: &Fields) -> Option<Key> {
    [Key::Before, Key::Position, Key::Start].into_iter().find(|key| fields.peek(*key).is_some())
}

/// A plain `fen` is the last position only in a state.
fn last_positions(fields: &mut Fields, is_state: bool) -> Result<Vec<Claim>, Stop> {
    let mut claims = Vec::new();
    for key in [Key::End, Key::After].into_iter().chain(is_state.then_some(Key::Position)) {
        claims.extend(fields.all(key, stored)?.into_iter().map(Claim::Now));
    }
    Ok(claims)
}

/// A number under that key is a count.
fn trees(fields: &mut Fields) -> Result<Vec<Claim>, Stop> {
    let trees = fields.such(Key::Tree, |tree| tree.number().is_none().then_some(tree));
    trees.into_iter().map(|tree| tree::paths(tree).map(Claim::Tree)).collect()
}

/// As text, or a list of texts or of `{"uci": ...}`. A list that is `null` is a pass.
pub fn moves(fields: &mut Fields, unjudged: &mut BTreeSet<String>) -> Result<Option<Vec<Move>>, Stop> {
    let Some(key) = [Key::Moves, Key::Uci].into_iter().find(|key| fields.has(*key)) else { return Ok(None) };
    let ignored = fields.ignored;
    let mut word = |one: &Json| match one.entries() {
        // An empty list from PostgreSQL.
        Some([]) => Ok(String::new()),
        Some(entries) => {
            let mut one = Fields::new(entries, ignored);
            let uci = one.one(Key::Uci, text).and_then(|uci| one.finish(unjudged).map(|()| uci));
            uci.map_err(|stop| stop.1)?.ok_or_else(|| "a move has no `uci`".to_owned())
        }
        None => text(one),
    };
    let read = |value: &Json| {
        let words = value.items().iter().map(&mut word).collect::<Result<Vec<_>, _>>()?;
        reading::moves(&words.join(" ")).map_err(|cause| cause.0)
    };
    Ok(Some(fields.one(key, read)?.unwrap_or_default()))
}
