//! A position that can be edited, and need not be valid meanwhile.

use std::fmt;

use banqi_optimized::{Cell, Color, Position};

pub const EMPTY: u8 = b'.';
pub const TILE: u8 = b'X';
pub const LETTERS: &[u8] = b"KGMRNCPkgmrncp";
pub const STANDARD_SET: &[u8] = b"KGGMMRRNNCCPPPPPkggmmrrnnccppppp";
pub const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub files: usize,
    /// By square: a letter, [`TILE`] or [`EMPTY`].
    pub cells: Vec<u8>,
    pub side: u8,
    pub pool: Vec<u8>,
    pub clock: u16,
    pub ply: u16,
}

pub fn other_color(letter: u8) -> u8 {
    if letter.is_ascii_uppercase() { letter.to_ascii_lowercase() } else { letter.to_ascii_uppercase() }
}

impl Setup {
    /// With Red to move.
    pub fn empty((files, ranks): (usize, usize)) -> Setup {
        Setup { files, cells: vec![EMPTY; files * ranks], side: b'r', pool: Vec::new(), clock: 0, ply: 0 }
    }

    pub fn start() -> Setup {
        Setup::from(&Position::start())
    }

    /// `None` if it is invalid.
    pub fn position(&self) -> Option<Position> {
        self.to_string().parse().ok()
    }

    pub fn ranks(&self) -> usize {
        self.cells.len() / self.files
    }

    pub fn name(&self, square: usize) -> String {
        format!("{}{}", char::from(b'a' + (square % self.files) as u8), square / self.files + 1)
    }

    pub fn neighbour(&self, square: usize, (right, up): (isize, isize)) -> Option<usize> {
        let file = (square % self.files).checked_add_signed(right).filter(|file| *file < self.files)?;
        Some((square / self.files).checked_add_signed(up)? * self.files + file)
            .filter(|next| *next < self.cells.len())
    }

    pub fn occupied(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|square| self.cells[*square] != EMPTY)
    }

    /// The letters on the board and in the pool.
    pub fn alive(&self) -> impl Iterator<Item = u8> {
        self.cells.iter().chain(&self.pool).copied().filter(|letter| LETTERS.contains(letter))
    }

    /// The pieces of the standard set that are not alive.
    pub fn captured(&self) -> Vec<u8> {
        let mut left = STANDARD_SET.to_vec();
        for letter in self.alive() {
            left.iter().position(|own| *own == letter).map(|place| left.remove(place));
        }
        left
    }

    /// Whether it is 8 by 4, with no more of a kind than the standard set.
    pub fn is_standard(&self) -> bool {
        (self.files, self.ranks()) == (8, 4)
            && self.alive().count() + self.captured().len() == STANDARD_SET.len()
    }

    /// Puts a piece face down on an empty square.
    pub fn hide(&mut self, square: usize, letter: u8) {
        self.cells[square] = TILE;
        self.pool.push(letter);
    }

    /// With each square of a board of that size taken from the square of this one that `source` gives.
    pub fn remapped(&self, size: (usize, usize), source: impl Fn(usize, usize) -> (usize, usize)) -> Setup {
        let cell = |square| {
            let (file, rank) = source(square % size.0, square / size.0);
            self.cells[rank * self.files + file]
        };
        Setup { files: size.0, cells: (0..size.0 * size.1).map(cell).collect(), ..self.clone() }
    }

    pub fn with_colors_swapped(&self) -> Setup {
        let swapped = |letters: &[u8]| {
            letters.iter().map(|own| if *own == TILE { TILE } else { other_color(*own) }).collect()
        };
        let side = match self.side {
            b'r' => b'b',
            b'b' => b'r',
            undecided => undecided,
        };
        Setup { cells: swapped(&self.cells), pool: swapped(&self.pool), side, ..self.clone() }
    }
}

impl From<&Position> for Setup {
    fn from(position: &Position) -> Setup {
        let size = position.size();
        let cell = |number| match size.square(number).and_then(|square| position.cell(square)) {
            Some(Cell::Piece(piece)) => piece.letter() as u8,
            Some(Cell::Tile) => TILE,
            _ => EMPTY,
        };
        Setup {
            files: size.files().into(),
            cells: (0..size.squares()).map(cell).collect(),
            side: position.side().map_or(b'-', |side| if side == Color::Red { b'r' } else { b'b' }),
            pool: position
                .outcomes()
                .flat_map(|(piece, count)| vec![piece.letter() as u8; count as usize])
                .collect(),
            clock: position.clock(),
            ply: position.ply(),
        }
    }
}

/// As a BFEN in its written form.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = |cells: &[u8]| -> String {
            let runs = cells.chunk_by(|one, next| (*one, *next) == (EMPTY, EMPTY));
            runs.map(|run| char::from(if run[0] == EMPTY { b'0' + run.len() as u8 } else { run[0] }))
                .collect()
        };
        let ranks: Vec<String> = self.cells.chunks(self.files).rev().map(rank).collect();
        let sorted = LETTERS.iter().flat_map(|letter| self.pool.iter().filter(move |own| *own == letter));
        let pool: String = sorted.map(|letter| char::from(*letter)).collect();
        let pool = if pool.is_empty() { "-" } else { &pool };
        write!(f, "{} {} {pool} {} {}", ranks.join("/"), char::from(self.side), self.clock, self.ply)
    }
}
