//! Dice Chess records. Each layout feeds turns to one referee.

mod claims;
mod events;
mod game;
mod positions;
mod referee;
mod rows;
pub mod tree;
mod turn;
pub mod webhook;

use std::io::Read;

use serde_json::{Map, Value};

use self::events::Stream;
use self::rows::Rows;
use crate::audit::{Entry, Sink, Stop};
use crate::fields::{Fields, after_the_games};
use crate::input::{self, Item, table};
use crate::keys::Key;

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// Whether a stored position may be written as the analytics stores write it.
    pub position_keys: bool,
    /// The half-move clock at which the game is drawn.
    pub draw_clock: Option<u32>,
    pub ignored_keys: Vec<String>,
}

/// Audits each game of a file, as soon as it is whole.
pub fn audit(source: &mut dyn Read, settings: &Settings, sink: &mut Sink) {
    let mut file =
        File { settings, heading: Map::new(), stream: Stream::new(settings), rows: Rows::new(settings) };
    let read = input::read(source, &mut table::read, &mut |item| file.take(item, sink));
    file.stream.close(sink);
    file.rows.close(sink);
    read.unwrap_or_else(|error| sink(Stop::unreadable(error).into()));
}

struct File<'s> {
    settings: &'s Settings,
    heading: Map<String, Value>,
    stream: Stream<'s>,
    rows: Rows<'s>,
}

impl File<'_> {
    fn take(&mut self, item: Item, sink: &mut Sink) {
        let ignored = &self.settings.ignored_keys;
        match item {
            Item::Value(value) => self.record(&value, sink),
            Item::Row(line, cells) => {
                let fields = Fields::new(cells.iter().map(|(name, value)| (name, value)), ignored);
                self.rows.take(fields, Some(line), sink);
            }
            Item::Heading(keys) => self.heading = keys,
            Item::Trailer(keys) => {
                self.heading.clear();
                after_the_games(&keys, ignored, sink);
            }
            Item::Damaged(cause) => {
                self.stream.lose_a_line();
                self.rows.lose_a_line();
                sink(Stop::unreadable(cause).into());
            }
            Item::Unjudged(what) => sink(Entry::Unjudged(what)),
        }
    }

    fn record(&mut self, value: &Value, sink: &mut Sink) {
        if self.stream.take(value, sink) {
            return;
        }
        self.stream.close(sink);
        let mut fields = match Fields::of(value, "a game", &self.settings.ignored_keys) {
            Ok(fields) => fields,
            Err(stop) => return sink(stop.into()),
        };
        fields.inherit(&self.heading);
        let has_turns = fields.peek(Key::Turns).is_some_and(Value::is_array);
        let has_position = [Key::Position, Key::Before, Key::Dice].into_iter().any(|key| fields.has(key));
        if !has_turns && has_position && fields.has(Key::Moves) {
            return self.rows.take(fields, None, sink);
        }
        self.rows.close(sink);
        sink(Entry::Audit(game::audit(fields, self.settings)));
    }
}
