//! All that the last ply needs to know of the board, and what a flip adds to it.
//!
//! A flip leaves every square as occupied as it was, so every move survives it, a cannon's too. The new moves
//! are those of the revealed piece, and those that capture it.

use crate::bits::{ONES, members, nonzero_bytes};
use crate::geometry::Geometry;
use crate::moves::prey_by_kind;
use crate::{Color, Kind, Piece, Position};

/// A bit for each kind that a side can capture, and one for whether it has a quiet move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Choices(pub(super) u8);

const QUIET: u8 = 0x80;

/// In the byte of each kind, that kind's own bit.
const ITSELF: u64 = 0x0040_2010_0804_0201;

/// In the byte of each kind, the bits of the kinds that it captures by a step.
const PREY: u64 = {
    let [k, g, m, r, n, c, p] = prey_by_kind([1, 2, 4, 8, 16, 32, 64]);
    u64::from_le_bytes([k as u8, g as u8, m as u8, r as u8, n as u8, c as u8, p as u8, 0])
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

/// The choices of one side, now and after any flip.
pub(super) struct Prospects<'a> {
    position: &'a Position,
    geometry: &'static Geometry,
    color: Color,
    pub(super) now: Choices,
    aims: u32,
    outcomes: u32,
}

impl<'a> Prospects<'a> {
    #[inline]
    pub(super) fn new(position: &'a Position, color: Color) -> Self {
        let aims = position.cannon_aims(color);
        let victims = position.step_victims(color) | aims & position.of(!color);
        let now = Choices::new(position, victims, position.has_quiet_move(color));
        Self { position, geometry: position.geometry(), color, now, aims, outcomes: position.pool.present() }
    }

    /// The tiles next to no face-up piece and under no cannon's aim. They seldom add a choice.
    #[inline]
    pub(super) fn remote_tiles(&self) -> u32 {
        self.position.tiles & !self.geometry.spread(self.position.face_up()) & !self.aims
    }

    /// The outcomes of flipping `square` that add a choice, each with the choices that it adds.
    #[inline]
    pub(super) fn added_by(&self, square: usize) -> impl Iterator<Item = (Piece, Choices)> + use<> {
        let (position, around) = (self.position, self.geometry.neighbors[square % 32]);
        let enemy = position.of(!self.color);

        let mut as_own = (u64::from(kinds_among(position, around & enemy)) * ONES) & PREY;
        if around & !position.occupied() != 0 {
            as_own |= u64::from(QUIET) * ONES;
        }
        if self.outcomes >> Piece::new(self.color, Kind::Cannon).slot() & 1 != 0 {
            let victims = self.geometry.jumps(square, position.occupied()) & enemy;
            as_own |= u64::from(kinds_among(position, victims)) << (8 * Kind::Cannon as u32);
        }

        let prey = |from| (PREY >> (8 * position.kind_at(from) as u32)) as u8;
        let aimed = if self.aims >> square & 1 != 0 { u8::MAX } else { 0 };
        let hunted = members(around & position.of(self.color)).fold(aimed, |kinds, from| kinds | prey(from));
        let as_enemy = (u64::from(hunted) * ONES) & ITSELF;

        let by_color = if self.color == Color::Red { [as_own, as_enemy] } else { [as_enemy, as_own] };
        let added = by_color.map(|word| word & !(u64::from(self.now.0) * ONES));
        members(nonzero_bytes(added) & self.outcomes)
            .map(move |slot| (Piece::from_slot(slot), Choices((added[slot / 8 % 2] >> (slot % 8 * 8)) as u8)))
    }
}
