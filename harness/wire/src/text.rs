//! From bytes to text and lines.

use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

/// The bytes as UTF-8. A byte-order mark is dropped, and may say that they are UTF-16.
pub fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes)
}

/// # Errors
///
/// If the file cannot be read, or is not text.
pub fn read_file(path: &Path) -> io::Result<String> {
    io::read_to_string(decoded(File::open(path)?))
}

/// For text that comes decoded, such as an argument, or a line of files that were joined.
pub fn without_mark(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

pub enum Line {
    /// Without its line feed.
    Whole(Vec<u8>),
    /// The rest of it is left unread, and may have no end.
    TooLong,
}

/// The next line, of at most so many bytes; `None` at the end of the input.
///
/// # Errors
///
/// If the input fails.
pub fn read_line(input: &mut impl BufRead, most_bytes: usize) -> io::Result<Option<Line>> {
    let mut line = Vec::new();
    if input.take(most_bytes as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    line.pop_if(|last| *last == b'\n');
    Ok(Some(if line.len() > most_bytes { Line::TooLong } else { Line::Whole(line) }))
}
