//! Positions, actions and rules as people write them. Each is tidied into the strict form, which the engine reads.

use std::fmt;

use banqi_optimized::{Action, ParseBfenError, Piece, PieceSet, Position, Recorded, Size, Square, Variant};
use banqi_protocol::Rules;
use oracle_wire::words::{counted, shortened};
use serde_json::Value;

/// Text that cannot be read, or can be read in two ways.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Misread(pub String);

fn misread(cause: impl ToString) -> Misread {
    Misread(cause.to_string())
}

/// Quotes and brackets come along when a list is pasted from JSON.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| character.is_whitespace() || "\u{feff}\u{200b},;\"'[]".contains(character))
        .filter(|word| !word.is_empty())
}

/// A piece's letter for its Chinese character, traditional or simplified. Any other character stays.
fn latin(character: char) -> char {
    const CHARACTERS: [&str; 14] =
        ["帥帅", "仕", "相", "俥", "傌", "炮", "兵", "將将", "士", "象", "車车", "馬马", "包砲", "卒"];
    let piece = Piece::ALL.into_iter().zip(CHARACTERS).find(|(_, forms)| forms.contains(character));
    piece.map_or(character, |(piece, _)| piece.letter())
}

/// Other alphabets share letters with ours and mean other pieces by them, so they are named and never guessed.
fn refuse_other_alphabets(pieces: &str) -> Result<(), Misread> {
    const GENERALS: &str = "GAERHCS, as OpenSpiel does, where G is the king";
    const KINGS: &str = "KAERNCP, where upper case may be black";
    let has_any = |letters: &str| pieces.chars().any(|letter| letters.contains(letter.to_ascii_uppercase()));
    let alphabet = match (has_any("AEHS"), has_any("GHS"), has_any("KNP")) {
        (false, ..) => return Ok(()),
        (_, true, false) => GENERALS.to_owned(),
        (_, false, true) => KINGS.to_owned(),
        _ => format!("{GENERALS}, or {KINGS}"),
    };
    Err(Misread(format!(
        "this seems to use the alphabet {alphabet}; write KGMRNCP, from the king down, with upper case for red"
    )))
}

/// Whether the text is meant as a position, though it may have a mistake.
pub fn is_meant_as_position(text: &str) -> bool {
    let fields = Vec::from_iter(words(text).map(str::to_lowercase));
    let is_number = |field: &String| field.parse::<i32>().is_ok();
    let is_unlike_chess = |board: &str, side: &str| {
        side != "w" && (board.contains(['x', '?']) || side != "b" || board.matches('/').count() != 7)
    };
    match &fields[..] {
        _ if position(text, None).is_ok() => true,
        [name] => name.starts_with("test:"),
        [first, ..] if first.starts_with('{') => false,
        _ if fields.len() > 5 => fields.iter().all(is_number),
        [board, side, _, counters @ ..] => is_unlike_chess(board, side) && counters.iter().all(is_number),
        [_, side] => side == "r",
        [] => false,
    }
}

/// A BFEN, `start`, a test position such as `test:42/16`, or a state array, which needs its board's `size` unless
/// that is the standard one.
pub fn position(text: &str, size: Option<Size>) -> Result<Position, Misread> {
    position_with(text, size, None)
}

/// The same for a game with this set of pieces, from which `start` and a test position are made.
pub fn position_with(text: &str, size: Option<Size>, pieces: Option<PieceSet>) -> Result<Position, Misread> {
    let fields: Vec<&str> = words(text).collect();
    let start = || {
        let (size, pieces) = (size.unwrap_or(Size::STANDARD), pieces.unwrap_or(PieceSet::STANDARD));
        let variant = Variant::new(size, pieces, Rules::default().into());
        variant
            .map(|variant| variant.start())
            .map_err(|error| Misread(format!("--size and --pieces: {error}")))
    };
    let position = match fields[..] {
        [name] if ["start", "startpos"].contains(&name.to_ascii_lowercase().as_str()) => start()?,
        [name] if name.get(..5).is_some_and(|word| word.eq_ignore_ascii_case("test:")) => {
            test_position(&start()?, &name["test:".len()..])?
        }
        _ => match fields.iter().map(|field| field.parse()).collect::<Result<Vec<i32>, _>>() {
            Ok(state) if state.len() > 5 => from_state(&state, size)?,
            _ => bfen(&fields)?,
        },
    };
    if let Some(Err(error)) = pieces.map(|pieces| position.to_state(pieces)) {
        return Err(Misread(format!("--pieces: {error}")));
    }
    let own = position.size();
    match size {
        Some(size) if size != own => {
            Err(Misread(format!("the board is {}x{}, which is not the size given", own.files(), own.ranks())))
        }
        _ => Ok(position),
    }
}

fn test_position(start: &Position, text: &str) -> Result<Position, Misread> {
    let numbers =
        text.split_once('/').and_then(|(seed, revealed)| seed.parse().ok().zip(revealed.parse().ok()));
    let (seed, revealed) = numbers.ok_or_else(|| misread("write a test position as test:SEED/REVEALED"))?;
    start.test_position(seed, revealed).map_err(misread)
}

fn from_state(state: &[i32], size: Option<Size>) -> Result<Position, Misread> {
    if size.is_none() && state.len() == 66 && state[35] != 32 {
        return Err(misread(
            "a state array does not say how wide its board is: give the size, such as --size 4x3",
        ));
    }
    Position::from_state(state, size.unwrap_or(Size::STANDARD)).map_err(misread)
}

fn bfen(fields: &[&str]) -> Result<Position, Misread> {
    let [board, side, pool, counters @ ..] = fields else {
        return Err(Misread(format!(
            "a position has at least three fields (board, side, pool), not {}",
            fields.len()
        )));
    };
    let (board, pool) = (String::from_iter(board.chars().map(latin)), spelt_out(pool)?);
    refuse_other_alphabets(&format!("{board}{pool}"))?;
    let side = match side.to_lowercase().as_str() {
        "r" | "red" => "r",
        "b" | "black" => "b",
        "-" | "?" | "unknown" => "-",
        _ => side,
    };
    let board = board.replace(['?', 'x'], "X").replace('-', ".");
    let strict = [&[&with_runs_counted(&board), side, &pool], counters].concat().join(" ");
    strict.parse().map_err(|error| match error {
        ParseBfenError::PoolSize => {
            let (tiles, letters) = (board.matches('X').count(), pool.trim_matches('-').chars().count());
            Misread(format!(
                "the board has {}, and the pool {}",
                counted(tiles, "tile"),
                counted(letters, "letter")
            ))
        }
        error => misread(error),
    })
}

/// Pieces as letters alone. A number after a piece is how many there are of it, as in `K1p2`.
fn spelt_out(pieces: &str) -> Result<String, Misread> {
    const MOST: usize = 16;
    let characters = Vec::from_iter(pieces.chars().map(latin));
    let mut letters = String::new();
    for run in characters.chunk_by(|_, next| next.is_ascii_digit()) {
        let count = if run.len() == 1 { Some(1) } else { String::from_iter(&run[1..]).parse().ok() };
        let count = count.filter(|count| *count <= MOST && !run[0].is_ascii_digit()).ok_or_else(|| {
            Misread(format!("write a count after its piece, as in K1p2, and none above {MOST}"))
        })?;
        letters.extend(std::iter::repeat_n(run[0], count));
    }
    Ok(if letters.is_empty() { "-".to_owned() } else { letters })
}

/// Writes each run of dots, with any digit that touches it, as one number.
fn with_runs_counted(board: &str) -> String {
    let characters: Vec<char> = board.chars().collect();
    let is_empty = |character: &char| matches!(character, '.' | '1'..='8');
    let counted = |run: &[char]| match run.contains(&'.') {
        true => run.iter().map(|part| part.to_digit(10).unwrap_or(1)).sum::<u32>().to_string(),
        false => run.iter().collect(),
    };
    characters.chunk_by(|one, next| is_empty(one) && is_empty(next)).map(counted).collect()
}

/// `8x4`, the width first.
pub fn size(text: &str) -> Result<Size, Misread> {
    let numbers = text
        .split_once(['x', 'X', '×'])
        .and_then(|(files, ranks)| files.parse().ok().zip(ranks.parse().ok()));
    let (files, ranks) = numbers.ok_or_else(|| misread("expected the files and the ranks, such as 8x4"))?;
    Size::new(files, ranks).map_err(misread)
}

/// One colour's pieces, as letters, each of which may have a count, or as seven counts in the order `KGMRNCP`.
pub fn pieces(text: &str) -> Result<PieceSet, Misread> {
    let unknown = || misread("expected letters of KGMRNCP, or seven counts in that order");
    let mut counts = [0_u8; 7];
    if !text.contains(char::is_alphabetic) {
        let numbers: Option<Vec<u8>> = words(text).map(|word| word.parse().ok()).collect();
        counts = numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(unknown)?;
    } else {
        let letters = spelt_out(&String::from_iter(words(text)))?;
        refuse_other_alphabets(&letters)?;
        for letter in letters.chars() {
            let count = &mut counts[Piece::from_letter(letter).ok_or_else(unknown)?.kind() as usize];
            *count = count.saturating_add(1);
        }
    }
    PieceSet::new(counts).map_err(misread)
}

/// A preset's name, or the six options as JSON.
pub fn rules(text: &str) -> Result<Rules, Misread> {
    let is_object = text.trim_start().starts_with('{');
    let json =
        if is_object { serde_json::from_str(text) } else { Ok(Value::from(text.trim().to_lowercase())) };
    json.and_then(serde_json::from_value).map_err(misread)
}

/// An action, and for a flip what it revealed, if that was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub action: Action,
    pub revealed: Option<Piece>,
}

impl Written {
    /// `None` for a flip that does not say what it revealed.
    pub fn recorded(self) -> Option<Recorded> {
        self.revealed
            .map(|piece| Recorded::flip(self.action.from(), piece))
            .or(Recorded::of_move(self.action))
    }
}

impl From<Action> for Written {
    fn from(action: Action) -> Written {
        Written { action, revealed: None }
    }
}

impl From<Recorded> for Written {
    fn from(recorded: Recorded) -> Written {
        Written { action: recorded.action(), revealed: recorded.revealed() }
    }
}

impl fmt::Display for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.recorded() {
            Some(recorded) => recorded.fmt(f),
            None => self.action.fmt(f),
        }
    }
}

/// The parts of which actions are written.
#[derive(Clone, Copy)]
enum Token {
    Square(Square),
    Piece(Piece),
    Number(Action),
    /// Between two words.
    Gap,
}

/// Moves as `a1b1`, `a1-b1` or `a1 b1`; flips as `c3=G`, `c3(G)` or `c3 G`, and the last also as `c3c3` or `c3`;
/// or either by its number.
pub fn actions(text: &str, size: Size) -> Result<Vec<Written>, Misread> {
    let actions = actions_to_play(text, size)?;
    let mut before_the_last = actions.iter().take(actions.len().saturating_sub(1));
    match before_the_last.find(|written| written.recorded().is_none()).map(|blind| blind.action.from()) {
        Some(square) => {
            Err(Misread(format!("the flip of {square} must say what it revealed, such as {square}=G")))
        }
        None => Ok(actions),
    }
}

/// [`actions`], of which any flip may leave open what it reveals.
pub fn actions_to_play(text: &str, size: Size) -> Result<Vec<Written>, Misread> {
    let mut tokens = Vec::new();
    for word in words(text) {
        tokens.extend(tokens_of(word, size)?);
        tokens.push(Token::Gap);
    }
    let (mut rest, mut actions) = (&tokens[..], Vec::<Written>::new());
    while !rest.is_empty() {
        use Token::{Gap, Number, Piece, Square};
        let (action, after) = match rest {
            [Number(action), after @ ..] => (*action, after),
            [Square(from), Square(to), after @ ..] | [Square(from), Gap, Square(to), after @ ..]
                if !matches!((rest, after), ([_, Gap, ..], [Square(_) | Piece(_), ..])) =>
            {
                (Action::new(*from, *to), after)
            }
            [Square(tile), after @ ..] => (Action::flip(*tile), after),
            _ => return Err(Misread(format!("action {} does not begin with a square", actions.len() + 1))),
        };
        let (revealed, after) = match after {
            [Piece(piece), Gap, after @ ..] | [Gap, Piece(piece), Gap, after @ ..] if action.is_flip() => {
                (Some(*piece), after)
            }
            [Gap, after @ ..] => (None, after),
            _ => {
                return Err(Misread(format!(
                    "action {}, {action}, has something after it",
                    actions.len() + 1
                )));
            }
        };
        actions.push(Written { action, revealed });
        rest = after;
    }
    Ok(actions)
}

fn tokens_of(word: &str, size: Size) -> Result<Vec<Token>, Misread> {
    let unknown = || {
        Misread(format!(
            "{:?} is not an action: write a move as a1b1, and a flip as c3 or c3=G",
            shortened(word, 20)
        ))
    };
    let digits = word.chars().take_while(char::is_ascii_digit).count();
    let mut tokens = Vec::new();
    if digits > 0 {
        let action = word[..digits].parse().ok().and_then(|number| Action::from_number(number, size));
        let highest = u32::from(size.squares()).pow(2) - 1;
        tokens.push(Token::Number(
            action.ok_or_else(|| Misread(format!("an action's number is at most {highest}")))?,
        ));
    }
    let characters: Vec<char> = word[digits..].chars().map(latin).collect();
    let mut rest = &characters[..];
    loop {
        rest = match rest {
            [] if tokens.is_empty() => return Err(unknown()),
            [] => return Ok(tokens),
            [file, rank @ '0'..='9', after @ ..] => {
                let square = format!("{}{rank}", file.to_ascii_lowercase()).parse();
                tokens.push(Token::Square(square.map_err(|_| unknown())?));
                after
            }
            ['-' | 'x' | '=' | '(' | ')', after @ ..] => after,
            ['X', after @ ..] if matches!(after, [_, '0'..='9', ..]) => after,
            [letter, after @ ..] => {
                if after.iter().all(|next| *next == ')') {
                    refuse_other_alphabets(&letter.to_string())?;
                }
                tokens.push(Token::Piece(Piece::from_letter(*letter).ok_or_else(unknown)?));
                after
            }
        };
    }
}
