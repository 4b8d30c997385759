//! From the bytes of a file to its records, one at a time.

pub mod json;
pub mod table;
mod value;

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

use crate::fields::Fields;
pub use value::Json;

/// Of a line, or of a record of JSON, once it is decompressed.
const MOST_BYTES: u64 = 16 << 20;
/// How much text, past the first line, may be read to tell the layout.
const HEAD_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// JSON or JSON Lines, where each object's keys say what it is
    #[value(aliases = ["jsonl", "ndjson"])]
    Json,
    /// Each JSON object is a whole game
    Games,
    /// Dice Chess: each JSON object is an event
    Events,
    /// Dice Chess: each JSON object is a turn
    Rows,
    /// Dice Chess: each JSON object is a position with its legal turns
    Trees,
    /// Dice Chess: a header, then a turn on each line
    #[value(aliases = ["csv", "tsv"])]
    Table,
    /// Dice Chess: a position and a turn on each line
    Book,
    /// Banqi: a log of MGTP
    Mgtp,
    /// Banqi: actions, numbered or not, and a blank line after each game
    Actions,
    /// Banqi: the tournament platform's record
    Platform,
}

/// What the user says of how to read a file.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub format: Option<Format>,
    pub ignored_keys: Vec<String>,
}

pub enum Item<'a> {
    /// An object or a row, and its line if it has one to itself.
    Record(Option<u64>, Fields<'a>),
    /// What may have been a record, and why it cannot be read.
    Lost(String),
    Unjudged(String),
}

/// An error ends the reading of the file.
pub type Items<'s> = dyn FnMut(Item<'_>) -> io::Result<()> + 's;

pub struct Text<'a> {
    head: String,
    is_all_head: bool,
    rest: Box<dyn BufRead + 'a>,
}

impl<'a> Text<'a> {
    pub fn open(source: &'a mut dyn Read) -> io::Result<Text<'a>> {
        let mut magic = Vec::new();
        source.take(2).read_to_end(&mut magic)?;
        let is_gzip = magic == [0x1f, 0x8b];
        let stored = BufReader::new(Cursor::new(magic).chain(source));
        let bytes: Box<dyn Read> =
            if is_gzip { Box::new(MultiGzDecoder::new(stored)) } else { Box::new(stored) };
        let mut decoder = DecodeReaderBytesBuilder::new();
        let mut rest =
            BufReader::new(decoder.encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes));

        let mut head = Vec::new();
        rest.by_ref().take(MOST_BYTES).read_until(b'\n', &mut head)?;
        let is_all_head = rest.by_ref().take(HEAD_BYTES).read_to_end(&mut head)? < HEAD_BYTES as usize;
        let start = String::from_utf8_lossy(&head).into_owned();
        Ok(Text { head: start, is_all_head, rest: Box::new(Cursor::new(head).chain(rest)) })
    }

    /// The first lines, by which the layout is told.
    pub fn head(&self) -> impl Iterator<Item = &str> + Clone {
        self.head.split(['\r', '\n']).map(trim).filter(|line| !line.is_empty())
    }

    /// Hands on each line, with its number.
    pub fn each_line(mut self, mut take: impl FnMut(u64, &str) -> io::Result<()>) -> io::Result<()> {
        let (mut bytes, mut number) = (Vec::new(), 0);
        while self.rest.by_ref().take(MOST_BYTES + 1).read_until(b'\n', &mut bytes)? > 0 {
            if bytes.len() as u64 > MOST_BYTES {
                return Err(io::Error::other(format!(
                    "line {} is longer than {} MiB",
                    number + 1,
                    MOST_BYTES >> 20
                )));
            }
            // Old Mac files end a line with a carriage return alone.
            for line in String::from_utf8_lossy(&bytes).trim_end().split('\r') {
                number += 1;
                take(number, trim(line))?;
            }
            bytes.clear();
        }
        Ok(())
    }
}

/// Files that were joined have a byte-order mark where each began.
fn trim(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}
