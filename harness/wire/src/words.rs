//! Small pieces of English.

use std::fmt::Display;

/// "1 case", "2 cases".
pub fn counted(count: impl Display, noun: &str) -> String {
    match count.to_string().as_str() {
        "1" => format!("1 {noun}"),
        count => format!("{count} {noun}s"),
    }
}

/// At most `most` characters of the text.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.to_owned(),
    }
}

/// The first few items, and how many more there are.
pub fn some_of(items: &[impl AsRef<str>], most: usize) -> String {
    let shown: Vec<&str> = items.iter().take(most).map(AsRef::as_ref).collect();
    match items.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}

/// " (did you mean `x`?)", with the nearest of the known names.
pub fn did_you_mean<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let name = shortened(name, 100).to_lowercase();
    let likeness = |other: &&str| (strsim::jaro_winkler(&name, other) * 1e6) as u64;
    known
        .into_iter()
        .max_by_key(likeness)
        .map_or(String::new(), |nearest| format!(" (did you mean `{nearest}`?)"))
}
