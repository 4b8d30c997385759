//! Lines of text with their colours.

use anstyle::{AnsiColor, Style};

pub const PLAIN: Style = Style::new();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const WARNING: Style = AnsiColor::Yellow.on_default();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();

pub type Lines = Vec<(Style, String)>;

pub fn indented(lines: impl IntoIterator<Item = String>) -> impl Iterator<Item = (Style, String)> {
    lines.into_iter().map(|line| (PLAIN, format!("  {line}")))
}
