//! The position, and what can be read from it.

use std::fmt;

use crate::counts::Counts;
use crate::geometry::Geometry;
use crate::piece::{Cell, Color, Kind, Piece};
use crate::size::Size;
use crate::square::Square;

/// Where the clock and the ply stop.
pub(crate) const MAX_COUNTER: u16 = 9999;
/// The most pieces of one colour, on the board and in the pool together.
pub(crate) const MAX_PIECES: u32 = 16;

/// A board, the side to move, the pool and the two counters, in 64 bytes. It is read and written as BFEN.
///
/// Equality and the hash cover all of these.
///
/// ```
/// # use banqi_optimized::{Cell, Color, Position};
/// // 2  K X
/// // 1  . p
/// //    a b
/// let position: Position = "KX/1p r g".parse()?;
/// assert_eq!(position.side(), Some(Color::Red));
/// assert_eq!(position.cell("b2".parse()?), Some(Cell::Tile));
/// assert_eq!(position.to_string(), "KX/1p r g 0 0");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The face-up pieces, by kind and by colour.
    pub(crate) kinds: [u32; 7],
    pub(crate) colors: [u32; 2],
    pub(crate) tiles: u32,
    pub(crate) pool: Counts,
    pub(crate) clock: u16,
    pub(crate) ply: u16,
    pub(crate) size: Size,
    pub(crate) side: Option<Color>,
}

impl Position {
    /// An empty board to be filled in, which is not yet valid.
    pub(crate) fn blank(size: Size) -> Self {
        let pool = Counts::default();
        Self { kinds: [0; 7], colors: [0; 2], tiles: 0, pool, clock: 0, ply: 0, size, side: None }
    }

    /// The size of the board.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The colour to move, or `None` before the first flip has decided the colours.
    #[inline]
    pub const fn side(&self) -> Option<Color> {
        self.side
    }

    /// The same position with this colour to move.
    #[must_use]
    pub const fn with_side(&self, side: Color) -> Self {
        Self { side: Some(side), ..*self }
    }

    /// The plies without progress, up to 9999.
    #[inline]
    pub const fn clock(&self) -> u16 {
        self.clock
    }

    /// The plies played, up to 9999.
    #[inline]
    pub const fn ply(&self) -> u16 {
        self.ply
    }

    /// What `square` holds, or `None` if it is off the board.
    #[inline]
    pub fn cell(&self, square: Square) -> Option<Cell> {
        self.size.number(square).map(|number| self.cell_at(number.into()))
    }

    /// The squares that hold `cell`, as a bit for each square's [number](Size::number).
    #[inline]
    pub fn squares_with(&self, cell: Cell) -> u32 {
        match cell {
            Cell::Empty => self.empty(),
            Cell::Tile => self.tiles,
            Cell::Piece(piece) => self.squares_of(piece),
        }
    }

    /// How many tiles there are, which is also the size of the pool.
    #[inline]
    pub const fn tiles(&self) -> u32 {
        self.pool.total(Color::Red) + self.pool.total(Color::Black)
    }

    /// How many of `piece` are face down.
    #[inline]
    pub const fn pool_count(&self, piece: Piece) -> u32 {
        self.pool.get(piece)
    }

    /// How many of `piece` are on the board or in the pool.
    #[inline]
    pub const fn alive(&self, piece: Piece) -> u32 {
        self.squares_of(piece).count_ones() + self.pool.get(piece)
    }

    /// What a flip can reveal, in the order of [`Piece::ALL`]. The weights add up to [`tiles`](Self::tiles).
    #[inline]
    pub fn outcomes(&self) -> impl Iterator<Item = (Piece, u32)> + Clone + use<> {
        self.pool.iter()
    }

    #[inline]
    pub(crate) fn geometry(&self) -> &'static Geometry {
        Geometry::of(self.size)
    }

    #[inline]
    pub(crate) const fn of(&self, color: Color) -> u32 {
        self.colors[color as usize]
    }

    #[inline]
    pub(crate) const fn squares_of(&self, piece: Piece) -> u32 {
        self.kinds[piece.kind() as usize] & self.of(piece.color())
    }

    #[inline]
    pub(crate) const fn face_up(&self) -> u32 {
        self.colors[0] | self.colors[1]
    }

    #[inline]
    pub(crate) const fn occupied(&self) -> u32 {
        self.face_up() | self.tiles
    }

    #[inline]
    pub(crate) fn empty(&self) -> u32 {
        self.geometry().board & !self.occupied()
    }

    /// The kind of the face-up piece on `square`, found without a branch.
    #[inline]
    pub(crate) fn kind_at(&self, square: usize) -> Kind {
        let [_, g, m, r, n, c, p] = self.kinds;
        let bit = |set: u32| (set >> square & 1) as usize;
        Piece::from_slot(bit(g | r | c) | bit(m | r | p) << 1 | bit(n | c | p) << 2).kind()
    }

    pub(crate) fn cell_at(&self, square: usize) -> Cell {
        match Color::ALL.into_iter().find(|&color| self.of(color) >> square & 1 != 0) {
            Some(color) => Cell::Piece(Piece::new(color, self.kind_at(square))),
            None if self.tiles >> square & 1 != 0 => Cell::Tile,
            None => Cell::Empty,
        }
    }

    /// Fills a square that is empty.
    #[inline]
    pub(crate) fn put(&mut self, square: usize, cell: Cell) {
        match cell {
            Cell::Empty => {}
            Cell::Tile => self.tiles |= 1 << square,
            Cell::Piece(piece) => {
                self.kinds[piece.kind() as usize] |= 1 << square;
                self.colors[piece.color() as usize] |= 1 << square;
            }
        }
    }

    /// A colour with more pieces than a position may have.
    pub(crate) fn overfull_color(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&color| self.of(color).count_ones() + self.pool.total(color) > MAX_PIECES)
    }

    /// Colours are undecided only with a tile to flip and no piece face up.
    pub(crate) fn has_valid_side(&self) -> bool {
        self.side.is_some() || (self.tiles != 0 && self.face_up() == 0)
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
