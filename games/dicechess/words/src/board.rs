//! A position as text.

use dicechess_optimized::{Color, PieceKind, Position, Square, SquareSet};

/// Nine lines: the board with White at the bottom, and beside it what the board does not show. An empty
/// en-passant target is a `*`.
pub fn draw(position: &Position) -> Vec<String> {
    let mut notes = notes(position).into_iter();
    let cell = |square: Square| match position.piece_on(square) {
        Some((Color::White, kind)) => kind.to_string(),
        Some((Color::Black, kind)) => kind.to_string().to_ascii_lowercase(),
        None if position.targets().contains(square) => "*".to_owned(),
        None => ".".to_owned(),
    };
    let rank_line = |rank: u8| {
        let cells: Vec<String> = (0..8).filter_map(|file| Square::new(file, rank)).map(cell).collect();
        format!("{}  {}   {}", rank + 1, cells.join(" "), notes.next().unwrap_or_default())
            .trim_end()
            .to_owned()
    };
    (0..8).rev().map(rank_line).chain(["   a b c d e f g h".to_owned()]).collect()
}

pub fn color_name(color: Color) -> &'static str {
    if color == Color::White { "White" } else { "Black" }
}

pub fn kind_name(kind: PieceKind) -> &'static str {
    ["pawn", "knight", "bishop", "rook", "queen", "king"][usize::from(kind.face() - 1)]
}

fn notes(position: &Position) -> Vec<String> {
    let listed = |label: &str, squares: SquareSet| {
        let names: Vec<String> = squares.iter().map(|square| square.to_string()).collect();
        (!names.is_empty()).then(|| format!("{label}: {}", names.join(" ")))
    };
    let dice: Vec<String> = position.dice().iter().map(|die| die.to_string()).collect();
    let rights = position.castling_rights().to_string();
    let notes = [
        Some(format!("{} to move", color_name(position.side_to_move()))),
        Some(if dice.is_empty() { "no dice".to_owned() } else { format!("dice: {}", dice.join(" ")) }),
        (rights != "-").then(|| format!("castling: {rights}")),
        listed("targets", position.targets()),
        listed("eligible pawns", position.eligible_pawns()),
        Some(format!("clock {}, move {}", position.half_move_clock(), position.full_move_number())),
    ];
    notes.into_iter().flatten().collect()
}
