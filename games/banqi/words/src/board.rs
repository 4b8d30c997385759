//! A position as text.

use banqi_optimized::{Cell, Color, Kind, Piece, Position, Square};

/// The board, and beside it what the board does not show. A tile is an `X`.
pub fn draw(position: &Position) -> Vec<String> {
    let size = position.size();
    let cell = |square| match position.cell(square) {
        Some(Cell::Piece(piece)) => piece.letter(),
        Some(Cell::Tile) => 'X',
        _ => '.',
    };
    let rank_line = |rank: u8| {
        let squares = (0..size.files()).filter_map(|file| Square::new(file, rank));
        squares.fold(format!("{} ", rank + 1), |line, square| format!("{line} {}", cell(square)))
    };
    let mut lines: Vec<String> = (0..size.ranks()).rev().map(rank_line).collect();
    lines
        .push(('a'..).take(size.files().into()).fold("  ".to_owned(), |line, file| format!("{line} {file}")));

    let notes = notes(position);
    lines.resize(lines.len().max(notes.len()), " ".repeat(lines[0].len()));
    for (line, note) in lines.iter_mut().zip(notes) {
        *line += &format!("   {note}");
    }
    lines
}

fn notes(position: &Position) -> Vec<String> {
    let pool = |color| {
        let own = position.outcomes().filter(|(piece, _)| piece.color() == color);
        let letters: String =
            own.map(|(piece, count)| piece.letter().to_string().repeat(count as usize)).collect();
        (!letters.is_empty()).then(|| format!("{color} in the pool: {letters}"))
    };
    let side = position.side().map_or("colours undecided".to_owned(), |side| format!("{side} to move"));
    let counters = format!("clock {}, ply {}", position.clock(), position.ply());
    [Some(side), pool(Color::Red), pool(Color::Black), Some(counters)].into_iter().flatten().collect()
}

pub fn kind_name(kind: Kind) -> &'static str {
    ["king", "guard", "elephant", "chariot", "horse", "cannon", "pawn"][kind as usize]
}

/// "red guard".
pub fn piece_name(piece: Piece) -> String {
    format!("{} {}", piece.color(), kind_name(piece.kind()))
}
