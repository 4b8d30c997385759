//! Where the pieces stand.

use crate::{Color, PieceKind, Square};

/// The index of White's bitboard; Black's follows it.
const COLORS: usize = 6;

/// For each colour and kind, all ones in the two bitboards that such a piece is in.
static MEMBERSHIP: [[[u64; 8]; 6]; 2] = {
    let mut table = [[[0; 8]; 6]; 2];
    let mut piece = 0;
    while piece < 12 {
        let (color, kind) = (piece / 6, piece % 6);
        table[color][kind][kind] = u64::MAX;
        table[color][kind][COLORS + color] = u64::MAX;
        piece += 1;
    }
    table
};

/// One bitboard per kind, then one per colour.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Board([u64; 8]);

impl Board {
    pub(crate) const EMPTY: Self = Self([0; 8]);

    pub(crate) const START: Self = Self([
        0x00ff_0000_0000_ff00,
        0x4200_0000_0000_0042,
        0x2400_0000_0000_0024,
        0x8100_0000_0000_0081,
        0x0800_0000_0000_0008,
        0x1000_0000_0000_0010,
        0x0000_0000_0000_ffff,
        0xffff_0000_0000_0000,
    ]);

    #[inline]
    pub(crate) const fn kind(&self, kind: PieceKind) -> u64 {
        self.0[kind as usize]
    }

    #[inline]
    pub(crate) const fn color(&self, color: Color) -> u64 {
        self.0[COLORS + color as usize]
    }

    #[inline]
    pub(crate) const fn pieces(&self, color: Color, kind: PieceKind) -> u64 {
        self.color(color) & self.kind(kind)
    }

    #[inline]
    pub(crate) const fn occupied(&self) -> u64 {
        self.color(Color::White) | self.color(Color::Black)
    }

    pub(crate) fn piece_on(&self, square: Square) -> Option<(Color, PieceKind)> {
        let color = Color::ALL.into_iter().find(|&color| self.color(color) & square.bit() != 0)?;
        let kind = PieceKind::ALL.into_iter().find(|&kind| self.kind(kind) & square.bit() != 0)?;
        Some((color, kind))
    }

    /// The kind of the piece on an occupied square.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn kind_on(&self, square: Square) -> PieceKind {
        // A sum has no branch to mispredict.
        let mut index = 0;
        for kind in PieceKind::ALL {
            index += (self.kind(kind) >> square.index() & 1) as usize * kind as usize;
        }
        PieceKind::ALL[index]
    }

    /// Copies the two bitboards of one piece from `before`, with the `toggled` squares flipped.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn toggle_from(&mut self, before: &Self, color: Color, kind: PieceKind, toggled: u64) {
        self.0[kind as usize] = before.kind(kind) ^ toggled;
        self.0[COLORS + color as usize] = before.color(color) ^ toggled;
    }

    /// Empties `vacated` and puts a piece on `to`, in place of whatever stood there.
    ///
    /// Treating all eight bitboards alike needs no search for the victim, and compiles to a few vector
    /// instructions with no branch.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub(crate) fn place(&self, color: Color, kind: PieceKind, to: u64, vacated: u64) -> Self {
        let membership = &MEMBERSHIP[color as usize][kind as usize];
        let mut next = self.0;
        for index in 0..8 {
            next[index] = next[index] & !(vacated | to) | membership[index] & to;
        }
        Self(next)
    }
}
