//! The Banqi starter's rules, completed. Sections are those of the specification.

use crate::notation::{Action, Game, Outcome, Position};

pub const NAME: &str = "my-port";

pub const OPS: &[&str] = &["parse", "actions", "play", "outcome", "choose"];

pub const RULES: &str = "standard";

const DRAW_PLIES: u32 = 60;
const MAX_PLIES: u32 = 512;
const RANKS: &str = "PCNRMGK";

/// The mover's actions in any order, even if the game has ended. Section 3.
pub fn actions(position: &Position) -> Vec<Action> {
    let mut found = Vec::new();
    for (origin, &piece) in position.board.iter().enumerate() {
        if piece == 'X' {
            found.push(Action { origin, destination: origin, revealed: None });
        } else if colour(piece) == Some(position.side) {
            for (across, up) in [(1, 0), (-1, 0), (0, 1), (0, -1)] {
                found.extend(moves_along(&position.board, origin, &line(position, origin, across, up)));
            }
        }
    }
    found
}

/// The position after a legal action. A flip carries the piece that it revealed. Section 3.
pub fn play(position: &Position, action: Action) -> Position {
    let piece = action.revealed.unwrap_or(position.board[action.origin]);
    let captures = colour(position.board[action.destination]).is_some();
    let mover = if position.side == '-' { colour(piece) } else { Some(position.side) };
    let mut after = position.clone();
    after.board[action.origin] = '.';
    after.board[action.destination] = piece;
    after.side = if mover == Some('r') { 'b' } else { 'r' };
    if action.revealed.is_some() {
        after.pool = position.pool.replacen(piece, "", 1);
    }
    after.clock = if captures { 0 } else { (position.clock + 1).min(9999) };
    after.ply = (position.ply + 1).min(9999);
    after
}

/// How the game stands at its last position: ongoing, a draw, or the winner. Section 4.
pub fn outcome(game: &Game) -> Outcome {
    let position = game.current();
    if position.ply >= MAX_PLIES {
        return Outcome::Draw;
    }
    if actions(position).is_empty() {
        return if position.side == 'r' { Outcome::Black } else { Outcome::Red };
    }
    if position.clock >= DRAW_PLIES {
        return Outcome::Draw;
    }
    Outcome::Ongoing
}

/// The action to play in a match: one of the legal ones, of which there is at least one. Section 8.
/// The time is for the rest of the game, and `None` if there is no limit.
pub fn choose(game: &Game, legal: &[Action], time_left_ms: Option<u64>, seed: u64) -> Action {
    let _ = (game, time_left_ms);
    legal[(seed % legal.len() as u64) as usize]
}

fn colour(letter: char) -> Option<char> {
    match letter {
        '.' | 'X' => None,
        'A'..='Z' => Some('r'),
        _ => Some('b'),
    }
}

/// The squares from next to the origin to the edge.
fn line(position: &Position, origin: usize, across: isize, up: isize) -> Vec<usize> {
    let (width, height) = (position.width as isize, position.height as isize);
    let (mut file, mut rank) = (origin as isize % width + across, origin as isize / width + up);
    let mut squares = Vec::new();
    while (0..width).contains(&file) && (0..height).contains(&rank) {
        squares.push((rank * width + file) as usize);
        (file, rank) = (file + across, rank + up);
    }
    squares
}

fn moves_along(board: &[char], origin: usize, squares: &[usize]) -> Vec<Action> {
    let next = squares.first().copied();
    let in_reach = match board[origin] {
        'C' | 'c' => squares.iter().copied().filter(|&square| board[square] != '.').nth(1),
        _ => next,
    };
    let step = next.filter(|&square| board[square] == '.');
    let capture = in_reach.filter(|&square| can_take(board[origin], board[square]));
    let destinations = step.into_iter().chain(capture);
    destinations.map(|destination| Action { origin, destination, revealed: None }).collect()
}

fn can_take(piece: char, victim: char) -> bool {
    if colour(victim).is_none() || colour(victim) == colour(piece) {
        return false;
    }
    match (piece.to_ascii_uppercase(), victim.to_ascii_uppercase()) {
        ('K', 'P') => false,
        ('C', _) | ('P', 'K') => true,
        (piece, victim) => RANKS.find(piece) >= RANKS.find(victim),
    }
}
