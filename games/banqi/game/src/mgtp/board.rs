//! The arguments of `init_board`: the squares from the top left, then the pool's 14 counts.

use anyhow::{Context, Result, ensure};
use banqi_optimized::{Piece, Position, Size};
use banqi_words::reading;

/// 4 files by 8 ranks.
pub fn tournament_size() -> Size {
    Size::new(4, 8).expect("it has 32 squares")
}

/// For a board full of tiles.
pub fn write_start(start: &Position) -> String {
    let tiles = (0..start.tiles()).map(|_| "X".to_owned());
    tiles.chain(Piece::ALL.map(|piece| start.pool_count(piece).to_string())).collect::<Vec<_>>().join(" ")
}

/// The arguments do not say who is to move: it is Red here, unless no piece is face up.
pub fn read_board(words: &[&str], size: Size) -> Result<Position> {
    let squares = usize::from(size.squares());
    ensure!(words.len() == squares + Piece::ALL.len(), "expected {squares} squares and 14 counts");
    let (cells, counts) = words.split_at(squares);
    let is_cell = |cell: &&str| cell.len() == 1 && "KGMRNCPkgmrncpX-".contains(cell);
    ensure!(cells.iter().all(is_cell), "a square is a piece's letter, X or -");
    let ranks: Vec<String> = cells.chunks(size.files().into()).map(<[&str]>::concat).collect();
    let mut pool = String::new();
    for (piece, count) in Piece::ALL.into_iter().zip(counts) {
        let count: u8 = count.parse().ok().context("a count is a number of pieces")?;
        pool.extend((0..count).map(|_| piece.letter()));
    }
    let is_unopened = !pool.is_empty() && cells.iter().all(|cell| ["X", "-"].contains(cell));
    let (side, pool) = (if is_unopened { "-" } else { "r" }, if pool.is_empty() { "-" } else { &pool });
    Ok(reading::position(&format!("{} {side} {pool}", ranks.join("/")), None)?)
}
