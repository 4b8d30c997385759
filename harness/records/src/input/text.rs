//! A file as text, gzipped or not, whose start can be looked at first.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;
use oracle_wire::text::{Line, read_line, without_mark};

/// Of a line, or of a record of JSON, once it is decompressed.
pub(super) const MOST_BYTES: u64 = 16 << 20;
/// How much text, past the first line, may be read to tell the layout.
const HEAD_BYTES: u64 = 64 << 10;

pub struct Text<'a> {
    pub(super) head: String,
    pub(super) is_all_head: bool,
    pub rest: Box<dyn BufRead + 'a>,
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
        let mut number = 0;
        while let Some(line) = read_line(&mut self.rest, MOST_BYTES as usize)? {
            let Line::Whole(bytes) = line else {
                return Err(io::Error::other(format!(
                    "line {} is longer than {} MiB",
                    number + 1,
                    MOST_BYTES >> 20
                )));
            };
            // Old Mac files end a line with a carriage return alone.
            for line in String::from_utf8_lossy(&bytes).trim_end().split('\r') {
                number += 1;
                take(number, trim(line))?;
            }
        }
        Ok(())
    }
}

/// Files that were joined have a byte-order mark where each began.
pub fn trim(text: &str) -> &str {
    without_mark(text).trim()
}
