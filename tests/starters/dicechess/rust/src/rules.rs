//! The Dice Chess starter's rules, completed. Sections are those of the specification.

use crate::notation::{Move, Position};

pub const NAME: &str = "my-port";

pub const OPS: &[&str] = &["parse", "turn_paths", "turn_states", "play_turn", "choose"];

/// The straight steps, then the diagonal ones.
const AROUND: [(isize, isize); 8] = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
const JUMPS: [(isize, isize); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

struct Stop {
    path: Vec<Move>,
    dice_left: usize,
    won: bool,
}

/// Every legal turn with the position's dice, in any order. Empty for a pass. Sections 3 and 4.
pub fn turn_paths(position: &Position) -> Vec<Vec<Move>> {
    let mut stops = Vec::new();
    walk(position, Vec::new(), &mut stops);
    let fewest = stops.iter().map(|stop| stop.dice_left).min();
    stops.retain(|stop| !stop.path.is_empty() && (stop.won || Some(stop.dice_left) == fewest));
    stops.into_iter().map(|stop| stop.path).collect()
}

/// The position after a legal turn or a pass, and whether it captured a king. Sections 3 and 4.
pub fn play_turn(position: &Position, path: &[Move]) -> (Position, bool) {
    let mut after = position.clone();
    let mut won = false;
    for &step in path {
        won = kind_at(&after, step.destination) == 'K';
        after = play_move(&after, step);
    }
    after.dice.clear();
    if !won {
        end_turn(&mut after);
    }
    (after, won)
}

/// The turn to play in a match: one of the legal ones, of which there is at least one. Section 10.
/// The time is for the rest of the game, and `None` if there is no limit.
pub fn choose(position: &Position, paths: &[Vec<Move>], time_left_ms: Option<u64>, seed: u64) -> Vec<Move> {
    let _ = (position, time_left_ms);
    paths[(seed % paths.len() as u64) as usize].clone()
}

fn walk(position: &Position, path: Vec<Move>, stops: &mut Vec<Stop>) {
    let dice = position.dice.len();
    let moves = playable_moves(position, &path);
    if moves.is_empty() {
        stops.push(Stop { path, dice_left: dice, won: false });
        return;
    }
    for step in moves {
        let path = [&path[..], &[step]].concat();
        let won = kind_at(position, step.destination) == 'K';
        if won || dice == 1 {
            stops.push(Stop { path, dice_left: dice - 1, won });
        } else {
            walk(&play_move(position, step), path, stops);
        }
    }
}

fn playable_moves(position: &Position, path: &[Move]) -> Vec<Move> {
    let mut moves = castling_moves(position);
    for origin in 0..64 {
        let kind = kind_at(position, origin);
        if !position.dice.contains(kind) || has_enemy(position, origin) {
            continue;
        }
        moves.extend(match kind {
            'P' => pawn_moves(position, origin, path.iter().any(|step| step.destination == origin)),
            'N' => piece_moves(position, origin, &JUMPS, false),
            'B' => piece_moves(position, origin, &AROUND[4..], true),
            'R' => piece_moves(position, origin, &AROUND[..4], true),
            _ => piece_moves(position, origin, &AROUND, kind == 'Q'),
        });
    }
    moves
}

fn kind_at(position: &Position, square: usize) -> char {
    position.board[square].to_ascii_uppercase()
}

fn has_enemy(position: &Position, square: usize) -> bool {
    let piece = position.board[square];
    piece != '.' && piece.is_ascii_lowercase() == (position.side == 'w')
}

fn shift(square: usize, across: isize, up: isize) -> Option<usize> {
    let file = (square % 8).checked_add_signed(across)?;
    let rank = (square / 8).checked_add_signed(up)?;
    (file < 8 && rank < 8).then_some(rank * 8 + file)
}

fn piece_moves(position: &Position, origin: usize, steps: &[(isize, isize)], slides: bool) -> Vec<Move> {
    let mut moves = Vec::new();
    for &(across, up) in steps {
        let mut square = origin;
        while let Some(destination) = shift(square, across, up) {
            let empty = position.board[destination] == '.';
            if empty || has_enemy(position, destination) {
                moves.push(Move { origin, destination, promotion: None });
            }
            if !empty || !slides {
                break;
            }
            square = destination;
        }
    }
    moves
}

fn pawn_moves(position: &Position, origin: usize, has_moved: bool) -> Vec<Move> {
    let (up, second_rank, target_rank) = if position.side == 'w' { (1, 1, 5) } else { (-1, 6, 2) };
    let is_empty = |square: &usize| position.board[*square] == '.';
    let mut squares = Vec::from_iter(shift(origin, 0, up).filter(is_empty));
    if !squares.is_empty() && origin / 8 == second_rank {
        squares.extend(shift(origin, 0, 2 * up).filter(is_empty));
    }
    for square in [shift(origin, -1, up), shift(origin, 1, up)].into_iter().flatten() {
        let is_target = position.targets.contains(&square) && square / 8 == target_rank;
        if has_enemy(position, square) || (is_target && is_empty(&square) && !has_moved) {
            squares.push(square);
        }
    }
    let mut moves = Vec::new();
    for destination in squares {
        if matches!(destination / 8, 0 | 7) && kind_at(position, destination) != 'K' {
            moves.extend("qrbn".chars().map(|letter| Move { origin, destination, promotion: Some(letter) }));
        } else {
            moves.push(Move { origin, destination, promotion: None });
        }
    }
    moves
}

fn castling_moves(position: &Position) -> Vec<Move> {
    let Position { board, side, castling, dice, .. } = position;
    let mut moves = Vec::new();
    if !dice.contains('K') || !dice.contains('R') {
        return moves;
    }
    let (origin, king, queen, rook) = if *side == 'w' { (4, 'K', 'Q', 'R') } else { (60, 'k', 'q', 'r') };
    if castling.contains(king) && board[origin..].starts_with(&[king, '.', '.', rook]) {
        moves.push(Move { origin, destination: origin + 2, promotion: None });
    }
    if castling.contains(queen) && board[origin - 4..].starts_with(&[rook, '.', '.', '.', king]) {
        moves.push(Move { origin, destination: origin - 2, promotion: None });
    }
    moves
}

fn play_move(position: &Position, step: Move) -> Position {
    let Move { origin, destination, promotion } = step;
    let kind = kind_at(position, origin);
    let captures = position.board[destination] != '.';
    let mut board = position.board;
    board[destination] = match promotion {
        Some(letter) if position.side == 'w' => letter.to_ascii_uppercase(),
        _ => promotion.unwrap_or(board[origin]),
    };
    board[origin] = '.';
    let mut dice = position.dice.replacen(kind, "", 1);
    let middle = (origin + destination) / 2;
    if kind == 'K' && origin.abs_diff(destination) == 2 {
        board.swap(middle, if destination > origin { origin + 3 } else { origin - 4 });
        dice = dice.replacen('R', "", 1);
    }
    if kind == 'P' && !captures && origin % 8 != destination % 8 {
        board[origin / 8 * 8 + destination % 8] = '.';
    }
    let mut targets = position.targets.clone();
    targets.retain(|&target| if target < 32 { board[target + 8] == 'P' } else { board[target - 8] == 'p' });
    if kind == 'P' && origin.abs_diff(destination) == 16 {
        targets.push(middle);
    }
    let clock = if kind == 'P' || captures { 0 } else { (position.clock + 1).min(127) };
    Position { board, castling: rights_after(position, step), targets, clock, dice, ..*position }
}

fn rights_after(position: &Position, step: Move) -> String {
    let (piece, captured) = (position.board[step.origin], position.board[step.destination]);
    let mut rights = position.castling.clone();
    rights.retain(|right| {
        let (king, rook, corner) = match right {
            'K' => ('K', 'R', 7),
            'Q' => ('K', 'R', 0),
            'k' => ('k', 'r', 63),
            _ => ('k', 'r', 56),
        };
        let rook_leaves = piece == rook && step.origin == corner;
        let rook_falls = matches!(captured, 'R' | 'r') && step.destination == corner;
        piece != king && captured != king && !rook_leaves && !rook_falls
    });
    rights
}

fn end_turn(position: &mut Position) {
    let white = position.side == 'w';
    position.side = if white { 'b' } else { 'w' };
    position.targets.retain(|&target| (target < 32) == white);
    if !white {
        position.move_number = (position.move_number + 1).min(2_147_483_647);
    }
}
