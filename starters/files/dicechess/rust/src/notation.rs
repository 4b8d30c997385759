//! Positions and moves, and their text (sections 1 and 2 of the specification).

use crate::refusal::Refusal;

/// Clone it to make a changed copy. Castling, targets and dice may be in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    /// a1 is 0, b1 is 1, h8 is 63. White is upper case, and '.' is empty.
    pub board: [char; 64],
    /// 'w' or 'b'.
    pub side: char,
    /// Letters of "KQkq", or "".
    pub castling: String,
    /// The en-passant squares.
    pub targets: Vec<usize>,
    /// The half-move clock.
    pub clock: u32,
    pub move_number: u32,
    /// Letters of "PNBRQK", upper case for both sides, or "".
    pub dice: String,
}

/// A micro-move. Castling is the king's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub origin: usize,
    pub destination: usize,
    /// 'q', 'r', 'b' or 'n' for both sides.
    pub promotion: Option<char>,
}

fn invalid(what: &str) -> Refusal {
    Refusal::new("invalid_dfen", format!("invalid {what}"))
}

pub fn read_dfen(text: &str) -> Result<Position, Refusal> {
    let mut fields: Vec<&str> = text.split_ascii_whitespace().collect();
    if !(4..=7).contains(&fields.len()) {
        return Err(invalid("number of fields"));
    }
    fields.extend(&["0", "1", "-"][fields.len() - 4..]);
    let board = read_board(fields[0])?;
    let side = match fields[1] {
        "w" => 'w',
        "b" => 'b',
        _ => return Err(invalid("side")),
    };
    Ok(Position {
        board,
        side,
        castling: read_castling(fields[2])?,
        targets: read_targets(fields[3], &board)?,
        clock: read_number(fields[4], 0, 127)?,
        move_number: read_number(fields[5], 1, 2_147_483_647)?,
        dice: read_dice(fields[6])?,
    })
}

fn read_board(field: &str) -> Result<[char; 64], Refusal> {
    let mut board = Vec::new();
    for text in field.rsplit('/') {
        let mut rank = Vec::new();
        for letter in text.chars() {
            match letter.to_digit(10) {
                Some(run @ 1..=8) if rank.last() != Some(&'.') => rank.extend(vec!['.'; run as usize]),
                None if "PNBRQKpnbrqk".contains(letter) => rank.push(letter),
                _ => return Err(invalid("board")),
            }
        }
        if rank.len() != 8 {
            return Err(invalid("board size"));
        }
        board.extend(rank);
    }
    board.try_into().map_err(|_| invalid("board size"))
}

fn read_castling(field: &str) -> Result<String, Refusal> {
    if field == "-" {
        return Ok(String::new());
    }
    if !field.chars().all(|right| "KQkq".contains(right) && field.matches(right).count() == 1) {
        return Err(invalid("castling rights"));
    }
    Ok(field.to_string())
}

fn read_targets(field: &str, board: &[char; 64]) -> Result<Vec<usize>, Refusal> {
    let mut targets = Vec::new();
    if field == "-" {
        return Ok(targets);
    }
    for name in field.as_bytes().chunks(2) {
        let &[file @ b'a'..=b'h', rank @ (b'3' | b'6')] = name else {
            return Err(invalid("en-passant field"));
        };
        let square = usize::from((rank - b'1') * 8 + (file - b'a'));
        let has_pawn = if rank == b'3' { board[square + 8] == 'P' } else { board[square - 8] == 'p' };
        if !has_pawn || targets.contains(&square) {
            return Err(invalid("en-passant target"));
        }
        targets.push(square);
    }
    Ok(targets)
}

fn read_number(field: &str, least: u32, most: u32) -> Result<u32, Refusal> {
    match field.parse() {
        Ok(number) if !field.starts_with('+') && (least..=most).contains(&number) => Ok(number),
        _ => Err(invalid("counter")),
    }
}

fn read_dice(field: &str) -> Result<String, Refusal> {
    if field == "-" {
        return Ok(String::new());
    }
    let dice = field.to_ascii_uppercase();
    if dice.len() > 3 || !dice.chars().all(|die| "PNBRQK".contains(die)) {
        return Err(invalid("dice"));
    }
    Ok(dice)
}

pub fn write_dfen(position: &Position) -> String {
    let Position { side, clock, move_number, .. } = position;
    let board = write_board(&position.board);
    let castling = or_dash(sort_letters(&position.castling, "KQkq"));
    let mut squares = position.targets.clone();
    squares.sort();
    let targets = or_dash(squares.into_iter().map(write_square).collect());
    let mut dice = sort_letters(&position.dice, "PNBRQK");
    if *side == 'b' {
        dice.make_ascii_lowercase();
    }
    format!("{board} {side} {castling} {targets} {clock} {move_number} {dice}").trim_end().to_string()
}

fn write_board(board: &[char; 64]) -> String {
    let ranks: Vec<String> = board.chunks(8).rev().map(String::from_iter).collect();
    let mut text = ranks.join("/");
    for run in (1..=8).rev() {
        text = text.replace(&".".repeat(run), &run.to_string());
    }
    text
}

fn sort_letters(text: &str, order: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.sort_by_key(|&letter| order.find(letter));
    String::from_iter(letters)
}

fn or_dash(field: String) -> String {
    if field.is_empty() {
        return "-".to_string();
    }
    field
}

pub fn write_path(path: &[Move]) -> String {
    let mut words = Vec::new();
    for step in path {
        let mut word = write_square(step.origin) + &write_square(step.destination);
        word.extend(step.promotion);
        words.push(word);
    }
    words.join(" ")
}

fn write_square(square: usize) -> String {
    format!("{}{}", char::from(b"abcdefgh"[square % 8]), square / 8 + 1)
}
