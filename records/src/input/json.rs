//! JSON Lines, an array, or objects one after another.

use std::fmt;
use std::io::{self, BufRead, Read};

use serde::Deserializer as _;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Map, Value};

use super::{Item, Items, each_line};

/// A damaged line costs only itself.
pub fn lines(input: impl BufRead, items: &mut Items) -> io::Result<()> {
    each_line(input, |number, line| {
        // Each line is parsed alone, so the parser's own line number is always 1.
        let damage =
            |error: io::Error| format!("line {number}: {}", error.to_string().replace(" line 1 ", " "));
        if let Err(cause) = line.and_then(|line| one_line(line, items).map_err(damage)) {
            items(Item::Damaged(cause));
        }
    })
}

fn one_line(line: &[u8], items: &mut Items) -> io::Result<()> {
    // The time that begins a line of a log would read as the first item of a list.
    if line.starts_with(b"[") {
        Deserializer::from_slice(line).into_iter::<IgnoredAny>().try_for_each(|list| list.map(drop))?;
    }
    documents(line, items)
}

pub fn documents(input: impl Read, items: &mut Items) -> io::Result<()> {
    let mut json = Deserializer::from_reader(input);
    // `end` fails while anything but white space is left.
    while let Err(left) = json.end() {
        let read = if left.is_io() { Err(left) } else { json.deserialize_any(Games(items)) };
        read.map_err(|error| io::Error::other(error.to_string()))?;
    }
    Ok(())
}

/// Reads a game, an array of games or `{"games": [...]}`, handing each on as soon as it is whole.
struct Games<'s, 'a>(&'s mut Items<'a>);

impl<'de> Visitor<'de> for Games<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game or an array of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut games: A) -> Result<(), A::Error> {
        while let Some(game) = games.next_element()? {
            (self.0)(Item::Value(game));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let (mut keys, mut is_collection) = (Map::new(), false);
        while let Some(key) = entries.next_key::<String>()? {
            if key == "games" {
                is_collection = true;
                (self.0)(Item::Heading(std::mem::take(&mut keys)));
                entries
                    .next_value_seed(Games(&mut *self.0))
                    .inspect_err(|_| (self.0)(Item::Trailer(Map::new())))?;
            } else {
                keys.insert(key, entries.next_value()?);
            }
        }
        (self.0)(if is_collection { Item::Trailer(keys) } else { Item::Value(Value::Object(keys)) });
        Ok(())
    }
}

impl<'de> de::DeserializeSeed<'de> for Games<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}
