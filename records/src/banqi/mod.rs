//! Banqi records: JSON, or logs of MGTP.

mod game;
mod log;
mod record;

use std::cell::RefCell;
use std::io::Read;

use banqi_optimized::Rules;
use serde_json::Map;

use crate::audit::{Entry, Sink, Stop};
use crate::fields::after_the_games;
use crate::input::{self, Item};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    /// They take the place of a record's own.
    pub rules: Option<Rules>,
    pub ignored_keys: Vec<String>,
}

/// Audits each game of a file, as soon as it is whole.
pub fn audit(source: &mut dyn Read, settings: &Settings, sink: &mut Sink) {
    let (sink, mut heading) = (RefCell::new(sink), Map::new());
    let report = |entry| sink.borrow_mut()(entry);
    let read =
        input::read(
            source,
            &mut |_, log, _| log::audit(log, settings, &mut &report),
            &mut |item| match item {
                Item::Value(value) => report(Entry::Audit(record::audit(&value, &heading, settings))),
                Item::Heading(keys) => heading = keys,
                Item::Trailer(keys) => {
                    heading.clear();
                    after_the_games(&keys, &settings.ignored_keys, &mut &report);
                }
                Item::Damaged(cause) => report(Stop::unreadable(cause).into()),
                Item::Row(..) | Item::Unjudged(_) => unreachable!("only a table has these"),
            },
        );
    read.unwrap_or_else(|error| report(Stop::unreadable(error).into()));
}
