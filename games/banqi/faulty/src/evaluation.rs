//! Static and dynamic evaluation, as whole numbers of a unit.

use crate::Fault::*;
use crate::context::Context;
use crate::position::{Colour, Kind, PIECES, Position};
use crate::ranks::{jump_takes, outranks};

const BASE_VALUES: [i64; 7] = [10, 8, 6, 4, 2, 5, 1];
/// A dynamic evaluation times this is whole.
const DYNAMIC_UNIT: i64 = 2_402_400;
const REMEMBERED: usize = 64;

/// All that an evaluation depends on: the face-up pieces, the pool and the side.
type Material = ([u8; 16], [u8; 16], Colour);

pub struct Evaluator<'a> {
    context: &'a Context,
    is_dynamic: bool,
    /// Most leaves of a search have the material of a recent one.
    recent: [Option<(Material, i64)>; REMEMBERED],
}

impl<'a> Evaluator<'a> {
    pub fn new(context: &'a Context, is_dynamic: bool) -> Self {
        Evaluator { context, is_dynamic, recent: [None; REMEMBERED] }
    }

    /// What stands for a value of 1.
    pub fn unit(&self) -> i64 {
        if self.is_dynamic { DYNAMIC_UNIT } else { 1 }
    }

    /// No right evaluation of these pieces, or of fewer, is further from 0.
    pub fn bound(&self, position: &Position) -> i64 {
        let worth = |piece| i64::from(position.alive(piece)) * BASE_VALUES[Kind::of(piece) as usize];
        PIECES.map(worth).sum::<i64>() * (self.unit() * 13 / 10)
    }

    pub fn evaluate(&mut self, position: &Position) -> i64 {
        let Some(side) = position.side else { return 0 };
        let material = (position.face_up, position.pool, side);
        let bits = u128::from_le_bytes(position.face_up) ^ u128::from_le_bytes(position.pool) << 4;
        let hash = (bits as u64 ^ (bits >> 62) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let slot = (hash >> (64 - REMEMBERED.ilog2())) as usize;
        if let Some((known, value)) = self.recent[slot]
            && known == material
        {
            return value;
        }
        let mut value = self.material(position, side) * self.unit();
        if self.is_dynamic {
            value += self.bonus(position, side);
            value -= self.context.unless(BonusForMoverOnly, self.bonus(position, side.other()), 0);
        }
        if side == Colour::Black {
            value = self.context.unless(EvaluationForRed, value, -value);
        }
        self.recent[slot] = Some((material, value));
        value
    }

    fn base(&self, kind: Kind) -> i64 {
        match kind {
            Kind::King if self.context.has(KingOvervalued) => 100,
            Kind::Horse if self.context.has(HorseAndCannonValuesSwapped) => {
                BASE_VALUES[Kind::Cannon as usize]
            }
            Kind::Cannon if self.context.has(HorseAndCannonValuesSwapped) => {
                BASE_VALUES[Kind::Horse as usize]
            }
            _ => BASE_VALUES[kind as usize],
        }
    }

    fn material(&self, position: &Position, side: Colour) -> i64 {
        let worth = |kind| {
            let lead = |count: fn(&Position, u8) -> u32| {
                i64::from(count(position, side.piece(kind)))
                    - i64::from(count(position, side.other().piece(kind)))
            };
            let lead =
                self.context.unless(PoolCountedAsMaterial, lead(Position::shown), lead(Position::alive));
            if lead == 0 { 0 } else { lead * self.base(kind) }
        };
        Kind::ALL.into_iter().map(worth).sum()
    }

    fn bonus(&self, position: &Position, colour: Colour) -> i64 {
        Kind::ALL.into_iter().map(|prey| self.bonus_for(position, colour, prey)).sum()
    }

    /// What the pieces of `colour` gain for hunting one kind.
    fn bonus_for(&self, position: &Position, colour: Colour, prey: Kind) -> i64 {
        let context = self.context;
        let victim = colour.other().piece(prey);
        if position.held_by(colour) == 0 || position.alive(victim) == 0 && !context.has(BonusForDeadKinds) {
            return 0;
        }
        let hunters = |count: fn(&Position, u8) -> u32| -> i64 {
            let counts =
                Kind::ALL.into_iter().map(|kind| (kind, i64::from(count(position, colour.piece(kind)))));
            counts
                .filter(|&(kind, count)| count > 0 && self.hunts(colour, kind, prey))
                .map(|(_, count)| count)
                .sum()
        };
        let shown = hunters(Position::shown);
        if shown == 0
            || position.shown(victim) == 0 && position.hidden(victim) > 0 && context.has(PoolNotAlive)
        {
            return 0;
        }
        let mut sharers = shown + hunters(Position::hidden);
        sharers = context.unless(PoolNotAlive, sharers, shown);
        sharers = context.unless(HuntersInPoolIgnored, sharers, shown);
        sharers = context.unless(BonusNotShared, sharers, 1);
        let times = context.unless(BonusForEachPrey, 1, i64::from(position.alive(victim).max(1)));
        DYNAMIC_UNIT * 3 / 10 * self.base(prey) * times * shown / sharers
    }

    fn hunts(&self, colour: Colour, hunter: Kind, prey: Kind) -> bool {
        let context = self.context;
        let by_rank = || outranks(context, colour, hunter, prey);
        match (hunter, prey) {
            (Kind::King, Kind::King) => context.has(KingHuntsKing),
            (Kind::King, Kind::Pawn) => by_rank() || context.has(KingHuntsPawn),
            (Kind::Pawn, Kind::King) => by_rank() && !context.has(PawnDoesNotHuntKing),
            (Kind::Cannon, _) => {
                jump_takes(context, colour, prey)
                    && !context.has_if(CannonHuntsByRank, || !by_rank())
                    && !context.has_if(CannonCapturesByRank, || !by_rank())
            }
            (Kind::Chariot, _) => by_rank() || context.has(ChariotRushes),
            (Kind::Horse, _) => by_rank() || context.has(HorseMovesDiagonally),
            _ => by_rank(),
        }
    }
}
