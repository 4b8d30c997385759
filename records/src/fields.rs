//! The keys of one object or row. Each is taken once, and whatever is left must be accounted for.

use std::collections::BTreeSet;
use std::fmt::Display;

use oracle_wire::words::shortened;
use serde_json::{Map, Value};

use crate::audit::Stop;
use crate::keys::{Key, letters};
use crate::lookalike;

/// A record with more unjudged keys than this names only these.
const MOST_UNJUDGED: usize = 200;

struct Field<'a> {
    key: Option<Key>,
    name: &'a str,
    value: &'a Value,
}

pub struct Fields<'a> {
    fields: Vec<Field<'a>>,
    /// The keys that the user has asked not to be read.
    ignored: &'a [String],
    passed_over: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub fn new(
        entries: impl IntoIterator<Item = (&'a String, &'a Value)>,
        ignored: &'a [String],
    ) -> Fields<'a> {
        let mut fields = Fields { fields: Vec::new(), ignored, passed_over: Vec::new() };
        entries.into_iter().for_each(|(name, value)| fields.add(name, value));
        fields
    }

    /// `what` is what the value should be, such as "a turn".
    pub fn of(value: &'a Value, what: &str, ignored: &'a [String]) -> Result<Fields<'a>, Stop> {
        let wrong = || Stop::unreadable(format!("{what} is an object, not {}", excerpt(value)));
        Ok(Fields::new(value.as_object().ok_or_else(wrong)?, ignored))
    }

    fn add(&mut self, name: &'a str, value: &'a Value) {
        if self.ignored.iter().any(|ignored| letters(ignored) == letters(name)) {
            return self.passed_over.push(name);
        }
        let key = Key::of(name);
        match (key, value) {
            (Some(Key::Wrapper | Key::State | Key::Game), Value::Object(inner)) => {
                if key == Some(Key::State) {
                    self.fields.push(Field { key, name, value: &Value::Null });
                }
                inner.iter().for_each(|(name, value)| self.add(name, value));
            }
            _ => self.fields.push(Field { key, name, value }),
        }
    }

    /// Adds what the list around a game says of all its games, unless the game says otherwise.
    pub fn inherit(&mut self, heading: &'a Map<String, Value>) {
        let Fields { fields, passed_over, .. } = Fields::new(heading, self.ignored);
        self.passed_over.extend(passed_over);
        for field in fields {
            match field.key.filter(|key| key.is_shared()) {
                Some(key) if self.has(key) => {}
                key => self.fields.push(Field { key, ..field }),
            }
        }
    }

    /// Even as `null`.
    pub fn has(&self, key: Key) -> bool {
        self.fields.iter().any(|field| field.key == Some(key))
    }

    pub fn peek(&self, key: Key) -> Option<&'a Value> {
        self.fields
            .iter()
            .find(|field| field.key == Some(key) && !field.value.is_null())
            .map(|field| field.value)
    }

    /// The value of a key, as `read` reads it. `null` is as good as absent, and two spellings must agree.
    pub fn take<T: PartialEq, E: Display>(
        &mut self,
        key: Key,
        read: impl Fn(&'a Value) -> Result<T, E>,
    ) -> Result<Option<T>, Stop> {
        let mut found: Option<(&str, T)> = None;
        for Field { name, value, .. } in self.fields.extract_if(.., |field| field.key == Some(key)) {
            if value.is_null() {
                continue;
            }
            let read = read(value).map_err(|cause| Stop::unreadable(format!("`{name}`: {cause}")))?;
            if let Some((first, _)) = found.as_ref().filter(|(_, first)| *first != read) {
                return Err(Stop::unreadable(format!("`{first}` and `{name}` are both given, and differ")));
            }
            found = Some((name, read));
        }
        Ok(found.map(|(_, value)| value))
    }

    /// The first value of a key that `read` can read. Any other stays, to be left unjudged.
    pub fn take_if<T>(&mut self, key: Key, read: impl Fn(&'a Value) -> Option<T>) -> Option<T> {
        let read = |(at, field): (usize, &Field<'a>)| {
            Some((at, read(Some(field).filter(|field| field.key == Some(key))?.value)?))
        };
        let (at, value) = self.fields.iter().enumerate().find_map(read)?;
        self.fields.remove(at);
        Some(value)
    }

    pub fn take_id(&mut self) -> Option<Value> {
        let id = |value: &Value| Some(value.clone()).filter(|id| !id.is_null());
        self.take_if(Key::Id, id).or_else(|| self.take_if(Key::GameId, id))
    }

    /// Notes the keys that were not taken as unjudged, but stops at one that could change the verdict.
    pub fn finish(self, unjudged: &mut BTreeSet<String>) -> Result<(), Stop> {
        let left = || self.fields.iter().filter(|field| !field.value.is_null());
        let is_ignored = |path: &str| self.ignored.iter().any(|ignored| letters(ignored) == letters(path));
        let mut found = left().filter_map(|field| lookalike::find(field.name, field.value));
        if let Some((name, what)) = found.find(|(path, _)| !is_ignored(path)) {
            let name = shortened(&name, 60);
            return Err(Stop::unreadable(format!(
                "`{name}` looks like {what}, and is not read here; rename it, or pass over it with --ignore-key"
            )));
        }
        for name in left().map(|field| field.name).chain(self.passed_over.iter().copied()) {
            if unjudged.len() < MOST_UNJUDGED && !unjudged.contains(name) {
                unjudged.insert(shortened(name, 60));
            }
        }
        Ok(())
    }
}

pub fn excerpt(value: &Value) -> String {
    shortened(&value.to_string(), 40)
}

/// A string, a whole number, or a list of those, as text.
pub fn text(value: &Value) -> Result<String, String> {
    let scalar = |item: &Value| match item {
        Value::String(text) => Some(text.clone()),
        _ => count(item).ok().map(|number| number.to_string()),
    };
    let items: Option<Vec<String>> =
        value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice).iter().map(scalar).collect();
    items.map(|items| items.join(" ")).ok_or_else(|| format!("it cannot be {}", excerpt(value)))
}

/// A number, which a table holds as text.
pub fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok())
}

pub fn count(value: &Value) -> Result<u64, String> {
    let count = number(value).filter(|number| number.fract() == 0.0 && (0.0..1e15).contains(number));
    count.map(|count| count as u64).ok_or_else(|| format!("{} is not a whole number", excerpt(value)))
}

/// What a keyword means. Each meaning comes with its spellings, of which the first is the one to suggest.
pub fn keyword<T: Copy>(value: &Value, meanings: &[(T, &str)]) -> Result<T, String> {
    let word = value.as_str().map(letters);
    let is_meant =
        |(_, spellings): &&(T, &str)| spellings.split(' ').any(|spelling| Some(letters(spelling)) == word);
    meanings.iter().find(is_meant).map(|(meaning, _)| *meaning).ok_or_else(|| {
        let known: Vec<&str> =
            meanings.iter().filter_map(|(_, spellings)| spellings.split(' ').next()).collect();
        format!("{} is not one of {}", excerpt(value), known.join(", "))
    })
}

/// Accounts for the keys that follow a list of games, which was judged without them.
pub fn after_the_games(keys: &Map<String, Value>, ignored: &[String], sink: &mut crate::Sink) {
    let (fields, mut unjudged) = (Fields::new(keys, ignored), BTreeSet::new());
    let too_late =
        fields.fields.iter().find(|field| field.key.is_some_and(Key::is_shared) && !field.value.is_null());
    let finished = match too_late {
        Some(Field { name, .. }) => Err(Stop::unreadable(format!(
            "`{name}` comes after `games`, which were judged without it; put it first"
        ))),
        None => fields.finish(&mut unjudged),
    };
    finished.unwrap_or_else(|stop| sink(stop.into()));
    unjudged.into_iter().for_each(|name| sink(crate::Entry::Unjudged(name)));
}
