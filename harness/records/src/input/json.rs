//! JSON Lines, an array, `{"games": [...]}`, or objects one after another.

use std::cell::Cell;
use std::collections::BTreeSet;
use std::fmt;
use std::io::{self, BufReader, Read};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::text::{MOST_BYTES, Text};
use super::{Item, Items, Json};
use crate::audit::Stop;
use crate::fields::Fields;
use crate::keys::{Key, letters};

/// In one record. Each may take 150 bytes of memory.
const MOST_VALUES: u64 = 500_000;

type Entries = Vec<(String, Json)>;

fn is_object(line: &str) -> bool {
    line.starts_with('{') && serde_json::from_str::<IgnoredAny>(line).is_ok()
}

/// Whether the first line is an object, or a later one is and the lines are not the parts of one document.
fn is_lines(text: &Text) -> bool {
    let first = text.head().next().unwrap_or_default();
    let mut documents = serde_json::Deserializer::from_str(&text.head).into_iter::<IgnoredAny>();
    is_object(first)
        || first != "["
            && text.head.lines().any(is_object)
            && documents.any(|read| read.is_err_and(|error| text.is_all_head || !error.is_eof()))
}

pub fn is_json(text: &Text) -> bool {
    // A bracket before a word is that of a log's tag or time.
    let opens_a_list = |rest: &str| !rest.trim_start().starts_with(char::is_alphanumeric);
    let first = text.head().next().unwrap_or("{");
    first.starts_with('{') || first.strip_prefix('[').is_some_and(opens_a_list) || is_lines(text)
}

pub fn read(text: Text, ignored: &[String], items: &mut Items) -> io::Result<()> {
    if !is_lines(&text) {
        return documents(BufReader::new(text.rest), None, ignored, items)?.map_err(io::Error::other);
    }
    text.each_line(|number, line| {
        // The time that begins a line of a log would read as the first item of a list.
        let mut lists = serde_json::Deserializer::from_str(line).into_iter::<IgnoredAny>();
        let parsed = match line.starts_with('[').then(|| lists.find_map(Result::err)).flatten() {
            Some(error) => Err(error),
            None => documents(line.as_bytes(), Some(number), ignored, items)?,
        };
        // Each line is parsed alone, so the parser's own line number is always 1.
        let damage = |error: serde_json::Error| error.to_string().replace(" line 1 ", " ");
        parsed.or_else(|error| items(Item::Lost(format!("line {number}: {}", damage(error)))))
    })
}

impl Json {
    pub fn parse(text: &str) -> serde_json::Result<Json> {
        let (bytes, mut json) = (Cell::new(0), serde_json::Deserializer::from_str(text));
        let value =
            At(&mut Parser::new(&bytes, None, &[], &mut |_| Ok(())), Place::Record).deserialize(&mut json)?;
        json.end().map(|()| value)
    }
}

/// The outer error is that of `items`, and the inner one that of the text.
fn documents(
    input: impl Read,
    line: Option<u64>,
    ignored: &[String],
    items: &mut Items,
) -> io::Result<serde_json::Result<()>> {
    let bytes = Cell::new(0);
    let mut json = serde_json::Deserializer::from_reader(Counted(input, &bytes));
    let mut parser = Parser::new(&bytes, line, ignored, items);
    // `end` fails while anything but white space is left.
    while let Err(left) = json.end() {
        match if left.is_io() { Err(left) } else { At(&mut parser, Place::Top).deserialize(&mut json) } {
            Ok(_) if parser.heading.is_some() => parser.end_the_list()?,
            Ok(record) => parser.hand_on(&record)?,
            Err(error) => return parser.refusal.map_or(Ok(Err(error)), Err),
        }
    }
    Ok(Ok(()))
}

/// Counts the bytes of the record under way.
struct Counted<'a, R>(R, &'a Cell<u64>);

impl<R: Read> Read for Counted<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.1.get() > MOST_BYTES {
            return Err(io::Error::other(format!("a record is longer than {} MiB", MOST_BYTES >> 20)));
        }
        self.0.read(buffer).inspect(|length| self.1.set(self.1.get() + *length as u64))
    }
}

/// Hands on each game of a list as soon as it is whole, so that a list may be of any length.
struct Parser<'a, 's> {
    bytes: &'a Cell<u64>,
    values: u64,
    line: Option<u64>,
    ignored: &'a [String],
    items: &'a mut Items<'s>,
    refusal: Option<io::Error>,
    /// The entries so far of all the objects that are open.
    open: Entries,
    /// Once a list of games has begun, what the keys before it say of each game.
    heading: Option<Result<Entries, Stop>>,
}

impl<'a, 's> Parser<'a, 's> {
    fn new(bytes: &'a Cell<u64>, line: Option<u64>, ignored: &'a [String], items: &'a mut Items<'s>) -> Self {
        Parser { bytes, values: 0, line, ignored, items, refusal: None, open: Vec::new(), heading: None }
    }

    fn hand_on(&mut self, record: &Json) -> io::Result<()> {
        self.bytes.set(0);
        self.values = 0;
        let read = Fields::of(record, "a game", self.ignored).and_then(|fields| match &self.heading {
            Some(heading) => Ok(fields.under(heading.as_ref().map_err(Stop::clone)?)),
            None => Ok(fields),
        });
        (self.items)(read.map_or_else(|stop| Item::Lost(stop.1), |fields| Item::Record(self.line, fields)))
    }

    /// Accounts for the keys around a list, and returns those that would hold for each of its games.
    fn keys_around(&mut self) -> io::Result<Result<Entries, Stop>> {
        let (entries, mut unjudged) = (std::mem::take(&mut self.open), BTreeSet::new());
        let shared = Fields::new(&entries, self.ignored).into_shared(&mut unjudged);
        unjudged.into_iter().try_for_each(|name| (self.items)(Item::Unjudged(name)))?;
        Ok(shared)
    }

    fn begin_the_list(&mut self) -> io::Result<()> {
        if self.heading.is_some() {
            return self.check_the_keys_after();
        }
        self.heading = Some(self.keys_around()?);
        Ok(())
    }

    fn end_the_list(&mut self) -> io::Result<()> {
        self.heading = None;
        self.check_the_keys_after()
    }

    fn check_the_keys_after(&mut self) -> io::Result<()> {
        let cause = match self.keys_around()?.as_deref() {
            Ok([]) => return Ok(()),
            Ok([(name, _), ..]) => {
                format!("`{name}` comes after `games`, which were judged without it; put it first")
            }
            Err(stop) => stop.1.clone(),
        };
        (self.items)(Item::Lost(cause))
    }

    /// Takes an error of `items` past the JSON parser.
    fn pass<E: Error>(&mut self, went: io::Result<()>) -> Result<(), E> {
        self.refusal = went.err();
        self.refusal.as_ref().map_or(Ok(()), |refusal| Err(E::custom(refusal)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Place {
    Top,
    /// Under a key such as `data`, which may hold `games`.
    Wrapper,
    Games,
    Record,
}

struct At<'p, 'a, 's>(&'p mut Parser<'a, 's>, Place);

impl<'de> DeserializeSeed<'de> for At<'_, '_, '_> {
    type Value = Json;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Json, D::Error> {
        self.0.values += 1;
        if self.0.values > MOST_VALUES {
            return Err(Error::custom(format!("a record has more than {MOST_VALUES} values")));
        }
        deserializer.deserialize_any(self)
    }
}

macro_rules! scalars {
    ($($visit:ident($($value:ident: $type:ty)?) => $json:expr,)*) => {
        $(fn $visit<E>(self, $($value: $type)?) -> Result<Json, E> { Ok($json) })*
    };
}

impl<'de> Visitor<'de> for At<'_, '_, '_> {
    type Value = Json;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    scalars! {
        visit_unit() => Json::Null,
        visit_bool(flag: bool) => Json::Bool(flag),
        visit_u64(number: u64) => Json::Number(number.into()),
        visit_i64(number: i64) => Json::Number(number.into()),
        visit_f64(number: f64) => serde_json::Number::from_f64(number).map_or(Json::Null, Json::Number),
        visit_str(text: &str) => Json::Text(text.to_owned()),
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Json, A::Error> {
        let (At(parser, place), mut items) = (self, Vec::new());
        let is_of_games = matches!(place, Place::Top | Place::Games);
        if is_of_games {
            let begun = parser.begin_the_list();
            parser.pass(begun)?;
        }
        while let Some(item) = list.next_element_seed(At(parser, Place::Record))? {
            if is_of_games {
                let handed = parser.hand_on(&item);
                parser.pass(handed)?;
            } else {
                items.push(item);
            }
        }
        Ok(if is_of_games { Json::Null } else { Json::List(items.into()) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Json, A::Error> {
        let At(parser, place) = self;
        let (start, may_hold_games) = (parser.open.len(), matches!(place, Place::Top | Place::Wrapper));
        while let Some(name) = entries.next_key::<String>()? {
            let inner = match may_hold_games {
                true if letters(&name) == "games" => Place::Games,
                true if Key::of(&name) == Some(Key::Wrapper) => Place::Wrapper,
                _ => Place::Record,
            };
            let value = entries.next_value_seed(At(parser, inner))?;
            parser.open.push((name, value));
        }
        // The keys that follow a list stay open, to be accounted for together.
        let is_around_a_list = may_hold_games && parser.heading.is_some();
        Ok(if is_around_a_list { Json::Null } else { Json::Object(parser.open.drain(start..).collect()) })
    }
}
