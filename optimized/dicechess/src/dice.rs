//! The dice that are left to spend.

use std::fmt;
use std::str::FromStr;

use crate::PieceKind;
use crate::error::simple_error;

/// Up to three dice, always sorted. Written in upper case, and as nothing when there are none.
///
/// ```
/// # use dicechess_optimized::{Dice, PieceKind};
/// let dice: Dice = "kPp".parse()?;
/// assert_eq!(dice.to_string(), "PPK");
/// assert_eq!(dice.without(PieceKind::Pawn), Some("PK".parse()?));
/// assert_eq!(dice.with(PieceKind::Rook), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Dice(u16);

impl Dice {
    /// No dice.
    pub const NONE: Self = Self(0);

    /// These dice in any order, or `None` if there are more than three.
    pub fn new(kinds: &[PieceKind]) -> Option<Self> {
        kinds.iter().try_fold(Self::NONE, |dice, &kind| dice.with(kind))
    }

    /// The number of dice.
    #[inline]
    pub const fn len(self) -> usize {
        (self.0 > 0) as usize + (self.0 > 0o7) as usize + (self.0 > 0o77) as usize
    }

    /// Whether there are no dice.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether a die shows `kind`.
    #[inline]
    pub const fn contains(self, kind: PieceKind) -> bool {
        self.face_mask() >> kind.face() & 1 != 0
    }

    /// The dice by ascending face, repeats included.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = PieceKind> + Clone {
        self.faces().into_iter().map_while(PieceKind::from_face)
    }

    /// These dice and one more, or `None` if there are three already.
    #[inline]
    pub const fn with(self, kind: PieceKind) -> Option<Self> {
        let new = kind.face();
        match self.faces() {
            [a, b, 0] if a == 0 || new <= a => Some(Self::from_sorted([new, a, b])),
            [a, b, 0] if b == 0 || new <= b => Some(Self::from_sorted([a, new, b])),
            [a, b, 0] => Some(Self::from_sorted([a, b, new])),
            _ => None,
        }
    }

    /// These dice less one that shows `kind`, or `None` if none does.
    #[inline]
    pub const fn without(self, kind: PieceKind) -> Option<Self> {
        match self.faces() {
            [a, b, c] if a == kind.face() => Some(Self::from_sorted([b, c, 0])),
            [a, b, c] if b == kind.face() => Some(Self::from_sorted([a, c, 0])),
            [a, b, c] if c == kind.face() => Some(Self::from_sorted([a, b, 0])),
            _ => None,
        }
    }

    /// The dice left after a move of a `kind`: castling takes a Rook die as well.
    #[inline]
    pub(crate) fn spend(self, kind: PieceKind, castles: bool) -> Option<Self> {
        let left = self.without(kind)?;
        if castles { left.without(PieceKind::Rook) } else { Some(left) }
    }

    /// Each distinct face once, ascending.
    #[inline]
    pub(crate) fn distinct(self) -> impl Iterator<Item = PieceKind> {
        let mut mask = self.face_mask() & !1;
        std::iter::from_fn(move || {
            let kind = PieceKind::from_face(mask.trailing_zeros() as u8)?;
            mask &= mask - 1;
            Some(kind)
        })
    }

    /// The die with the lowest face.
    #[inline]
    pub(crate) const fn first(self) -> Option<PieceKind> {
        PieceKind::from_face(self.faces()[0])
    }

    /// The lowest die that is left once one showing `kind` is spent.
    #[inline]
    pub(crate) fn other_than(self, kind: PieceKind) -> Option<PieceKind> {
        self.without(kind)?.first()
    }

    /// The three slots of the packed flags.
    #[inline]
    pub(crate) const fn bits(self) -> u16 {
        self.0
    }

    /// Reads three slots, which must be sorted faces with the empty ones last.
    pub(crate) fn from_bits(bits: u16) -> Option<Self> {
        Self(bits).iter().try_fold(Self::NONE, Self::with).filter(|sorted| sorted.0 == bits)
    }

    #[inline]
    pub(crate) const fn from_sorted([a, b, c]: [u8; 3]) -> Self {
        Self(a as u16 | (b as u16) << 3 | (c as u16) << 6)
    }

    /// The faces in ascending order, then a 0 for each missing die.
    #[inline]
    pub(crate) const fn faces(self) -> [u8; 3] {
        [self.0 as u8 & 7, (self.0 >> 3) as u8 & 7, (self.0 >> 6) as u8 & 7]
    }

    /// Bit `face` is set for each slot, so bit 0 stands for an empty one.
    #[inline]
    const fn face_mask(self) -> u32 {
        let [a, b, c] = self.faces();
        1 << a | 1 << b | 1 << c
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|kind| kind.fmt(f))
    }
}

impl fmt::Debug for Dice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dice({self})")
    }
}

simple_error!(
    /// The text is not a set of [`Dice`].
    ParseDiceError,
    "dice are up to three letters of `PNBRQK`"
);

impl FromStr for Dice {
    type Err = ParseDiceError;

    /// Reads up to three letters in either case and any order.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.chars()
            .try_fold(Self::NONE, |dice, letter| dice.with(PieceKind::from_letter(letter)?))
            .ok_or(ParseDiceError)
    }
}
