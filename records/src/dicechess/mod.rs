//! Dice Chess records. `read` makes claims of each, `games` joins them, `order` sorts them, and `referee` judges.

mod course;
mod ending;
mod facts;
mod games;
mod order;
mod positions;
mod read;
mod referee;
pub mod tree;
mod values;
pub mod webhook;

use std::io::{self, Read};

use self::games::Games;
use crate::audit::{Audit, Entry, Sink, Stop};
use crate::input::{Format, Item, Reading, Text, json, table};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub reading: Reading,
    /// Whether a stored position may be written as the analytics stores write it.
    pub position_keys: bool,
    /// The half-move clock at which the game is drawn.
    pub draw_clock: Option<u32>,
}

/// Audits each game of a file.
///
/// # Errors
///
/// If the rest of the file cannot be read.
pub fn audit(source: &mut dyn Read, settings: &Settings, sink: &mut Sink) -> io::Result<()> {
    let (text, Reading { format, ignored_keys }) = (Text::open(source)?, &settings.reading);
    let mut games = Games::new(settings, sink);
    let items = &mut |item: Item| {
        match item {
            Item::Record(line, fields) => {
                let (record, reader) = read::record(fields, line, *format);
                games.add(record, reader.id, reader.unjudged)?;
            }
            Item::Lost(cause) => games.lose(Audit::default().stopped(Stop::unreadable(cause))),
            Item::Unjudged(what) => (games.sink)(Entry::Unjudged(what)),
        }
        Ok(())
    };
    let read = match format {
        Some(Format::Mgtp | Format::Actions | Format::Platform) => {
            Err(io::Error::other("this format is for Banqi; add --game banqi"))
        }
        Some(Format::Table | Format::Book) => table::read(text, &settings.reading, items),
        None if !json::is_json(&text) => table::read(text, &settings.reading, items),
        _ => json::read(text, ignored_keys, items),
    };
    games.close_all().and(read)
}
