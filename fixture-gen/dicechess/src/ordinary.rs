//! Ordinary boards (section 10): those that an engine built for real games can hold.

use dicechess_optimized::{Color, PieceKind, Position, Square};
use dicechess_protocol::Request;

const MICRO_MOVES_PER_TURN: usize = 3;

fn dfens(request: &Request) -> impl Iterator<Item = &str> {
    request.queries().iter().filter_map(Request::dfen)
}

/// Whether a port that says `boards: ordinary` is spared the request.
pub fn has_odd_board(request: &Request) -> bool {
    dfens(request).any(is_odd)
}

/// Whether a port that says `parses: false` is spared it.
pub fn needs_parsing(request: &Request) -> bool {
    !dfens(request).all(is_in_written_form)
}

/// What a port's `max_targets` must be, at least.
pub fn most_targets(request: &Request) -> u64 {
    dfens(request).map(target_count).max().unwrap_or(0)
}

/// An invalid DFEN is judged by what a reader takes in before it meets the mistake.
fn is_odd(dfen: &str) -> bool {
    let fields: Vec<&str> = dfen.split_ascii_whitespace().take(4).collect();
    let read = |kept: usize| [&fields[..kept], &["w", "-", "-"][kept - 1..]].concat().join(" ").parse().ok();
    (1..=fields.len()).rev().find_map(read).is_some_and(|position| !is_ordinary(&position))
}

/// How many squares the en-passant field names, rightly or not.
fn target_count(dfen: &str) -> u64 {
    dfen.split_ascii_whitespace().nth(3).map_or(0, |field| field.len() as u64 / 2)
}

fn is_in_written_form(dfen: &str) -> bool {
    dfen.parse::<Position>().is_ok_and(|position| position.to_string() == dfen)
}

fn is_ordinary(position: &Position) -> bool {
    Color::ALL.into_iter().all(|side| has_ordinary_pieces(position, side))
        && rights_are_backed(position)
        && last_turn_could_leave_targets(position)
}

fn has_ordinary_pieces(position: &Position, side: Color) -> bool {
    let pawns = position.pieces(side, PieceKind::Pawn);
    position.pieces(side, PieceKind::King).len() == 1
        && position.occupied_by(side).len() <= 16
        && pawns.len() <= 8
        && pawns.iter().all(|pawn| (1..7).contains(&pawn.rank()))
}

fn piece_at(position: &Position, file: u8, rank: u8) -> Option<(Color, PieceKind)> {
    position.piece_on(Square::new(file, rank)?)
}

fn rights_are_backed(position: &Position) -> bool {
    position.castling_rights().to_string().chars().filter(char::is_ascii_alphabetic).all(|right| {
        let (side, rank) = if right.is_ascii_uppercase() { (Color::White, 0) } else { (Color::Black, 7) };
        let corner = if right.eq_ignore_ascii_case(&'k') { 7 } else { 0 };
        piece_at(position, 4, rank) == Some((side, PieceKind::King))
            && piece_at(position, corner, rank) == Some((side, PieceKind::Rook))
    })
}

/// A double push leaves two squares empty, so whatever stands on one took a later micro-move of the same turn.
/// That cannot be a pawn: it would have had to start on its first rank, or to capture on an empty square.
fn last_turn_could_leave_targets(position: &Position) -> bool {
    let last_mover = !position.side_to_move();
    let (origin_rank, target_rank) = if last_mover == Color::White { (1, 2) } else { (6, 5) };
    let targets = position.targets();
    let arrivals: Vec<(Color, PieceKind)> = targets
        .iter()
        .flat_map(|target| [origin_rank, target_rank].map(|rank| piece_at(position, target.file(), rank)))
        .flatten()
        .collect();
    targets.iter().all(|target| target.rank() == target_rank)
        && arrivals.iter().all(|(side, kind)| *side == last_mover && *kind != PieceKind::Pawn)
        && targets.len() + arrivals.len() <= MICRO_MOVES_PER_TURN
}
