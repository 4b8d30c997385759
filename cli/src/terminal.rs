//! Writing for a person. Text from ports and files passes through here, and reaches the terminal only as text.

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressStyle};

/// The text with control characters, line feeds too, and marks that reorder text spelt out.
pub fn one_line(text: &str) -> String {
    let is_unsafe = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if is_unsafe(character) { line.extend(character.escape_default()) } else { line.push(character) }
    }
    line
}

/// Like [`one_line`], but line feeds stay.
pub fn printable(text: &str) -> String {
    text.split('\n').map(one_line).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters of the text, on one line.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => one_line(&text[..cut]) + "...",
        None => one_line(text),
    }
}

/// Prints to standard output. A reader that has gone, as `head` does, is no error.
pub fn say(text: &str) -> io::Result<()> {
    match writeln!(io::stdout(), "{}", printable(text.trim_end())) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => written,
    }
}

/// Prints to standard error, where a failure to write has nowhere to be reported.
pub fn warn(text: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(text.trim_end()));
}

/// A bar on standard error, drawn only if that is a terminal.
pub fn progress_bar(cases: usize) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} cases, {eta} left").expect("a valid template");
    ProgressBar::new(cases as u64).with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// "1 case", "2 cases".
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    match count.into() {
        1 => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}
