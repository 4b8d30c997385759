//! Tables of turns: with a header, or an opening book, which has a position and a turn on each line.

use std::io::{self, BufRead, Read};

use csv::{ByteRecord, Reader, ReaderBuilder, Trim};
use dicechess_optimized::Move;
use serde_json::Value;

use super::{Item, Items, LONGEST_LINE, without_mark};
use crate::keys::Key;

const SEPARATORS: [u8; 4] = [b'\t', b';', b'|', b','];

fn reader<R: Read>(input: R, separator: u8) -> Reader<R> {
    ReaderBuilder::new()
        .delimiter(separator)
        .has_headers(false)
        .flexible(true)
        .trim(Trim::All)
        .from_reader(input)
}

/// Bytes that are not UTF-8 spoil only their own cell, and show there if it is read.
fn cells(record: &ByteRecord) -> Vec<String> {
    record.iter().map(|cell| String::from_utf8_lossy(without_mark(cell)).into_owned()).collect()
}

fn is_position(cell: &str) -> bool {
    cell.matches('/').count() == 7
}

fn is_header(cells: &[String]) -> bool {
    let has = |keys: &[Key]| cells.iter().filter_map(|cell| Key::of(cell)).any(|key| keys.contains(&key));
    has(&[Key::Moves, Key::Uci]) && has(&[Key::Dice, Key::Position, Key::Before, Key::Start])
}

/// The separator, and whether there is a header: by the first line that is one, or is a line of a book.
fn layout(head: &[u8]) -> Option<(u8, bool)> {
    let first_such = |is_such: fn(&[String]) -> bool| {
        head.split(|byte| b"\r\n".contains(byte)).find_map(|line| {
            let split = |separator: &u8| reader(line, *separator).byte_records().flatten().next();
            SEPARATORS
                .into_iter()
                .find(|separator| split(separator).is_some_and(|record| is_such(&cells(&record))))
        })
    };
    let is_book =
        |cells: &[String]| matches!(cells, [first, .., last] if is_position(first) || is_position(last));
    first_such(is_header).map(|separator| (separator, true)).or_else(|| Some((first_such(is_book)?, false)))
}

pub fn read(head: &[u8], input: &mut dyn BufRead, items: &mut Items) -> io::Result<()> {
    let (separator, has_header) = layout(head).ok_or_else(|| {
        io::Error::other(
            "its first line is not JSON, and it is no table of turns: that has a header with `moves` and with `fen` \
             or `dice`, or else a position, a tab and a turn on each line",
        )
    })?;
    let (mut table, mut record) = (reader(input.take(LONGEST_LINE), separator), ByteRecord::new());
    let (mut header, mut row): (Option<Vec<String>>, u64) = (None, 0);
    while table.read_byte_record(&mut record)? {
        // The reader counts line feeds, of which old Mac files have none.
        row = (row + 1).max(line_of(&record, table.position().line()));
        if table.get_ref().limit() == 0 {
            return Err(io::Error::other(format!("line {row} has no end; is a quote not closed?")));
        }
        table.get_mut().set_limit(LONGEST_LINE);
        let cells = cells(&record);
        if cells.iter().all(String::is_empty) || header.as_ref() == Some(&cells) {
            continue;
        }
        match &header {
            Some(header) => items(under(header, cells, row)),
            None if !has_header => items(of_a_book(cells, separator, row)),
            None if is_header(&cells) => header = Some(cells),
            // It tells a spreadsheet the separator.
            None if cells[0].starts_with("sep=") => {}
            None => items(Item::Unjudged("lines above the header".to_owned())),
        }
    }
    Ok(())
}

/// The line of a record. Its own position is where the reader stood before it, which may be a blank line or the
/// rest of a CRLF earlier.
fn line_of(record: &ByteRecord, line_after: u64) -> u64 {
    let before = record.position().map_or(1, csv::Position::line);
    before.max(line_after - 1)
}

fn value(cell: String) -> Value {
    match cell.as_str() {
        "" | "NULL" | "null" | "\\N" => Value::Null,
        // A list from PostgreSQL, or JSON.
        _ if cell.starts_with(['{', '[']) => {
            serde_json::from_str(&cell).unwrap_or_else(|_| cell.trim_matches(['{', '}']).into())
        }
        _ => cell.into(),
    }
}

fn under(header: &[String], cells: Vec<String>, line: u64) -> Item {
    let filled =
        |cells: &[String]| cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1);
    if cells.len() < filled(header) || filled(&cells) > header.len() {
        return Item::Damaged(format!(
            "line {line} has {} cells, and the header {}",
            cells.len(),
            header.len()
        ));
    }
    let name = |(name, number): (&String, u32)| {
        if name.is_empty() { format!("column {number}") } else { name.clone() }
    };
    Item::Row(line, header.iter().zip(1..).map(name).zip(cells.into_iter().map(value)).collect())
}

/// The turn stands after the position, or before it if that is last.
fn of_a_book(mut cells: Vec<String>, separator: u8, line: u64) -> Item {
    let Some(at) = cells.iter().position(|cell| is_position(cell)).filter(|_| cells.len() > 1) else {
        return Item::Damaged(format!("line {line}: with no header, a line has a position and a turn"));
    };
    let position = cells.remove(at);
    let first = at.min(cells.len() - 1);
    // A comma also joins the moves of a turn.
    let is_move = |cell: &&String| separator == b',' && cell.parse::<Move>().is_ok();
    let last = first + cells[first + 1..].iter().take_while(is_move).count();
    let turn = cells.drain(first..=last).collect::<Vec<_>>().join(" ");
    let others = cells.into_iter().map(|cell| ("other columns".to_owned(), value(cell)));
    let read = [("position".to_owned(), position.into()), ("moves".to_owned(), turn.into())];
    Item::Row(line, read.into_iter().chain(others).collect())
}
