//! Colours, pieces and squares (section 1).

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Color {
    /// Starts on ranks 1 and 2.
    White,
    /// Starts on ranks 8 and 7.
    Black,
}

impl Color {
    pub(crate) fn opponent(self) -> Color {
        match self {
            Color::White => Color::Black,
            Color::Black => Color::White,
        }
    }

    /// The change of rank when a pawn of this colour advances.
    pub(crate) fn forward(self) -> i8 {
        match self {
            Color::White => 1,
            Color::Black => -1,
        }
    }

    /// This colour's `n`th rank, counted from its own side: its pawns start on the 2nd and promote on the
    /// 8th.
    pub(crate) fn nth_rank(self, n: i8) -> i8 {
        match self {
            Color::White => n,
            Color::Black => 9 - n,
        }
    }
}

/// A piece type, and also the die face that names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Pawn = 1,
    Knight = 2,
    Bishop = 3,
    Rook = 4,
    Queen = 5,
    King = 6,
}

/// By face ascending.
pub(crate) const KINDS: [Kind; 6] =
    [Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen, Kind::King];

impl Kind {
    /// In upper case.
    pub(crate) fn letter(self) -> char {
        match self {
            Kind::Pawn => 'P',
            Kind::Knight => 'N',
            Kind::Bishop => 'B',
            Kind::Rook => 'R',
            Kind::Queen => 'Q',
            Kind::King => 'K',
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Piece {
    pub(crate) color: Color,
    pub(crate) kind: Kind,
}

/// An index into the board, in the specification's ascending order: a1 is 0, b1 is 1, h8 is 63.
pub(crate) type Square = usize;

/// Files and ranks both run from 1 to 8, so that the numbers here are those of the specification.
pub(crate) fn square_at(file: i8, rank: i8) -> Square {
    ((rank - 1) * 8 + (file - 1)) as Square
}

pub(crate) fn file_of(square: Square) -> i8 {
    (square % 8) as i8 + 1
}

pub(crate) fn rank_of(square: Square) -> i8 {
    (square / 8) as i8 + 1
}

/// The square so many files towards h and ranks towards 8, unless that is off the board.
pub(crate) fn step(from: Square, files: i8, ranks: i8) -> Option<Square> {
    let file = file_of(from) + files;
    let rank = rank_of(from) + ranks;
    if (1..=8).contains(&file) && (1..=8).contains(&rank) { Some(square_at(file, rank)) } else { None }
}

pub(crate) fn square_name(square: Square) -> String {
    let file = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'][square % 8];
    format!("{file}{}", rank_of(square))
}
