//! Section 1: the pieces.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Color {
    Red,
    Black,
}

impl Color {
    pub fn enemy(self) -> Color {
        match self {
            Color::Red => Color::Black,
            Color::Black => Color::Red,
        }
    }
}

/// From the highest rank to the lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    King,
    Guard,
    Elephant,
    Chariot,
    Horse,
    Cannon,
    Pawn,
}

impl Kind {
    pub const ALL: [Kind; 7] =
        [Kind::King, Kind::Guard, Kind::Elephant, Kind::Chariot, Kind::Horse, Kind::Cannon, Kind::Pawn];

    /// Section 3: whether a piece of this kind that reaches an enemy of that kind may take it.
    pub fn can_capture(self, victim: Kind) -> bool {
        match (self, victim) {
            (Kind::Cannon, _) => true,
            (Kind::King, Kind::Pawn) => false,
            (Kind::Pawn, Kind::King) => true,
            // A higher rank comes earlier.
            _ => self <= victim,
        }
    }
}

/// Pieces sort in the order `KGMRNCPkgmrncp`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Piece {
    pub color: Color,
    pub kind: Kind,
}

impl Piece {
    /// In their order.
    pub fn all() -> impl Iterator<Item = Piece> {
        [Color::Red, Color::Black].into_iter().flat_map(|color| Kind::ALL.map(|kind| Piece { color, kind }))
    }

    pub fn letter(self) -> char {
        let letter = ['K', 'G', 'M', 'R', 'N', 'C', 'P'][self.kind as usize];
        match self.color {
            Color::Red => letter,
            Color::Black => letter.to_ascii_lowercase(),
        }
    }

    pub fn from_letter(letter: char) -> Option<Piece> {
        Piece::all().find(|piece| piece.letter() == letter)
    }
}
