//! Dice Chess records. `read` makes claims of each, `games` joins them, `order` sorts them, and `referee` judges.

mod course;
mod ending;
mod facts;
mod games;
mod order;
mod positions;
mod read;
mod referee;
mod settings;
mod table;
pub mod tree;
mod values;
pub mod webhook;

use std::io::{self, Read};

use self::games::Games;
pub use self::settings::{Format, Settings};
use oracle_records::audit::{Audit, Entry, Sink, Stop};
use oracle_records::input::{Item, Text, json};

/// Audits each game of a file.
///
/// # Errors
///
/// If the rest of the file cannot be read.
pub fn audit(source: &mut dyn Read, settings: &Settings, sink: &mut Sink) -> io::Result<()> {
    let (text, Settings { format, ignored_keys, .. }) = (Text::open(source)?, settings);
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
        Some(Format::Table | Format::Book) => table::read(text, settings, items),
        None if !json::is_json(&text) => table::read(text, settings, items),
        _ => json::read(text, ignored_keys, items),
    };
    games.close_all().and(read)
}
