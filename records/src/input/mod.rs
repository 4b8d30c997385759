//! The items of a file, one at a time, whatever its format.

mod json;
pub mod table;

use std::io::{self, BufRead, BufReader, Cursor, Read};

use flate2::bufread::MultiGzDecoder;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

const LONGEST_LINE: u64 = 16 << 20;
/// How many lines may be read to tell the format.
const HEAD_LINES: usize = 200;

pub enum Item {
    Value(Value),
    /// The keys before a list of `games`.
    Heading(Map<String, Value>),
    /// Those after it.
    Trailer(Map<String, Value>),
    /// A table's line, and its cells under their columns' names.
    Row(u64, Vec<(String, Value)>),
    /// A line that cannot be read, and why.
    Damaged(String),
    Unjudged(String),
}

pub type Items<'a> = dyn FnMut(Item) + 'a;

/// Reads what is not JSON, given its first lines and then the whole.
type Otherwise<'a> = dyn FnMut(&[u8], &mut dyn BufRead, &mut Items) -> io::Result<()> + 'a;

pub fn read(source: &mut dyn Read, otherwise: &mut Otherwise, items: &mut Items) -> io::Result<()> {
    let mut magic = Vec::new();
    source.take(2).read_to_end(&mut magic)?;
    let plain = BufReader::new(Cursor::new(&magic).chain(source));
    let mut input: Box<dyn BufRead> = if magic == [0x1f, 0x8b] {
        Box::new(BufReader::new(MultiGzDecoder::new(plain)))
    } else {
        Box::new(plain)
    };

    let (mut head, mut lines, mut is_whole) = (Vec::new(), 0, false);
    // A first line that is an object settles it, so that a live stream is judged as it comes.
    while lines < HEAD_LINES && !is_whole && !(lines == 1 && is_object(without_mark(&head).trim_ascii())) {
        let (start, room) = (head.len(), LONGEST_LINE - head.len() as u64);
        if input.by_ref().take(room).read_until(b'\n', &mut head)? == 0 {
            is_whole = room > 0;
            break;
        }
        lines += usize::from(!without_mark(&head[start..]).trim_ascii().is_empty());
    }
    if head.starts_with(b"\xFF\xFE") || head.starts_with(b"\xFE\xFF") {
        return Err(io::Error::other("the file is UTF-16; save it as UTF-8"));
    }
    let head = without_mark(&head);
    let mut input = BufReader::new(Cursor::new(head).chain(input));
    if is_json_lines(head, is_whole) {
        json::lines(input, items)
    } else if matches!(head.trim_ascii(), [] | [b'{', ..])
        || head.trim_ascii().starts_with(b"[") && !has_bare_word(head)
    {
        json::documents(input, items)
    } else {
        otherwise(head, &mut input, items)
    }
}

pub fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// Whether the bracket that opens the text is that of a log's tag or time, and not that of a list of games.
fn has_bare_word(head: &[u8]) -> bool {
    head.trim_ascii()[1..].trim_ascii().first().is_some_and(u8::is_ascii_alphanumeric)
}

fn is_object(line: &[u8]) -> bool {
    line.starts_with(b"{") && serde_json::from_slice::<IgnoredAny>(line).is_ok()
}

/// Whether the first line is an object, or a later one is and the lines are not the parts of one document.
fn is_json_lines(head: &[u8], is_whole: bool) -> bool {
    let mut lines = head.trim_ascii().split(|byte| *byte == b'\n');
    let first = lines.next().unwrap_or_default().trim_ascii();
    let mut documents = serde_json::Deserializer::from_slice(head).into_iter::<IgnoredAny>();
    is_object(first)
        || first != b"["
            && lines.any(is_object)
            && documents.any(|read| read.is_err_and(|error| is_whole || !error.is_eof()))
}

/// Hands on each line with its number, or why it was not read.
pub fn each_line(
    mut input: impl BufRead,
    mut take: impl FnMut(u64, Result<&[u8], String>),
) -> io::Result<()> {
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
            break;
        }
        if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            take(number, Err(format!("line {number} is longer than {} MiB", LONGEST_LINE >> 20)));
        } else {
            take(number, Ok(without_mark(&line).trim_ascii()));
        }
    }
    Ok(())
}
