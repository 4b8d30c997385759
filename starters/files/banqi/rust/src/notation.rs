//! Positions, actions and games, and their text (sections 1 to 3 of the specification).

use crate::refusal::Refusal;

const PIECES: &str = "KGMRNCPkgmrncp";

/// Clone it to make a changed copy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// A letter for each square: a1 is 0, b1 is 1. Red is upper case, 'X' a tile and '.' empty.
    pub board: Vec<char>,
    pub width: usize,
    pub height: usize,
    /// 'r', 'b', or '-' while colours are undecided.
    pub side: char,
    /// A letter for each tile, in any order.
    pub pool: String,
    pub clock: u32,
    pub ply: u32,
}

/// A move, or a flip if the two squares are equal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    pub origin: usize,
    pub destination: usize,
    /// The piece's letter, for a flip that has been played.
    pub revealed: Option<char>,
}

/// `actions[i]` led from `positions[i]` to `positions[i + 1]`, so the last position is the current one.
#[derive(Clone, Debug)]
pub struct Game {
    pub positions: Vec<Position>,
    pub actions: Vec<Action>,
}

impl Game {
    pub fn current(&self) -> &Position {
        &self.positions[self.actions.len()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Ongoing,
    Draw,
    Red,
    Black,
}

fn invalid(what: &str) -> Refusal {
    Refusal::new("invalid_bfen", format!("invalid {what}"))
}

pub fn read_bfen(text: &str) -> Result<Position, Refusal> {
    let mut fields: Vec<&str> = text.split_ascii_whitespace().collect();
    if !(3..=5).contains(&fields.len()) {
        return Err(invalid("number of fields"));
    }
    fields.resize(5, "0");
    let ranks: Vec<String> = fields[0].rsplit('/').map(read_rank).collect::<Result<_, _>>()?;
    let (board, width, height) = (ranks.concat(), ranks[0].len(), ranks.len());
    let fits = width <= 8 && height <= 8 && (2..=32).contains(&board.len());
    if !fits || ranks.iter().any(|rank| rank.len() != width) {
        return Err(invalid("board size"));
    }
    Ok(Position {
        board: board.chars().collect(),
        width,
        height,
        side: read_side(fields[1], &board)?,
        pool: read_pool(fields[2], &board)?,
        clock: read_number(fields[3])?,
        ply: read_number(fields[4])?,
    })
}

fn read_rank(text: &str) -> Result<String, Refusal> {
    let mut rank = String::new();
    for letter in text.chars() {
        match letter.to_digit(10) {
            Some(run @ 1..=8) if !rank.ends_with('.') => rank += &".".repeat(run as usize),
            None if letter == 'X' || PIECES.contains(letter) => rank.push(letter),
            _ => return Err(invalid("board")),
        }
    }
    Ok(rank)
}

fn read_side(field: &str, board: &str) -> Result<char, Refusal> {
    match field {
        "r" => Ok('r'),
        "b" => Ok('b'),
        "-" if board.contains('X') && count(board, PIECES) == 0 => Ok('-'),
        _ => Err(invalid("side")),
    }
}

fn read_pool(field: &str, board: &str) -> Result<String, Refusal> {
    let pool = if field == "-" { "" } else { field };
    if pool.len() != count(board, "X") || pool.len() != count(pool, PIECES) {
        return Err(invalid("pool"));
    }
    for colour in [&PIECES[..7], &PIECES[7..]] {
        if count(board, colour) + count(pool, colour) > 16 {
            return Err(invalid("number of pieces"));
        }
    }
    Ok(pool.to_string())
}

fn count(text: &str, letters: &str) -> usize {
    text.chars().filter(|&letter| letters.contains(letter)).count()
}

fn read_number(field: &str) -> Result<u32, Refusal> {
    match field.parse() {
        Ok(number @ 0..=9999) if !field.starts_with('+') => Ok(number),
        _ => Err(invalid("counter")),
    }
}

pub fn write_bfen(position: &Position) -> String {
    let ranks: Vec<String> = position.board.chunks(position.width).rev().map(String::from_iter).collect();
    let mut board = ranks.join("/");
    for run in (1..=8).rev() {
        board = board.replace(&".".repeat(run), &run.to_string());
    }
    let mut letters: Vec<char> = position.pool.chars().collect();
    letters.sort_by_key(|&letter| PIECES.find(letter));
    let pool = if letters.is_empty() { "-".to_string() } else { String::from_iter(letters) };
    format!("{board} {} {pool} {} {}", position.side, position.clock, position.ply)
}

/// A recorded action, such as `a1b1` or `c3=G`, or `None` if the word is not one on this board.
pub fn read_action(word: &str, position: &Position) -> Option<Action> {
    let letters: Vec<char> = word.chars().collect();
    let [file, rank, third, fourth] = letters[..] else { return None };
    let origin = read_square(file, rank, position)?;
    if third == '=' && PIECES.contains(fourth) {
        return Some(Action { origin, destination: origin, revealed: Some(fourth) });
    }
    let destination = read_square(third, fourth, position)?;
    (destination != origin).then_some(Action { origin, destination, revealed: None })
}

fn read_square(file: char, rank: char, position: &Position) -> Option<usize> {
    let file = "abcdefgh"[..position.width].find(file)?;
    let rank = "12345678"[..position.height].find(rank)?;
    Some(rank * position.width + file)
}

/// An action as it is offered, such as `a1b1` or `c3c3`.
pub fn write_action(action: Action, position: &Position) -> String {
    write_square(action.origin, position) + &write_square(action.destination, position)
}

fn write_square(square: usize, position: &Position) -> String {
    format!("{}{}", char::from(b"abcdefgh"[square % position.width]), square / position.width + 1)
}

pub fn write_outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Ongoing => "ongoing",
        Outcome::Draw => "draw",
        Outcome::Red => "red",
        Outcome::Black => "black",
    }
}
