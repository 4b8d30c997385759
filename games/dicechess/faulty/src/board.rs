//! Squares, pieces and where they stand (section 1).

/// 0 is a1, 7 is h1 and 63 is h8, so that numeric order is the specification's "ascending".
pub type Square = u8;

/// A set of squares: bit n stands for square n.
pub type Squares = u64;

pub const fn bit(square: Square) -> Squares {
    1 << square
}

pub const fn includes(squares: Squares, square: Square) -> bool {
    squares & bit(square) != 0
}

pub const fn several(squares: Squares) -> bool {
    squares & squares.wrapping_sub(1) != 0
}

/// The first `count` squares, ascending.
#[inline]
pub fn lowest(squares: Squares, count: u32) -> Squares {
    if squares.count_ones() <= count {
        return squares;
    }
    ascending(squares).take(count as usize).map(bit).sum()
}

pub fn ascending(mut squares: Squares) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let lowest = (squares != 0).then(|| squares.trailing_zeros() as Square)?;
        squares &= squares - 1;
        Some(lowest)
    })
}

/// The square so many files and ranks away, if it is on the board.
pub const fn offset(square: Square, files: i8, ranks: i8) -> Option<Square> {
    let (file, rank) = ((square % 8) as i8 + files, (square / 8) as i8 + ranks);
    if matches!((file, rank), (0..8, 0..8)) { Some((rank * 8 + file) as Square) } else { None }
}

pub fn square_name(square: Square) -> [char; 2] {
    [char::from(b'a' + square % 8), char::from(b'1' + square / 8)]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    White,
    Black,
}

impl Side {
    pub const fn opponent(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }

    /// The change of rank when its pawn advances.
    pub const fn forward(self) -> i8 {
        match self {
            Side::White => 1,
            Side::Black => -1,
        }
    }

    /// Its nth rank, its back rank being the first.
    pub const fn rank(self, nth: u8) -> Squares {
        0xff << (self.back_rank(0) ^ (8 * (nth - 1)))
    }

    /// The square of its back rank on a file from 0 to 7.
    pub const fn back_rank(self, file: u8) -> Square {
        match self {
            Side::White => file,
            Side::Black => 56 + file,
        }
    }

    pub fn ahead(self, square: Square) -> Option<Square> {
        offset(square, 0, self.forward())
    }

    /// As a set, which is empty off the board.
    pub fn behind(self, square: Square) -> Squares {
        self.opponent().ahead(square).map_or(0, bit)
    }

    /// An upper-case letter, in this side's case.
    pub fn cased(self, letter: char) -> char {
        match self {
            Side::White => letter,
            Side::Black => letter.to_ascii_lowercase(),
        }
    }
}

/// A type of piece, which is also a face of a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Piece {
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    King,
}

impl Piece {
    pub const ALL: [Piece; 6] =
        [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen, Piece::King];

    pub fn face(self) -> u8 {
        self as u8 + 1
    }

    pub fn letter(self) -> char {
        ['P', 'N', 'B', 'R', 'Q', 'K'][self as usize]
    }

    /// Reads either case.
    pub fn from_letter(letter: char) -> Option<Piece> {
        Piece::ALL.into_iter().find(|piece| piece.letter() == letter.to_ascii_uppercase())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    by_side: [Squares; 2],
    by_piece: [Squares; 6],
}

impl Board {
    pub fn occupied(&self) -> Squares {
        self.by_side[0] | self.by_side[1]
    }

    pub fn is_empty(&self, square: Square) -> bool {
        !includes(self.occupied(), square)
    }

    pub fn all(&self, side: Side) -> Squares {
        self.by_side[side as usize]
    }

    pub fn pieces(&self, side: Side, piece: Piece) -> Squares {
        self.all(side) & self.by_piece[piece as usize]
    }

    pub fn has(&self, side: Side, piece: Piece, square: Square) -> bool {
        includes(self.pieces(side, piece), square)
    }

    #[inline]
    pub fn at(&self, square: Square) -> Option<(Side, Piece)> {
        let side = [Side::White, Side::Black].into_iter().find(|&side| includes(self.all(side), square))?;
        Piece::ALL.into_iter().find(|&piece| self.has(side, piece, square)).map(|piece| (side, piece))
    }

    /// Replaces whatever is there, so that no faulty move can leave two pieces on a square.
    #[inline]
    pub fn put(&mut self, side: Side, piece: Piece, square: Square) {
        self.clear(square);
        self.by_side[side as usize] |= bit(square);
        self.by_piece[piece as usize] |= bit(square);
    }

    #[inline]
    pub fn clear(&mut self, square: Square) {
        for squares in self.by_side.iter_mut().chain(&mut self.by_piece) {
            *squares &= !bit(square);
        }
    }
}
