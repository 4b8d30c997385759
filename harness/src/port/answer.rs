//! Reading a line as an answer, and saying what it is if it is none.

use serde_json::Value;

/// Any answer may take so much memory once parsed.
const BYTES_ALLOWED: usize = 8 << 20;

pub fn as_object(line: &[u8]) -> Option<Value> {
    serde_json::from_slice(line).ok().filter(Value::is_object)
}

/// Whether a line of this [`parsed_size`] is too large to parse, beside the right answer, which is found only if need be. Keys of the
/// port's own may make an answer several times as large.
pub fn is_oversized(size: usize, right_answer: impl FnOnce() -> String) -> bool {
    size > BYTES_ALLOWED && {
        let right = parsed_size(right_answer().as_bytes());
        size > BYTES_ALLOWED + (8 * right).min(40 << 20).max(right + right / 2)
    }
}

/// Roughly, the bytes that the JSON takes as a tree.
pub fn parsed_size(json: &[u8]) -> usize {
    let (mut size, mut in_string, mut is_escaped) = (json.len() / 4, false, false);
    for byte in json {
        match (byte, in_string) {
            _ if is_escaped => is_escaped = false,
            (b'\\', true) => is_escaped = true,
            (b'"', _) => in_string = !in_string,
            (b'{', false) => size += 640,
            (b'[' | b',' | b':', false) => size += 96,
            _ => {}
        }
    }
    size
}

/// For a line of standard output that is not a JSON object.
pub fn advice(line: &[u8]) -> &'static str {
    let is_unfinished = || serde_json::from_slice::<Value>(line).is_err_and(|error| error.is_eof());
    match line.trim_ascii_start() {
        [0xEF, 0xBB, 0xBF, ..] => "that starts with a byte-order mark, so write UTF-8 without one",
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [b'{', 0, ..] | [0, b'{', ..] => {
            "that is UTF-16, so write UTF-8"
        }
        [b'{', ..] if is_unfinished() => "an answer must be on one line, so do not pretty-print it",
        [b'{', ..] => {
            "that is not valid JSON, so write each answer with a JSON library, and end it with a line feed"
        }
        [b'>' | b'$', b' ', ..] | [b'y', b'a', b'r', b'n', b' ', ..] => {
            "that is a package manager's banner, so run `npm start --silent`, or the program itself"
        }
        _ => "logs belong on standard error",
    }
}

/// The end of what a port wrote to standard error. A long stack trace is cut in the middle, so that the message
/// above it stays.
pub fn stderr_tail(text: &str) -> Vec<&str> {
    const LINES_SHOWN: usize = 16;
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let is_indented = |line: &str| line.starts_with([' ', '\t']);
    let mut kept = Vec::new();
    for run in lines.chunk_by(|one, next| is_indented(one) && is_indented(next)) {
        match run {
            [first, second, _, _, .., third_last, second_last, last] => {
                kept.extend([*first, second, "    ...", third_last, second_last, last]);
            }
            short => kept.extend(short),
        }
    }
    kept.split_off(kept.len().saturating_sub(LINES_SHOWN))
}
