//! All that the last ply needs to know of the board, and what a flip adds to it.
//!
//! A flip leaves every square as occupied as it was, so every move survives it, a cannon's too. The new moves
//! are those of the revealed piece, and those that capture it.

use std::hint::select_unpredictable;
use std::ops::BitOr;

use crate::bits::{ONES, members, nonzero_bytes};
use crate::geometry::Geometry;
use crate::moves::PREY;
use crate::{Color, Kind, Piece, Position};

/// A bit for each kind that a side can capture, and one for whether it has a quiet move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Choices(pub(super) u8);

const QUIET: u8 = 0x80;

/// In the byte of each kind, that kind's own bit.
const ITSELF: u64 = 0x0040_2010_0804_0201;

/// In the byte of each kind, the bits of its steps.
const STEPS: u64 = {
    let [k, g, m, r, n, c, p] = PREY;
    u64::from_le_bytes([k, g, m, r, n, c, p, 0]) | (QUIET as u64 * ONES)
};

#[inline]
fn kinds_among(position: &Position, squares: u32) -> u8 {
    (0..7).fold(0, |kinds, kind| kinds | u8::from(position.kinds[kind] & squares != 0) << kind)
}

impl Choices {
    #[inline]
    pub(super) fn new(position: &Position, victims: u32, quiet: bool) -> Self {
        Self(kinds_among(position, victims) | if quiet { QUIET } else { 0 })
    }

    #[inline]
    pub(super) fn of(position: &Position, color: Color) -> Self {
        Self::new(position, position.victims(color), position.has_quiet_move(color))
    }

    #[inline]
    pub(super) const fn has_quiet_move(self) -> bool {
        self.0 & QUIET != 0
    }

    /// The pieces that `color`, whose choices these are, can capture.
    #[inline]
    pub(super) fn victims(self, color: Color) -> impl Iterator<Item = Piece> {
        members((self.0 & !QUIET).into()).map(move |kind| Piece::from_slot(!color as usize * 8 + kind))
    }
}

/// What the flip of a tile adds: the [`Choices`] of each outcome, in a word for each colour and a byte for each kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Added(pub(super) [u64; 2]);

impl Added {
    pub(super) const NONE: Self = Self([0; 2]);

    #[inline]
    pub(super) const fn of(self, piece: Piece) -> Choices {
        Choices((self.0[piece.slot() / 8] >> (piece.slot() % 8 * 8)) as u8)
    }

    /// The outcomes that add a choice.
    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = (Piece, Choices)> {
        members(nonzero_bytes(self.0)).map(Piece::from_slot).map(move |piece| (piece, self.of(piece)))
    }

    #[inline]
    pub(super) fn without(self, choices: Choices) -> Self {
        Self(self.0.map(|word| word & !(u64::from(choices.0) * ONES)))
    }

    #[inline]
    pub(super) const fn is_within(self, other: Self) -> bool {
        self.0[0] & !other.0[0] | self.0[1] & !other.0[1] == 0
    }
}

impl BitOr for Added {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self([self.0[0] | other.0[0], self.0[1] | other.0[1]])
    }
}

/// The choices of one side, now and after any flip.
pub(super) struct Prospects {
    position: Position,
    geometry: &'static Geometry,
    color: Color,
    pub(super) now: Choices,
    aims: u32,
    outcomes: u32,
}

impl Prospects {
    #[inline]
    pub(super) fn new(position: &Position, color: Color) -> Self {
        let aims = position.cannon_aims(color);
        let victims = position.step_victims(color) | aims & position.of(!color);
        let now = Choices::new(position, victims, position.has_quiet_move(color));
        Self {
            position: *position,
            geometry: position.geometry(),
            color,
            now,
            aims,
            outcomes: position.pool.present(),
        }
    }

    /// The tiles of which no outcome adds a choice.
    #[inline]
    pub(super) fn harmless_tiles(&self) -> u32 {
        let (position, color) = (&self.position, self.color);
        let [own, enemy] = [color, !color].map(|color| (self.outcomes >> (8 * color as u32)) as u8);
        let wanted = !self.now.0;
        // A tile adds a choice if it is beside one of these, or a jump from a target.
        let (mut beside, mut targets, mut prey) = (0, 0, 0);
        for (kind, squares) in position.kinds.into_iter().enumerate() {
            let its_prey = PREY[kind];
            prey |= select_unpredictable(own >> kind & 1 != 0, its_prey, 0);
            beside |= select_unpredictable(its_prey & enemy & wanted != 0, squares & position.of(color), 0);
        }
        for (kind, squares) in position.kinds.into_iter().enumerate() {
            let squares = select_unpredictable(wanted >> kind & 1 != 0, squares & position.of(!color), 0);
            targets |= squares;
            beside |= select_unpredictable(prey >> kind & 1 != 0, squares, 0);
        }
        beside |= select_unpredictable(wanted & QUIET != 0 && own != 0, position.empty(), 0);
        let aimed = select_unpredictable(enemy & wanted != 0, self.aims, 0);
        let mut harmless = position.tiles & !self.geometry.spread(beside) & !aimed;
        if own >> Kind::Cannon as u32 & 1 != 0 && harmless != 0 {
            for target in members(targets) {
                harmless &= !self.geometry.jumps(target, position.occupied());
            }
        }
        harmless
    }

    pub(super) const fn tiles(&self) -> u32 {
        self.position.tiles
    }

    /// `square`, and those that are a step or a jump from it.
    #[inline]
    pub(super) fn touching(&self, square: usize) -> u32 {
        1 << square
            | self.geometry.neighbors[square % 32]
            | self.geometry.jumps(square, self.position.occupied())
    }

    /// What flipping `square` adds.
    #[inline]
    pub(super) fn added_by(&self, square: usize) -> Added {
        let (position, around) = (&self.position, self.geometry.neighbors[square % 32]);
        let enemy = position.of(!self.color);
        let mut shots = 0;
        if self.outcomes >> Piece::new(self.color, Kind::Cannon).slot() & 1 != 0 {
            shots = kinds_among(position, self.geometry.jumps(square, position.occupied()) & enemy);
        }
        let quiet = if around & !position.occupied() != 0 { QUIET } else { 0 };
        self.added(kinds_among(position, around & enemy) | quiet, shots, self.hunted_on(square))
    }

    pub(super) fn added_by_each(&self) -> [Added; 32] {
        let mut added = [Added::NONE; 32];
        members(self.position.tiles).for_each(|square| added[square] = self.added_by(square));
        added
    }

    /// A bit for each kind of enemy that could be captured on the tile `square`.
    #[inline]
    pub(super) fn hunted_on(&self, square: usize) -> u8 {
        let aimed = if self.aims >> square & 1 != 0 { u8::MAX } else { 0 };
        let around = self.geometry.neighbors[square % 32] & self.position.of(self.color);
        members(around).fold(aimed, |kinds, from| kinds | PREY[self.position.kind_at(from) as usize])
    }

    /// What more the flip of `square` adds once `piece` has been revealed on `first`.
    #[inline]
    pub(super) fn added_through(&self, first: usize, piece: Piece, square: usize) -> Added {
        let is_step = self.geometry.neighbors[first % 32] >> square & 1 != 0;
        let is_jump = self.touching(first) >> square & 1 != 0 && !is_step;
        let when = |condition: bool, kinds: u8| if condition { kinds } else { 0 };
        let kind = piece.kind() as u32;
        if piece.color() == self.color {
            let hunted =
                when(is_step, PREY[kind as usize]) | when(is_jump && piece.kind() == Kind::Cannon, !0);
            self.added(0, 0, hunted)
        } else {
            self.added(when(is_step, 1 << kind), when(is_jump, 1 << kind), 0)
        }
    }

    /// What a tile adds if it is `beside` these enemies or an empty square, a jump from the enemies `shots`, and within
    /// reach of pieces that capture the `hunted`.
    #[inline]
    fn added(&self, beside: u8, shots: u8, hunted: u8) -> Added {
        let steps = (u64::from(beside) * ONES) & STEPS;
        let as_own = steps | u64::from(shots) << (8 * Kind::Cannon as u32);
        let as_enemy = (u64::from(hunted) * ONES) & ITSELF;
        let [red, black] = if self.color == Color::Red { [as_own, as_enemy] } else { [as_enemy, as_own] };
        let [reds, blacks] = self.position.pool.0.map(|counts| ((counts + 0x7f * ONES) >> 7 & ONES) * 0xff);
        Added([red & reds, black & blacks]).without(self.now)
    }
}
