//! The replies that a flip makes possible, two plies from the leaves: a move of the revealed piece, or its capture.
//!
//! The board after a capture of the revealed piece does not depend on what that was. After a move of it, the board is as
//! if a tile had moved and had then been flipped. So one look at the board serves all outcomes of a pair of squares.

use super::Near;
use super::choices::{Choices, Prospects};
use super::replies::Outcomes;
use crate::bits::members;
use crate::moves::{HUNTERS, PREY};
use crate::search::ledger::Ledger;
use crate::search::step::Step;
use crate::{Kind, Piece};

const ANY: u8 = 0x7f;

/// Caps the outcomes of `square`, and counts the boards. `near` has the side that replies to move.
#[inline]
pub(super) fn cap(ledger: &mut Ledger, near: &Near, square: usize, caps: &mut Outcomes) -> u64 {
    let (position, mover, geometry) = (&near.position, near.mover, near.position.geometry());
    let (steps, jumps) = (geometry.neighbors[square % 32], geometry.jumps(square, position.occupied()));
    let (tiles, pool, mut boards) = (position.tiles() - 1, position.pool.present(), 0);
    let in_pool = |color, kinds: u8| pool & u32::from(kinds) << (8 * color as u32);
    let mut lower = |ledger: &mut Ledger, piece: Piece, material, choices| {
        let value = i64::from(tiles - 1) * ledger.last_ply(material, tiles, !mover, choices);
        caps[piece.slot()] = caps[piece.slot()].min(value);
    };
    let mut lifted = *position;
    lifted.tiles &= !(1 << square);

    let cannons = position.cannons(mover);
    for from in members(steps & position.of(mover) & !cannons | jumps & cannons) {
        let prey = if cannons >> from & 1 != 0 { ANY } else { PREY[position.kind_at(from) as usize] };
        let choices = Choices::of(&lifted.after_move(from, square), !mover);
        for piece in members(in_pool(!mover, prey)).map(Piece::from_slot) {
            let revealed = ledger.after_flip(near.material, piece);
            let material = ledger.after_capture(revealed, piece);
            lower(ledger, piece, material, choices);
        }
        boards += 1;
    }
    for to in members(steps & position.empty() | (steps | jumps) & position.of(!mover)) {
        let hunters = match () {
            () if jumps >> to & 1 != 0 => 1 << Kind::Cannon as u32,
            () if position.empty() >> to & 1 != 0 => ANY,
            () => HUNTERS[position.kind_at(to) as usize],
        };
        if in_pool(mover, hunters) == 0 {
            continue;
        }
        let mut moved = lifted.after_move(square, to);
        moved.tiles |= 1 << to;
        let prospects = Prospects::new(&moved, !mover);
        let (hunted, after) =
            (prospects.hunted_on(to), ledger.after_move(near.material, position, Step::new(square, to)));
        for piece in members(in_pool(mover, hunters)).map(Piece::from_slot) {
            let material = ledger.after_flip(after, piece);
            lower(ledger, piece, material, Choices(prospects.now.0 | hunted & 1 << piece.kind() as u32));
        }
        boards += 1;
    }
    boards
}
