//! Tables of turns: with a header, or an opening book, which has a position and a turn on each line.

use std::io::{self, Read};

use csv::{Reader, ReaderBuilder, StringRecord};
use dicechess_words::reading::{dice, moves};
use oracle_wire::words::shortened;

use super::{Format, Settings};
use oracle_records::fields::Fields;
use oracle_records::input::{Item, Items, Json, Text, trim};
use oracle_records::keys::Key;

const SEPARATORS: [u8; 4] = *b"\t;|,";
/// Less than for JSON, since a cell of one byte takes a hundred in memory.
const MOST_ROW_BYTES: u64 = 1 << 20;

type Row = Vec<(String, Json)>;

fn reader<R: Read>(input: R, separator: u8) -> Reader<R> {
    ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(input)
}

fn cells(record: &StringRecord) -> Vec<&str> {
    record.iter().map(trim).collect()
}

/// The number of cells, less the empty ones at the end.
fn filled(cells: &[&str]) -> usize {
    cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
}

fn is_position(cell: &str) -> bool {
    cell.matches('/').count() == 7
}

/// Sorting a file may put rows above its header, where titles are.
fn is_of_play(cell: &str) -> bool {
    is_position(cell)
        || dice(cell).is_ok_and(|dice| dice.len() == 3)
        || moves(cell).is_ok_and(|moves| !moves.is_empty())
}

fn is_header(cells: &[&str]) -> bool {
    let has = |keys: &[Key]| cells.iter().filter_map(|cell| Key::of(cell)).any(|key| keys.contains(&key));
    has(&[Key::Moves, Key::Uci]) && has(&[Key::Dice, Key::Position, Key::Before, Key::Start])
}

fn is_of_a_book(cells: &[&str]) -> bool {
    matches!(cells, [first, .., last] if is_position(first) || is_position(last))
}

/// The first line that is such with some separator.
fn first_such(text: &Text, is_such: fn(&[&str]) -> bool) -> Option<(u8, StringRecord)> {
    text.head().take(200).find_map(|line| {
        SEPARATORS.into_iter().find_map(|separator| {
            let record = reader(line.as_bytes().take(MOST_ROW_BYTES), separator).records().next()?.ok()?;
            is_such(&cells(&record)).then_some((separator, record))
        })
    })
}

pub fn read(text: Text, settings: &Settings, items: &mut Items) -> io::Result<()> {
    let header = first_such(&text, is_header).filter(|_| settings.format != Some(Format::Book));
    let book = || first_such(&text, is_of_a_book).filter(|_| settings.format != Some(Format::Table));
    let (separator, _) = header.clone().or_else(book).ok_or_else(|| {
        io::Error::other(
            "it is not read as JSON, and it is no table of turns: that has a header with `moves` and with `fen` or \
             `dice`, or else a position, a tab and a turn on each line",
        )
    })?;
    let header = header.as_ref().map(|(_, record)| cells(record));
    let width = header.as_deref().map_or(2, filled);
    let (mut table, mut record) = (reader(text.rest.take(MOST_ROW_BYTES), separator), StringRecord::new());
    let (mut line, mut is_above_the_header) = (0, header.is_some());
    while table.read_record(&mut record)? {
        line = (line + 1).max(line_of(&record, table.position().line()));
        if table.get_ref().limit() == 0 {
            return Err(io::Error::other(format!(
                "line {line} is longer than 1 MiB, or a quote is not closed"
            )));
        }
        table.get_mut().set_limit(MOST_ROW_BYTES);
        let cells = cells(&record);
        let is_a_row = |text: &str| text.split(char::from(separator)).count() >= width;
        let row = match &header {
            // The first tells a spreadsheet the separator.
            _ if filled(&cells) == 0 || cells[0].starts_with("sep=") => continue,
            _ if record.iter().any(|cell| cell.split(['\r', '\n']).skip(1).any(is_a_row)) => {
                Err("a quote runs on over the rows below it".to_owned())
            }
            Some(header) if *header == cells => {
                is_above_the_header = false;
                continue;
            }
            Some(_) if is_above_the_header && !cells.iter().any(|cell| is_of_play(cell)) => {
                items(Item::Unjudged("lines above the header".to_owned()))?;
                continue;
            }
            Some(header) if cells.len() < width || filled(&cells) > header.len() => {
                Err(format!("it has {} cells, and the header {}", cells.len(), header.len()))
            }
            Some(header) => Ok(under(header, &cells)),
            None => of_a_book(cells, separator),
        };
        items(match &row {
            Ok(row) => Item::Record(Some(line), Fields::new(row, &settings.ignored_keys)),
            Err(cause) => Item::Lost(format!("line {line}: {cause}")),
        })?;
    }
    Ok(())
}

/// The first line of a record. Its own position may be a blank line or the rest of a CRLF earlier.
fn line_of(record: &StringRecord, line_after: u64) -> u64 {
    let within = record.as_slice().matches('\n').count() as u64;
    record.position().map_or(1, csv::Position::line).max(line_after.saturating_sub(1 + within))
}

fn value(cell: &str) -> Json {
    let text = |text: &str| Json::Text(text.to_owned());
    match cell {
        "" | "NULL" | "null" | "\\N" => Json::Null,
        // JSON, or a list from PostgreSQL.
        _ if cell.starts_with(['{', '[']) => {
            Json::parse(cell).unwrap_or_else(|_| text(cell.trim_matches(['{', '}'])))
        }
        _ => text(cell),
    }
}

fn under(header: &[&str], cells: &[&str]) -> Row {
    let name = |(name, number): (&&str, u32)| {
        if name.is_empty() { format!("column {number}") } else { shortened(name, 100) }
    };
    header.iter().zip(1..).map(name).zip(cells.iter().map(|cell| value(cell))).collect()
}

/// The turn stands after the position, or before it if that is last.
fn of_a_book(mut cells: Vec<&str>, separator: u8) -> Result<Row, String> {
    let at = cells.iter().position(|cell| is_position(cell)).filter(|_| cells.len() > 1);
    let at = at.ok_or("with no header, a line has a position and a turn")?;
    let position = cells.remove(at);
    let first = at.min(cells.len() - 1);
    // A comma also joins the moves of a turn.
    let is_move = |cell: &&&str| separator == b',' && moves(cell).is_ok_and(|moves| moves.len() == 1);
    let last = first + cells[first + 1..].iter().take_while(is_move).count();
    let turn = cells.drain(first..=last).collect::<Vec<_>>().join(" ");
    let others = cells.into_iter().map(|cell| ("other columns", value(cell)));
    let read = [("position", value(position)), ("moves", Json::Text(turn))];
    Ok(read.into_iter().chain(others).map(|(name, value)| (name.to_owned(), value)).collect())
}
