//! Reading a line as an answer, and saying what it is if it is none.

use serde_json::Value;

/// Three times the longest right answer to a published case.
pub const MOST_BYTES: usize = 32 << 20;
/// Keys and values take far more memory once parsed than as text. The largest right answer has 564,000.
const MOST_VALUES: usize = 1_000_000;
/// Any answer may have so many.
const FEW_VALUES: usize = 100_000;

pub fn as_object(line: &[u8]) -> Option<Value> {
    serde_json::from_slice(line).ok().filter(Value::is_object)
}

/// A port that keeps a list from one request to the next would take an hour to judge if only [`MOST_VALUES`] stopped
/// it. So a large answer is also held against the right one, which is found only then.
pub fn has_too_many_values(line: &[u8], right_answer: impl FnOnce() -> String) -> bool {
    // The marks that come before a key or a value. Those inside a string count too.
    let values = |json: &[u8]| json.iter().filter(|byte| b"{[,:".contains(byte)).count();
    let given = if line.len() > FEW_VALUES { values(line) } else { 0 };
    given > MOST_VALUES || (given > FEW_VALUES && given > 10 * values(right_answer().as_bytes()))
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
