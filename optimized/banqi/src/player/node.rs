//! A position within the player's search, and its score without search.

use super::material::{Material, WHOLE};
use super::placement;
use super::weights::Weights;
use crate::bits::members;
use crate::counts::Counts;
use crate::search::step::Step;
use crate::{Color, Piece, Position, Rules};

/// A score lies between these, as the chance of winning does between 0 and 1. So the mean of a flip's outcomes is
/// wary when ahead, and bold when behind.
pub(super) const SURE: i32 = 1 << 24;
/// The lead that scores half of [`SURE`].
const HALF_SURE: i64 = 6000;

/// Stands for flipping some tile that changes nothing.
pub(super) const PASS: Step = Step::new(0, 0);

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    pub(super) alive: Counts,
    pub(super) mover: Color,
    /// The plies since the last capture, flip or pass.
    pub(super) quiet_plies: usize,
}

impl Node {
    /// Before the first flip nothing depends on who moves.
    pub(super) fn new(position: &Position, quiet_plies: usize) -> Self {
        let mover = position.side.unwrap_or(Color::Red);
        Self { position: *position, alive: position.alive_counts(), mover, quiet_plies }
    }

    #[inline]
    pub(super) fn after(&self, step: Step, rules: &Rules) -> Self {
        let mut next = Self { mover: !self.mover, quiet_plies: 0, ..*self };
        if step == PASS {
            next.position.side = Some(next.mover);
            next.position.count_ply(rules.flip_resets_clock);
            return next;
        }
        next.position = self.position.after_move(step.from(), step.to());
        match self.victim(step) {
            Some(victim) => next.alive.remove(victim),
            None => next.quiet_plies = self.quiet_plies + 1,
        }
        next
    }

    pub(super) fn after_flip(&self, square: usize, piece: Piece, rules: &Rules) -> Self {
        let position = self.position.after_flip(square, piece, rules);
        Self { position, mover: position.side.unwrap_or(self.mover), quiet_plies: 0, ..*self }
    }

    #[inline]
    pub(super) fn victim(&self, step: Step) -> Option<Piece> {
        let is_capture = self.position.of(!self.mover) >> step.to() & 1 != 0 && step != PASS;
        is_capture.then(|| Piece::new(!self.mover, self.position.kind_at(step.to())))
    }

    /// Visits the captures of the pieces on `targets`, each with its victim.
    #[inline]
    pub(super) fn for_each_capture(&self, targets: u32, mut visit: impl FnMut(Step, Piece)) {
        for to in members(self.position.victims(self.mover) & targets) {
            let kind = self.position.kind_at(to);
            for from in members(self.position.attackers(to, kind, self.mover)) {
                visit(Step::new(from, to), Piece::new(!self.mover, kind));
            }
        }
    }

    #[inline]
    pub(super) fn for_each_quiet_move(&self, mut visit: impl FnMut(Step)) {
        let (geometry, empty) = (self.position.geometry(), self.position.empty());
        for from in members(self.position.of(self.mover) & geometry.spread(empty)) {
            for to in members(geometry.neighbors[from] & empty) {
                visit(Step::new(from, to));
            }
        }
    }

    /// The mover's lead, in the units of the prices.
    #[inline]
    pub(super) fn lead(&self, material: &Material, weights: &Weights) -> i32 {
        let for_red = material.for_red + placement::for_red(&self.position, self.mover, material, weights);
        if self.mover == Color::Red { for_red } else { -for_red }
    }

    /// The score of a `lead`. It fades over the second half of the clock, so that a leader makes progress in time.
    #[inline]
    pub(super) fn score(&self, lead: i32, material: &Material, rules: &Rules) -> i32 {
        let leader = if lead > 0 { self.mover } else { !self.mover };
        let mut lead = i64::from(lead) * i64::from(material.scales[leader as usize]);
        let (clock, limit) = (i64::from(self.position.clock), i64::from(rules.draw_plies));
        if limit != 0 && 2 * clock > limit {
            lead = lead * (3 * limit - 2 * clock) / (2 * limit);
        }
        (lead * i64::from(SURE) / (lead.abs() + HALF_SURE * i64::from(WHOLE))) as i32
    }
}
