//! The keys of one object or row. Each is taken once, and whatever is left must be accounted for.

use std::collections::BTreeSet;
use std::fmt::Display;

use oracle_wire::words::shortened;

use crate::audit::Stop;
use crate::input::Json;
use crate::keys::{Key, letters};
use crate::lookalike;

const NEWEST_FORMAT: u64 = 2;
/// A game with more unjudged keys than this names only these.
const MOST_UNJUDGED: usize = 200;
/// Of a position, dice or moves.
const LONGEST_TEXT: usize = 1 << 20;
/// Of what a list says of all its games, which is read again for each.
const LONGEST_HEADING: usize = 2000;

struct Field<'a> {
    key: Option<Key>,
    name: &'a str,
    value: &'a Json,
}

pub struct Fields<'a> {
    fields: Vec<Field<'a>>,
    /// The object's key, if it has only one.
    pub tag: Option<&'a str>,
    /// The keys that the user has asked not to be read.
    pub ignored: &'a [String],
    passed_over: Vec<&'a str>,
}

impl<'a> Fields<'a> {
    pub fn new(entries: &'a [(String, Json)], ignored: &'a [String]) -> Fields<'a> {
        let tag = if let [(name, _)] = entries { Some(name.as_str()) } else { None };
        let mut fields = Fields { fields: Vec::new(), tag, ignored, passed_over: Vec::new() };
        fields.add(entries);
        fields
    }

    /// `what` is what the value should be, such as "a turn".
    pub fn of(value: &'a Json, what: &str, ignored: &'a [String]) -> Result<Fields<'a>, Stop> {
        let wrong = || Stop::unreadable(format!("{what} is an object, not {}", value.excerpt()));
        Ok(Fields::new(value.entries().ok_or_else(wrong)?, ignored))
    }

    fn is_ignored(&self, name: &str) -> bool {
        self.ignored.iter().any(|ignored| letters(ignored) == letters(name))
    }

    fn add(&mut self, entries: &'a [(String, Json)]) {
        for (name, value) in entries {
            match (Key::of(name), value) {
                _ if self.is_ignored(name) => self.passed_over.push(name),
                (key @ Some(Key::Wrapper | Key::State | Key::Game), Json::Object(inner)) => {
                    self.fields.extend((key == Some(Key::State)).then_some(Field {
                        key,
                        name,
                        value: &Json::Null,
                    }));
                    self.add(inner);
                }
                (key, _) => self.fields.push(Field { key, name, value }),
            }
        }
    }

    /// Makes the keys of the object under the tag its own.
    pub fn untag(&mut self) {
        let is_tag = |field: &Field| field.key.is_none() && Some(field.name) == self.tag;
        if let Some(inner) =
            self.fields.first().filter(|field| is_tag(field)).and_then(|field| field.value.entries())
        {
            self.fields.remove(0);
            self.add(inner);
        }
    }

    /// With what the list around a game says of all its games, unless the game says otherwise.
    pub fn under(mut self, heading: &'a [(String, Json)]) -> Fields<'a> {
        let mut inherited = Fields::new(heading, self.ignored).fields;
        inherited.retain(|field| field.key.is_some_and(|key| self.peek(key).is_none()));
        self.fields.extend(inherited);
        self
    }

    /// Of the keys around a list, those that hold for each game. The others are accounted for.
    pub fn into_shared(mut self, unjudged: &mut BTreeSet<String>) -> Result<Vec<(String, Json)>, Stop> {
        let is_shared =
            |field: &mut Field| field.key.is_some_and(Key::is_shared) && *field.value != Json::Null;
        let shared =
            self.fields.extract_if(.., is_shared).map(|field| (field.name.to_owned(), field.value.clone()));
        let shared: Vec<(String, Json)> = shared.collect();
        if shared.iter().map(|(name, value)| name.len() + value.to_text().len()).sum::<usize>()
            > LONGEST_HEADING
        {
            return Err(Stop::unreadable(format!(
                "the rules around `games` are longer than {LONGEST_HEADING} bytes"
            )));
        }
        self.finish(unjudged).map(|()| shared)
    }

    /// Even as `null`.
    pub fn has(&self, key: Key) -> bool {
        self.fields.iter().any(|field| field.key == Some(key))
    }

    pub fn peek(&self, key: Key) -> Option<&'a Json> {
        self.fields
            .iter()
            .find(|field| field.key == Some(key) && *field.value != Json::Null)
            .map(|field| field.value)
    }

    /// The value under each spelling of a key, as `read` reads it. `null` is as good as absent.
    pub fn all<T, E: Display>(
        &mut self,
        key: Key,
        mut read: impl FnMut(&'a Json) -> Result<T, E>,
    ) -> Result<Vec<T>, Stop> {
        let given = self.fields.extract_if(.., |field| field.key == Some(key) && *field.value != Json::Null);
        let named = |name, cause| Stop::unreadable(format!("`{}`: {cause}", shortened(name, 60)));
        given.map(|field| read(field.value).map_err(|cause| named(field.name, cause))).collect()
    }

    /// For what is given and cannot be compared, so that all its spellings must agree.
    pub fn one<T: PartialEq, E: Display>(
        &mut self,
        key: Key,
        read: impl FnMut(&'a Json) -> Result<T, E>,
    ) -> Result<Option<T>, Stop> {
        let name = self.fields.iter().find(|field| field.key == Some(key)).map_or("", |field| field.name);
        let mut values = self.all(key, read)?;
        if values.windows(2).any(|pair| pair[0] != pair[1]) {
            return Err(Stop::unreadable(format!(
                "`{}` is given twice, and the two differ",
                shortened(name, 60)
            )));
        }
        Ok(values.pop())
    }

    /// The values of a key that `read` can read. Any other stays, to be accounted for.
    pub fn such<T>(&mut self, key: Key, read: impl Fn(&'a Json) -> Option<T>) -> Vec<T> {
        let mut values = Vec::new();
        self.fields.retain(|field| {
            let is_given = field.key == Some(key) && *field.value != Json::Null;
            is_given.then(|| read(field.value)).flatten().map(|value| values.push(value)).is_none()
        });
        values
    }

    /// The id under a key, as text and as the report shows it.
    pub fn id(&mut self, key: Key) -> Result<Option<(String, serde_json::Value)>, Stop> {
        let read = |id: &Json| match id {
            Json::Number(number) if number.is_f64() && id.number() > Some(9e15) => {
                Err("so long a number loses digits; put it in quotes")
            }
            _ => Ok(id.to_text()),
        };
        let shown = self.peek(key).map(|id| match id {
            Json::Number(number) => number.clone().into(),
            _ => shortened(&id.to_text(), 200).into(),
        });
        Ok(self.one(key, read)?.zip(shown))
    }

    /// Takes the `format` of a record that this program may have written.
    pub fn check_format(&mut self) -> Result<(), Stop> {
        match self
            .such(Key::Format, |format| count(format).ok())
            .into_iter()
            .find(|format| *format > NEWEST_FORMAT)
        {
            Some(format) => Err(Stop::unreadable(format!(
                "format {format} is newer than this program reads; upgrade dicechess-oracle"
            ))),
            None => Ok(()),
        }
    }

    /// Notes the keys that were not taken as unjudged, but stops at one that could change the verdict.
    pub fn finish(self, unjudged: &mut BTreeSet<String>) -> Result<(), Stop> {
        let left = || self.fields.iter().filter(|field| *field.value != Json::Null);
        let is_ignored = |path: &str| self.is_ignored(path);
        if let Some((name, what)) =
            left().find_map(|field| lookalike::find(field.name, field.value, &is_ignored))
        {
            let name = shortened(&name, 60);
            return Err(Stop::unreadable(format!(
                "`{name}` looks like {what}, and is not read here; rename it, or pass over it with --ignore-key"
            )));
        }
        note(unjudged, left().map(|field| field.name).chain(self.passed_over.iter().copied()));
        Ok(())
    }
}

pub fn note<'a>(unjudged: &mut BTreeSet<String>, names: impl IntoIterator<Item = &'a str>) {
    for name in names {
        if unjudged.len() < MOST_UNJUDGED && !unjudged.contains(name) {
            unjudged.insert(shortened(name, 60));
        }
    }
}

/// A string, a whole number, or a list of those, as text.
pub fn text(value: &Json) -> Result<String, String> {
    let word = |item: &Json| item.as_str().map(str::to_owned).or_else(|| Some(count(item).ok()?.to_string()));
    let words: Option<Vec<String>> = value.items().iter().map(word).collect();
    let text = words.ok_or_else(|| format!("it cannot be {}", value.excerpt()))?.join(" ");
    if text.len() > LONGEST_TEXT { Err("it is longer than 1 MiB".to_owned()) } else { Ok(text) }
}

pub fn count(value: &Json) -> Result<u64, String> {
    let count = value.number().filter(|number| number.fract() == 0.0 && (0.0..1e15).contains(number));
    count.map(|count| count as u64).ok_or_else(|| format!("{} is not a whole number", value.excerpt()))
}

/// What a word means. Each meaning comes with its spellings, of which the first is the one to suggest.
pub fn meaning<T: Copy>(word: &str, meanings: &[(T, &str)]) -> Option<T> {
    let word = letters(word);
    let is_meant =
        |(_, spellings): &&(T, &str)| spellings.split(' ').any(|spelling| letters(spelling) == word);
    meanings.iter().find(is_meant).map(|(meaning, _)| *meaning)
}

pub fn keyword<T: Copy>(value: &Json, meanings: &[(T, &str)]) -> Result<T, String> {
    value.as_str().and_then(|word| meaning(word, meanings)).ok_or_else(|| {
        let known: Vec<&str> =
            meanings.iter().filter_map(|(_, spellings)| spellings.split(' ').next()).collect();
        format!("{} is not one of {}", value.excerpt(), known.join(", "))
    })
}
