//! Takes what the readers find to the referee, and its findings to the sink.

use banqi_optimized::Rules;
use oracle_records::audit::{Audit, Entry, Sink, Stop};
use oracle_records::input::Item;

use super::facts::Record;
use super::{object, referee};

pub struct Judge<'a, 's> {
    pub rules: Option<Rules>,
    pub sink: &'a mut Sink<'s>,
}

impl Judge<'_, '_> {
    pub fn audit(&self, record: Record) -> Audit {
        referee::judge(&Record { rules: self.rules.unwrap_or(record.rules), ..record })
    }

    pub fn game(&mut self, record: Record) {
        let audit = self.audit(record);
        (self.sink)(Entry::Audit(audit));
    }

    pub fn note(&mut self, what: &str) {
        (self.sink)(Entry::Unjudged(what.to_owned()));
    }

    pub fn item(&mut self, item: Item) {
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
