//! Banqi records. `object`, `log` and `sheet` make claims of each layout, and `referee` judges.

mod facts;
mod log;
mod object;
mod referee;
mod sheet;

use std::io::{self, Read};

use banqi_optimized::Rules;

use self::facts::Record;
use crate::audit::{Audit, Entry, Sink, Stop};
use crate::input::{Format, Item, Reading, Text, json};

#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub reading: Reading,
    /// They take the place of a record's own.
    pub rules: Option<Rules>,
}

/// Audits each game of a file, as soon as it is whole.
///
/// # Errors
///
/// If the rest of the file cannot be read.
pub fn audit(source: &mut dyn Read, settings: &Settings, sink: &mut Sink) -> io::Result<()> {
    let (text, judge) = (Text::open(source)?, &mut Judge { rules: settings.rules, sink });
    let format = settings.reading.format.unwrap_or_else(|| match &text {
        text if json::is_json(text) => Format::Json,
        text if sheet::is_of_the_platform(text) => Format::Platform,
        text if sheet::is_actions(text) => Format::Actions,
        _ => Format::Mgtp,
    });
    match format {
        Format::Json | Format::Games => json::read(text, &settings.reading.ignored_keys, &mut |item| {
            judge.item(item);
            Ok(())
        }),
        Format::Mgtp => log::read(text, judge),
        Format::Actions => sheet::read_actions(text, judge),
        Format::Platform => sheet::read_platform(text, judge),
        _ => Err(io::Error::other("this format is for Dice Chess, and the game is Banqi")),
    }
}

/// Takes what the readers find to the referee, and its findings to the sink.
struct Judge<'a, 's> {
    rules: Option<Rules>,
    sink: &'a mut Sink<'s>,
}

impl Judge<'_, '_> {
    fn audit(&self, record: Record) -> Audit {
        referee::judge(&Record { rules: self.rules.unwrap_or(record.rules), ..record })
    }

    fn game(&mut self, record: Record) {
        let audit = self.audit(record);
        (self.sink)(Entry::Audit(audit));
    }

    fn note(&mut self, what: &str) {
        (self.sink)(Entry::Unjudged(what.to_owned()));
    }

    fn item(&mut self, item: Item) {
        let mut keys = Audit::default();
        let read = match item {
            Item::Record(_, fields) => object::read(fields, &mut keys),
            Item::Lost(cause) => Err(Stop::unreadable(cause)),
            Item::Unjudged(what) => return self.note(&what),
        };
        let mut audit = read.map_or_else(|stop| Audit::default().stopped(stop), |record| self.audit(record));
        audit.unjudged.extend(keys.unjudged);
        (self.sink)(Entry::Audit(Audit { id: keys.id, ..audit }));
    }
}
