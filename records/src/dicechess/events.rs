//! A game as a stream of events: `Snapshot`, `DiceRolled`, `TurnPlayed` and `GameEnded`.

use serde_json::Value;

use super::claims::Ending;
use super::referee::Referee;
use super::turn::Turn;
use super::{Settings, game};
use crate::audit::{Entry, Sink, Stop};
use crate::fields::{Fields, keyword};
use crate::keys::Key;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Event {
    Snapshot,
    DiceRolled,
    TurnPlayed,
    GameEnded,
    /// Such as an offer of a draw.
    Other,
}

impl Event {
    /// An event is `{"Name": {...}}`, or has its name under `type`.
    fn read<'a>(value: &'a Value, ignored: &'a [String]) -> Option<(Event, Fields<'a>)> {
        use Event::*;
        let names = [
            (Snapshot, "snapshot"),
            (DiceRolled, "dice_rolled"),
            (TurnPlayed, "turn_played"),
            (GameEnded, "game_ended"),
        ];
        let keys = value.as_object()?;
        match keys.iter().next().filter(|_| keys.len() == 1) {
            Some((tag, body)) => match (keyword(&tag.as_str().into(), &names), body) {
                (Ok(event), Value::Object(body)) => Some((event, Fields::new(body, ignored))),
                _ if tag.starts_with(char::is_uppercase) && Key::of(tag).is_none() => {
                    Some((Other, Fields::new(keys, ignored)))
                }
                _ => None,
            },
            None => {
                let mut fields = Fields::new(keys, ignored);
                Some((fields.take_if(Key::Kind, |kind| keyword(kind, &names).ok())?, fields))
            }
        }
    }
}

struct Open<'s> {
    referee: Referee<'s>,
    /// The first fault, after which the game's events are passed over.
    went: Result<(), Stop>,
    ending: Ending,
    /// Whether a line has been lost since the game last stood where the stream said.
    may_have_a_gap: bool,
}

pub struct Stream<'s> {
    settings: &'s Settings,
    open: Option<Open<'s>>,
    has_lost_a_line: bool,
}

impl<'s> Stream<'s> {
    pub fn new(settings: &'s Settings) -> Stream<'s> {
        Stream { settings, open: None, has_lost_a_line: false }
    }

    pub fn lose_a_line(&mut self) {
        self.has_lost_a_line = true;
    }

    /// Whether the value is an event.
    pub fn take(&mut self, value: &Value, sink: &mut Sink) -> bool {
        let Some((event, mut fields)) = Event::read(value, &self.settings.ignored_keys) else { return false };
        if event == Event::Other && self.open.is_none() {
            return false;
        }
        let id = fields.take_if(Key::GameId, |id| Some(id.clone()));
        let is_another = |open: &Open| {
            id.as_ref().zip(open.referee.audit.id.as_ref()).is_some_and(|(new, old)| new != old)
        };
        if event == Event::Snapshot || self.open.as_ref().is_some_and(is_another) {
            self.close(sink);
        }
        let open = self.open.get_or_insert_with(|| Open {
            referee: Referee::new(self.settings, id.or_else(|| fields.take_id())),
            went: Ok(()),
            ending: Ending::default(),
            // The stream may have been joined in the middle.
            may_have_a_gap: event != Event::Snapshot,
        });
        open.may_have_a_gap |= std::mem::take(&mut self.has_lost_a_line) && event != Event::Snapshot;
        if open.went.is_ok() {
            open.went = open.follow(event, fields, self.settings);
        }
        if event == Event::GameEnded {
            self.close(sink);
        }
        true
    }

    pub fn close(&mut self, sink: &mut Sink) {
        if let Some(Open { mut referee, went, ending, may_have_a_gap }) = self.open.take() {
            let went = went
                .and_then(|()| referee.end(ending, !may_have_a_gap))
                .and_then(|()| referee.require_progress());
            sink(Entry::Audit(referee.close(went)));
        }
    }
}

impl Open<'_> {
    fn follow<'a>(
        &mut self,
        event: Event,
        mut fields: Fields<'a>,
        settings: &'a Settings,
    ) -> Result<(), Stop> {
        let referee = &mut self.referee;
        match event {
            Event::Snapshot => {
                self.ending = game::follow(fields, referee, settings)?;
                Ok(())
            }
            Event::GameEnded => {
                self.ending = Ending::take(&mut fields)?;
                fields.finish(&mut referee.audit.unjudged)
            }
            Event::Other => fields.finish(&mut referee.audit.unjudged),
            Event::DiceRolled | Event::TurnPlayed => {
                referee.expect_turn()?;
                let turn = Turn::take(&mut fields, &settings.ignored_keys, &mut referee.audit.unjudged)?;
                fields.finish(&mut referee.audit.unjudged)?;
                if event == Event::DiceRolled { self.roll(&turn) } else { self.play(&turn) }
            }
        }
    }

    fn roll(&mut self, turn: &Turn) -> Result<(), Stop> {
        let referee = &mut self.referee;
        match turn.before.as_ref().filter(|_| std::mem::take(&mut self.may_have_a_gap)) {
            Some(before) if referee.is_mid_turn() || !referee.stands_at(before) => {
                referee.resume_at(before)?
            }
            _ if referee.is_mid_turn() => {
                return Err(Stop::unreadable("the dice are rolled again before a turn is played"));
            }
            _ => {}
        }
        referee.begin(turn, false)?;
        referee.check_claims(turn)
    }

    fn play(&mut self, turn: &Turn) -> Result<(), Stop> {
        let referee = &mut self.referee;
        if !referee.is_mid_turn() {
            if let (true, None, Some(after)) = (self.may_have_a_gap, turn.dice, &turn.after) {
                referee.audit.unjudged.insert("a turn whose roll is missing".to_owned());
                referee.begin_unseen();
                return referee.resume_at(after);
            }
            referee.begin(turn, false)?;
        }
        referee.check_claims(turn)?;
        referee.play(turn)
    }
}
