//! Counting the paths and units of a turn without listing them.
//!
//! Neither count depends on the order of the walk, so the last two dice are counted in bulk by
//! [`last_die`](super::last_die).

use std::convert::Infallible;
use std::ops::ControlFlow::{self, Break, Continue};

use super::last_die::{self, LastDie, Tally};
use crate::generator::{ANYWHERE, Node};
use crate::meter::{Meter, OverBudget};
use crate::square::squares;
use crate::step::Step;
use crate::{Dice, PieceKind, cpu};

/// The counts of a whole walk. Paths have one move or more, and are indexed by the dice that they leave.
#[derive(Default)]
pub(crate) struct Census {
    /// Paths that capture a king.
    captures: [u64; 3],
    /// The other paths, whether or not they have stopped.
    quiet: [u64; 3],
    /// Castling candidates that had no Rook die.
    unplayable: u64,
}

impl Census {
    pub(crate) fn of(node: &Node) -> Self {
        let mut census = Self::default();
        census.count(node, u64::MAX);
        census
    }

    /// [`of`](Self::of), charging the units of the turn paths query. It gives up after the first move
    /// whose branch passes the limit.
    pub(crate) fn metered(node: &Node, meter: &mut Meter) -> Result<Self, OverBudget> {
        let mut census = Self::default();
        census.count(node, meter.left());
        meter.charge(census.units())?;
        Ok(census)
    }

    /// One generator call at the start and after each quiet path, and one unit for each candidate.
    pub(crate) fn units(&self) -> u64 {
        1 + 2 * self.quiet.iter().sum::<u64>() + self.king_captures() + self.unplayable
    }

    /// The floor, or `None` for a pass.
    pub(crate) fn floor(&self) -> Option<usize> {
        (0..3).find(|&left| self.captures[left] + self.quiet[left] > 0)
    }

    /// The number of legal turns.
    pub(crate) fn turns(&self) -> u64 {
        self.floor().map_or(0, |floor| self.turns_at(floor))
    }

    /// The number of legal turns through the node, if their `floor` is below its dice.
    pub(crate) fn turns_at(&self, floor: usize) -> u64 {
        self.king_captures() + self.quiet[floor]
    }

    pub(crate) fn king_captures(&self) -> u64 {
        self.captures.iter().sum()
    }

    /// The paths that spend every die and capture no king.
    pub(super) fn paths_without_dice(&self) -> u64 {
        self.quiet[0]
    }

    /// Adds the paths from `node`, or enough of them to bring the units above `limit`.
    fn count(&mut self, node: &Node, limit: u64) {
        let dice = node.position.dice;
        let Some(first) = dice.first() else { return };
        match dice.len() {
            1 => self.count_last_die(node, first),
            2 => self.count_two_dice(node),
            _ => cpu::accelerated(
                #[cfg_attr(not(debug_assertions), inline(always))]
                || self.count_three_dice(node, limit),
            ),
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_three_dice(&mut self, node: &Node, limit: u64) {
        let dice = node.position.dice;
        for kind in dice.distinct() {
            let rest = dice.without(kind).unwrap_or(Dice::NONE);
            let flow = node.steps_of(
                kind,
                ANYWHERE,
                #[cfg_attr(not(debug_assertions), inline(always))]
                |step| {
                    if step.castles() || node.captures_king(step) {
                        let Continue(()) = self.count_step(node, step);
                    } else {
                        let mut next = node.after(step);
                        next.position.dice = rest;
                        self.quiet[2] += 1;
                        self.count_two_dice(&next);
                    }
                    if self.units() > limit { Break(()) } else { Continue(()) }
                },
            );
            if flow.is_break() {
                return;
            }
        }
    }

    /// Adds the paths that begin with `step` by playing it.
    fn count_step(&mut self, node: &Node, step: Step) -> ControlFlow<Infallible> {
        match node.play(step) {
            None => self.unplayable += 1,
            Some(next) if node.captures_king(step) => self.captures[next.dice_left()] += 1,
            Some(next) => {
                self.quiet[next.dice_left()] += 1;
                self.count(&next, u64::MAX);
            }
        }
        Continue(())
    }

    fn count_last_die(&mut self, node: &Node, kind: PieceKind) {
        self.add(0, LastDie::new(node, kind).tally());
        if kind == PieceKind::Pawn {
            for from in squares(node.eligible) {
                self.quiet[0] += u64::from(node.en_passant_destinations(from).count_ones());
            }
        } else if kind == PieceKind::King {
            let Continue(()) = node.castling_steps(ANYWHERE, &mut |step| self.count_step(node, step));
        }
    }

    #[inline(never)]
    fn count_two_dice(&mut self, node: &Node) {
        cpu::accelerated(
            #[cfg_attr(not(debug_assertions), inline(always))]
            || self.count_pairs(node),
        );
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn count_pairs(&mut self, node: &Node) {
        let dice = node.position.dice;
        for kind in dice.distinct() {
            let Some(last) = dice.other_than(kind) else { continue };
            let mut one_by_one = |step| self.count_step(node, step);
            if last_die::may_be_special(node, kind, last) {
                let Continue(()) = node.steps_of(kind, ANYWHERE, &mut one_by_one);
                continue;
            }
            let mut origins = node.own(kind);
            if kind == PieceKind::Pawn {
                let special = origins & (node.eligible | node.position.side.rank(7));
                let Continue(()) = node.pawn_steps(special, ANYWHERE, &mut one_by_one);
                origins &= !special;
            } else if kind == PieceKind::King {
                let Continue(()) = node.castling_steps(ANYWHERE, &mut one_by_one);
            }
            if origins != 0 {
                let (first_moves, last_moves) = last_die::tally_pairs(node, kind, origins, last);
                self.add(1, first_moves);
                self.add(0, last_moves);
            }
        }
    }

    #[inline]
    fn add(&mut self, left: usize, tally: Tally) {
        self.captures[left] += u64::from(tally.king_captures);
        self.quiet[left] += u64::from(tally.moves - tally.king_captures);
    }
}
