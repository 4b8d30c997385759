//! Writing for a person. Text from ports and files passes through here, and reaches the terminal only as text.

use std::io::{self, Write};

use anstyle::Style;
use indicatif::{ProgressBar, ProgressStyle};
use oracle_wire::words::shortened;
use serde::Serialize;

/// The text with control characters, line feeds too, and marks that reorder text spelt out. So is what GitHub
/// Actions would obey in a log: `::` at the start of a line, indented or not, and `##[` anywhere.
pub fn one_line(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) { line.extend(character.escape_default()) } else { line.push(character) }
    }
    if line.trim_start().starts_with("::") {
        line = line.replacen(':', "\\u{3a}", 1);
    }
    line.replace("##[", "##\\u{5b}")
}

/// Like [`one_line`], but line feeds stay.
pub fn printable(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters of the text, on one line.
pub fn excerpt(text: &str, most: usize) -> String {
    one_line(&shortened(text, most))
}

/// Prints to standard output.
pub fn say(text: &str) -> io::Result<()> {
    say_verbatim(&(printable(text.trim_end()) + "\n"))
}

/// Prints one line of JSON. It is ASCII, so that a user's text stays text and the line stays JSON.
pub fn say_json(value: &impl Serialize) -> io::Result<()> {
    let mut line = String::new();
    for unit in serde_json::to_string(value)?.encode_utf16() {
        if unit < 0x7f { line.push(char::from(unit as u8)) } else { line += &format!("\\u{unit:04x}") }
    }
    say_verbatim(&(line.replace("##[", "##\\u005b") + "\n"))
}

/// Prints the answer to a question about a position.
pub fn say_answer(
    as_json: bool,
    answer: &impl Serialize,
    in_words: impl FnOnce() -> Vec<String>,
) -> io::Result<()> {
    say(&if as_json { serde_json::to_string(answer)? } else { in_words().join("\n") })
}

/// Prints lines, in colour only on a terminal and unless `NO_COLOR` is set.
pub fn say_styled(lines: &[(Style, String)]) -> io::Result<()> {
    let text: String =
        lines.iter().map(|(style, line)| format!("{style}{}{style:#}\n", one_line(line))).collect();
    unless_reader_left(anstream::stdout().write_all(text.as_bytes()))
}

/// Prints text that is wholly our own.
pub fn say_verbatim(text: &str) -> io::Result<()> {
    unless_reader_left(io::stdout().write_all(text.as_bytes()))
}

/// A reader that has gone, as `head` does, is no error.
pub fn unless_reader_left(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// Prints to standard error, where a failure to write has nowhere to be reported.
pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text.trim_end()));
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(total: usize, things: &str) -> ProgressBar {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {things}, {{eta}} left");
    let style = ProgressStyle::with_template(&template).expect("a valid template");
    ProgressBar::new(total as u64).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}
