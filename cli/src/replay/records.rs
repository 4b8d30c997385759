//! The games of a file, one at a time, whether it holds JSON Lines, an array, or objects one after another.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use serde::Deserializer as _;
use serde::de::{self, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::{Deserializer, Map, Value};

const LONGEST_LINE: u64 = 16 << 20;

/// Gets each game, or why the next one cannot be read.
type Sink<'a> = dyn FnMut(Result<Value, String>) + 'a;

/// A file with no game gives one error.
pub fn each(file: &Path, sink: &mut Sink) {
    let mut is_empty = true;
    let read = read(file, &mut |record| {
        is_empty = false;
        sink(record);
    });
    match read {
        Err(error) => sink(Err(error.to_string())),
        Ok(()) if is_empty => sink(Err("the file has no game".to_owned())),
        Ok(()) => {}
    }
}

fn read(file: &Path, sink: &mut Sink) -> io::Result<()> {
    let source: Box<dyn Read> =
        if file == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    let mut input = BufReader::new(source);
    let mut head = Vec::new();
    while without_mark(&head).trim_ascii().is_empty()
        && input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut head)? > 0
    {}
    if head.starts_with(b"\xFF\xFE") || head.starts_with(b"\xFE\xFF") {
        return Err(io::Error::other("the file is UTF-16; save it as UTF-8"));
    }
    let head = without_mark(&head);
    let has_lines_name =
        file.extension().is_some_and(|extension| extension == "jsonl" || extension == "ndjson");
    let is_lines = match head.trim_ascii() {
        [b'[', ..] | b"{" => false,
        first => has_lines_name || serde_json::from_slice::<IgnoredAny>(first).is_ok(),
    };
    let input = BufReader::new(Cursor::new(head).chain(input));
    if is_lines { lines(input, sink) } else { documents(input, sink) }
}

fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// A damaged line costs only its own game.
fn lines(mut input: impl BufRead, sink: &mut Sink) -> io::Result<()> {
    let mut line = Vec::new();
    for number in 1_u64.. {
        line.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            sink(Err(format!("line {number} is longer than {} MiB", LONGEST_LINE >> 20)));
        } else if let Err(error) = documents(without_mark(&line).trim_ascii(), sink) {
            sink(Err(format!("line {number}: {}", error.to_string().replace(" line 1 ", " "))));
        }
    }
    Ok(())
}

fn documents(input: impl Read, sink: &mut Sink) -> io::Result<()> {
    let mut json = Deserializer::from_reader(input);
    // `end` fails while anything but white space is left.
    while json.end().is_err() {
        json.deserialize_any(Games(sink)).map_err(|error| io::Error::other(error.to_string()))?;
    }
    Ok(())
}

/// Reads a game, an array of games or `{"games": [...]}`, handing each on as soon as it is whole.
struct Games<'s, 'a>(&'s mut Sink<'a>);

impl<'de> Visitor<'de> for Games<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a game or an array of games")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut games: A) -> Result<(), A::Error> {
        while let Some(game) = games.next_element()? {
            (self.0)(Ok(game));
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        let (mut game, mut is_collection) = (Map::new(), false);
        while let Some(key) = entries.next_key::<String>()? {
            if key == "games" {
                is_collection = true;
                entries.next_value_seed(Games(&mut *self.0))?;
            } else {
                game.insert(key, entries.next_value()?);
            }
        }
        if !is_collection {
            (self.0)(Ok(Value::Object(game)));
        }
        Ok(())
    }
}

impl<'de> de::DeserializeSeed<'de> for Games<'_, '_> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_seq(self)
    }
}
