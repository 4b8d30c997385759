//! A turn a row. Each is judged on its own, and rows that follow each other in a game are judged as one.

use std::collections::BTreeSet;

use serde_json::Value;

use super::Settings;
use super::claims::{Ending, Variant};
use super::referee::Referee;
use super::turn::Turn;
use crate::audit::{Audit, Entry, Sink, Status, Stop};
use crate::fields::Fields;
use crate::keys::Key;

struct Row<'a> {
    id: Option<Value>,
    line: Option<u64>,
    variant: Option<Variant>,
    turn: Turn<'a>,
    ending: Ending,
    unjudged: BTreeSet<String>,
}

/// The rows so far of one game.
struct Open<'s> {
    referee: Referee<'s>,
    ending: Ending,
    /// That of the last row.
    number: Option<u64>,
}

pub struct Rows<'s> {
    settings: &'s Settings,
    open: Option<Open<'s>>,
    /// The game, if any, whose rows can no longer be followed from its start.
    broken: Option<Option<Value>>,
    has_lost_a_line: bool,
}

impl<'s> Rows<'s> {
    pub fn new(settings: &'s Settings) -> Rows<'s> {
        Rows { settings, open: None, broken: None, has_lost_a_line: false }
    }

    pub fn lose_a_line(&mut self) {
        self.has_lost_a_line = true;
    }

    pub fn take<'a>(&mut self, mut fields: Fields<'a>, line: Option<u64>, sink: &mut Sink)
    where
        's: 'a,
    {
        let is_id = |id: &Value| Some(id.clone()).filter(|id| !id.is_null() && id != "banqi");
        let id = [Key::GameId, Key::Game, Key::Id].into_iter().find_map(|key| fields.take_if(key, is_id));
        match self.read(fields, id.clone(), line) {
            Ok(row) => self.judge(&row, sink),
            Err(stop) => {
                self.close(sink);
                self.broken = Some(id.clone());
                sink(Entry::Audit(Audit { id, line, ..Audit::default() }.stopped(stop)));
            }
        }
    }

    fn read<'a>(&self, mut fields: Fields<'a>, id: Option<Value>, line: Option<u64>) -> Result<Row<'a>, Stop>
    where
        's: 'a,
    {
        let mut unjudged = BTreeSet::new();
        let variant = Variant::take(&mut fields)?;
        let turn = Turn::take(&mut fields, &self.settings.ignored_keys, &mut unjudged)?;
        let ending = Ending::take(&mut fields)?;
        fields.finish(&mut unjudged)?;
        Ok(Row { id, line, variant, turn, ending, unjudged })
    }

    fn judge(&mut self, row: &Row, sink: &mut Sink) {
        let has_lost_a_line = std::mem::take(&mut self.has_lost_a_line);
        let joins = self.open.as_ref().is_some_and(|open| open.is_followed_by(row, has_lost_a_line));
        let is_same_game =
            row.id.is_some() && self.open.as_ref().is_some_and(|open| open.referee.audit.id == row.id);
        let goes_on = joins || is_same_game && row.turn.before.is_some() && !self.is_cut_short();
        if !goes_on {
            self.close(sink);
        }
        let is_adrift = !goes_on
            && row.turn.before.is_none()
            && (is_same_game || self.broken.as_ref() == Some(&row.id) || row.turn.number > Some(1));
        let mut open = self.open.take().unwrap_or_else(|| Open {
            referee: Referee::new(self.settings, row.id.clone()),
            ending: Ending::default(),
            number: None,
        });
        let turns = open.referee.audit.compared.turns;
        let went = if is_adrift {
            open.referee.audit.line = row.line;
            Err(Stop::unreadable("the row has no position, and does not follow one that could be judged"))
        } else {
            open.play(row, goes_on && !joins)
        };
        let Err(stop) = went else { return self.open = Some(open) };
        // A row that only fails to follow the one before it may still be right on its own.
        let is_unheard = joins
            && open.referee.audit.compared.turns == turns
            && row
                .turn
                .before
                .as_ref()
                .is_some_and(|before| stop.0 == Status::IllegalTurn || !open.referee.stands_at(before));
        sink(Entry::Audit(open.referee.close(Err(stop))));
        self.broken = Some(row.id.clone());
        if is_unheard {
            self.judge_alone(row, sink);
        }
    }

    /// Reports nothing but an illegal turn, since the row has had its fault.
    fn judge_alone(&mut self, row: &Row, sink: &mut Sink) {
        let mut open = Open {
            referee: Referee::new(self.settings, row.id.clone()),
            ending: Ending::default(),
            number: None,
        };
        if let Err(stop @ Stop(Status::IllegalTurn, _)) = open.play(row, false) {
            sink(Entry::Audit(open.referee.close(Err(stop))));
        }
    }

    fn is_cut_short(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.referee.is_cut_short())
    }

    pub fn close(&mut self, sink: &mut Sink) {
        let Some(Open { mut referee, ending, number }) = self.open.take() else { return };
        // A row of no game, as in a book, cannot be a game's last.
        let is_in_a_game = referee.audit.id.is_some() || number.is_some() || ending.termination.is_some();
        let went = if is_in_a_game { Ok(()) } else { referee.refuse_a_short_turn() };
        // A table may hold only some of a game's turns.
        let went = went.and_then(|()| referee.end(ending, false));
        let line = referee.audit.line.filter(|_| !is_in_a_game);
        let audit = referee.close(went);
        sink(Entry::Audit(Audit { line: audit.line.or(line), ..audit }));
    }
}

impl Open<'_> {
    /// Whether the row is the game's next turn: by their numbers, or else by their positions.
    fn is_followed_by(&self, row: &Row, has_lost_a_line: bool) -> bool {
        let is_next = self.number.zip(row.turn.number).map(|(last, next)| next == last + 1);
        let fits = row.turn.before.as_ref().map(|before| self.referee.stands_at(before));
        self.referee.audit.id == row.id
            && match (row.id.is_some(), is_next) {
                (true, Some(is_next)) => is_next,
                (false, Some(is_next)) => is_next && fits != Some(false),
                (true, None) => fits.unwrap_or(!has_lost_a_line),
                (false, None) => fits.is_none() && !has_lost_a_line,
            }
    }

    fn play(&mut self, row: &Row, is_after_a_gap: bool) -> Result<(), Stop> {
        let referee = &mut self.referee;
        referee.refuse_a_short_turn()?;
        (referee.audit.line, referee.variant, self.number) = (row.line, row.variant, row.turn.number);
        referee.audit.unjudged.extend(row.unjudged.iter().cloned());
        if let Some(before) = row.turn.before.as_ref().filter(|_| is_after_a_gap) {
            referee.audit.unjudged.insert("what lies between rows that do not join".to_owned());
            referee.resume_at(before)?;
        }
        let went = referee.take(&row.turn, true);
        referee.audit.turn = row.turn.number;
        went?;
        self.ending = self.ending.merged(row.ending)?;
        Ok(())
    }
}
