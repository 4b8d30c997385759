//! The packed flags of section 2 of the specification.

use std::fmt;

use crate::{CastlingRights, CastlingSide, Color, Dice, Move, PieceKind};

/// The value at which the half-move clock stops.
pub(crate) const MAX_CLOCK: u8 = 127;

/// A run of bits in the packed value.
#[derive(Clone, Copy)]
struct Field {
    shift: u32,
    mask: u32,
}

const SIDE: Field = Field { shift: 0, mask: 1 };
const RIGHTS: Field = Field { shift: 1, mask: 0xf };
const TARGET_FILES: Field = Field { shift: 5, mask: 0xff };
const DICE: Field = Field { shift: 13, mask: 0x1ff };
const CLOCK: Field = Field { shift: 22, mask: 0x7f };
const WIDTH: u32 = 29;

/// The side to move, castling rights, en-passant files, dice and half-move clock in 29 bits.
///
/// | bits | content |
/// |---|---|
/// | 0 | the side to move, Black being 1 |
/// | 1-4 | the rights `KQkq` |
/// | 5-12 | the files a-h that have an en-passant target |
/// | 13-21 | three faces in ascending order, with empty slots (0) last |
/// | 22-28 | the half-move clock |
///
/// The default is 0: White to move and nothing else.
///
/// ```
/// # use dicechess_optimized::{GameFlags, PieceKind};
/// let flags = GameFlags::default().with_dice("PRK".parse()?);
/// let castled = flags.spend(PieceKind::King, "e1g1".parse()?);
/// assert_eq!(castled.map(GameFlags::dice), Some("P".parse()?));
/// assert_eq!(flags.without_die(PieceKind::Queen), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct GameFlags(u32);

impl GameFlags {
    /// Reads packed flags. `None` if a bit above 28 is set, or if the dice slots are not sorted faces
    /// with the empty ones last.
    pub fn from_bits(bits: u32) -> Option<Self> {
        let flags = Self(bits);
        (bits >> WIDTH == 0 && Dice::from_bits(flags.get(DICE) as u16).is_some()).then_some(flags)
    }

    /// The packed value.
    pub const fn bits(self) -> u32 {
        self.0
    }

    /// The side to move.
    pub const fn side_to_move(self) -> Color {
        if self.get(SIDE) == 0 { Color::White } else { Color::Black }
    }

    /// The same flags with `side` to move.
    #[must_use]
    pub const fn with_side(self, side: Color) -> Self {
        self.set(SIDE, side as u32)
    }

    /// The castling rights.
    pub const fn castling_rights(self) -> CastlingRights {
        CastlingRights::from_low_bits(self.get(RIGHTS))
    }

    /// The same flags with other castling rights.
    #[must_use]
    pub const fn with_castling_rights(self, rights: CastlingRights) -> Self {
        self.set(RIGHTS, rights.bits() as u32)
    }

    /// The files that have an en-passant target of either colour: bit 0 is the a-file.
    pub const fn target_files(self) -> u8 {
        self.get(TARGET_FILES) as u8
    }

    /// The same flags with other [target files](Self::target_files).
    #[must_use]
    pub const fn with_target_files(self, files: u8) -> Self {
        self.set(TARGET_FILES, files as u32)
    }

    /// The half-move clock, 0 to 127.
    pub const fn half_move_clock(self) -> u32 {
        self.get(CLOCK)
    }

    /// The same flags with another clock, clamped to 127.
    #[must_use]
    pub fn with_half_move_clock(self, clock: u32) -> Self {
        self.set(CLOCK, clock.min(MAX_CLOCK.into()))
    }

    /// The dice.
    pub const fn dice(self) -> Dice {
        let slots = self.get(DICE);
        Dice::from_sorted([slots as u8 & 7, (slots >> 3) as u8 & 7, (slots >> 6) as u8])
    }

    /// The same flags with other dice.
    #[must_use]
    pub const fn with_dice(self, dice: Dice) -> Self {
        self.set(DICE, dice.bits() as u32)
    }

    /// The same flags with the dice of `other`.
    #[must_use]
    pub const fn with_dice_of(self, other: Self) -> Self {
        self.with_dice(other.dice())
    }

    /// Whether a die shows `kind`.
    pub const fn has_die(self, kind: PieceKind) -> bool {
        self.dice().contains(kind)
    }

    /// Adds a die. `None` if there are three already.
    pub fn with_die(self, kind: PieceKind) -> Option<Self> {
        self.dice().with(kind).map(|dice| self.with_dice(dice))
    }

    /// Removes one die that shows `kind`. `None` if none does.
    pub fn without_die(self, kind: PieceKind) -> Option<Self> {
        self.dice().without(kind).map(|dice| self.with_dice(dice))
    }

    /// Spends the dice for a move of a piece of this `kind`, and changes nothing else. `None` if a die
    /// is missing.
    ///
    /// A king's `e1g1`, `e1c1`, `e8g8` or `e8c8` is castling, which takes a King die and a Rook die.
    pub fn spend(self, kind: PieceKind, mv: Move) -> Option<Self> {
        let castles = kind == PieceKind::King
            && Color::ALL
                .iter()
                .any(|&color| CastlingSide::ALL.iter().any(|side| side.king_move(color) == mv));
        self.dice().spend(kind, castles).map(|dice| self.with_dice(dice))
    }

    const fn get(self, field: Field) -> u32 {
        self.0 >> field.shift & field.mask
    }

    const fn set(self, field: Field, value: u32) -> Self {
        Self(self.0 & !(field.mask << field.shift) | value << field.shift)
    }
}

impl fmt::Debug for GameFlags {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GameFlags")
            .field("side_to_move", &self.side_to_move())
            .field("castling_rights", &self.castling_rights())
            .field("target_files", &format_args!("{:#010b}", self.target_files()))
            .field("dice", &self.dice())
            .field("half_move_clock", &self.half_move_clock())
            .finish()
    }
}
