//! Whether a key that is not read could change a verdict. A count, a time or a hash cannot, whatever it is of.

use heck::ToSnakeCase;

use crate::input::Json;
use crate::keys::letters;

const POSITION: &str = "a position";
const DICE: &str = "dice";
const MOVES: &str = "moves";
const RULES: &str = "a rule set";
const RESULT: &str = "a result";
/// A `result` may also be that of a request or of a rating.
const OUTCOMES: &str = "1 0 -1 1-0 0-1 1/2-1/2 white black red w b r draw";

const TELLING_WORDS: [(&str, &str); 5] = [
    (POSITION, "fen fens dfen dfens bfen epd position positions board"),
    (DICE, "dice dices die roll rolls offer offers"),
    (MOVES, "move moves uci san pgn turns actions"),
    (RULES, "variant variants rule rules ruleset layout chess"),
    (RESULT, "result outcome winner winning"),
];
const MEASURES: &str = "id ids hash count counts n num number total sum max used spent time times ms seconds at \
                        clock seed seeds commit commitment source version url theme draw drawn double";

/// The key, or the one inside its value, that looks as if it should be read, and what it looks like.
pub fn find(name: &str, value: &Json, is_ignored: &dyn Fn(&str) -> bool) -> Option<(String, &'static str)> {
    if let Some(what) = by_value(value).or_else(|| by_name(name, value)) {
        return (!is_ignored(name)).then(|| (name.to_owned(), what));
    }
    let mut entries = value.items().iter().filter_map(Json::entries).flatten();
    entries.find_map(|(inner, value)| {
        let (inner, what) = find(inner, value, &|path| is_ignored(&format!("{name}.{path}")))?;
        Some((format!("{name}.{inner}"), what))
    })
}

fn by_value(value: &Json) -> Option<&'static str> {
    let text = value.items().first()?.as_str()?.trim();
    let is_rank =
        |rank: &str| (1..=8).contains(&rank.len()) && rank.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let board = text.split(' ').next()?;
    // One word of four such characters may be a short hash.
    let is_move =
        |word: &str| matches!(word.as_bytes(), [b'a'..=b'h', b'1'..=b'8', b'a'..=b'h', b'1'..=b'8']);
    if board.matches('/').count() >= 3 && board.split('/').all(is_rank) && text.contains(' ') {
        Some(POSITION)
    } else if text.split([' ', ',']).all(is_move) && (text.len() > 4 || value.list().is_some()) {
        Some(MOVES)
    } else {
        (text.len() < 20 && ["chess960", "fischerrandom"].contains(&letters(text).as_str())).then_some(RULES)
    }
}

fn by_name(name: &str, value: &Json) -> Option<&'static str> {
    let name = name.to_snake_case();
    let words: Vec<&str> =
        name.split('_').map(|word| word.trim_end_matches(|last: char| last.is_ascii_digit())).collect();
    let has = |list: &str| list.split_whitespace().any(|listed| words.contains(&listed));
    let is_misspelt = |right| words.iter().any(|word| strsim::damerau_levenshtein(word, right) == 1);
    let what = TELLING_WORDS.iter().find(|(_, list)| has(list)).map(|(what, _)| *what);
    let what =
        what.or(is_misspelt("variant").then_some(RULES)).or(is_misspelt("position").then_some(POSITION))?;
    let is_spelt = |word: &str| {
        value.as_str().is_some_and(|text| text.eq_ignore_ascii_case(word))
            || value.number().is_some_and(|number| word.parse() == Ok(number))
    };
    let fits = match (value, value.number()) {
        _ if what == RESULT => {
            value.entries().is_some_and(|entries| entries.iter().any(|(key, _)| key == "Win"))
                || OUTCOMES.split(' ').any(is_spelt)
        }
        (_, Some(number)) => {
            let digits = number.to_string();
            let is_roll = digits.len() <= 3 && digits.bytes().all(|digit| (b'1'..=b'6').contains(&digit));
            what == DICE && is_roll && words.len() <= 2 || what == RULES
        }
        (Json::List(items), _) => !items.is_empty(),
        (Json::Object(entries), _) => !entries.is_empty(),
        _ => match value.to_text().trim().to_lowercase().as_str() {
            "" | "null" | "false" => false,
            "true" => what == RULES,
            _ => true,
        },
    };
    (fits && !has(MEASURES)).then_some(what)
}
