//! What lasts for one request: its switches, their trace, its rules and the meter of its work.

use std::cell::Cell;

use crate::position::Position;
use crate::refusal::{Refusal, Result};
use crate::rules::{self, Rules};
use crate::{Fault, Faults};

pub const MAX_POSITIONS: u64 = 3_000_000;
const MAX_DEPTH: u64 = 64;

/// The switches are private and every look at one is traced, which is why an untraced switch cannot change an answer.
pub struct Context {
    faults: Faults,
    consulted: [Cell<bool>; Fault::ALL.len()],
    positions: Cell<u64>,
    most_positions: u64,
    /// The rules that were asked for.
    pub rules: Rules,
    /// Whether the answer can depend on the clock. If not it stands still, which keeps its switches out of the trace.
    pub clock_matters: bool,
    /// The same for the ply.
    pub ply_matters: bool,
}

impl Context {
    pub fn new(faults: Faults) -> Context {
        Context::within(faults, MAX_POSITIONS)
    }

    pub fn within(faults: Faults, most_positions: u64) -> Context {
        Context {
            faults,
            consulted: [const { Cell::new(false) }; Fault::ALL.len()],
            positions: Cell::new(0),
            most_positions: most_positions.min(MAX_POSITIONS),
            rules: rules::STANDARD,
            clock_matters: true,
            ply_matters: true,
        }
    }

    /// Whether the switch is set. Asking puts it in the trace.
    #[inline]
    pub fn has(&self, fault: Fault) -> bool {
        self.consulted[fault as usize].set(true);
        self.faults.contains(fault)
    }

    /// False once the switch is in the trace and clear, so that a costly test of whether it matters can be skipped.
    #[inline]
    pub fn may_have(&self, fault: Fault) -> bool {
        !self.consulted[fault as usize].get() || self.faults.contains(fault)
    }

    /// Whether the switch is set and `matters`, a costly test.
    #[inline]
    pub fn has_if(&self, fault: Fault, matters: impl FnOnce() -> bool) -> bool {
        self.may_have(fault) && matters() && self.has(fault)
    }

    /// `right`, unless the switch is set. It is consulted only if the two differ.
    #[inline]
    pub fn unless<T: PartialEq>(&self, fault: Fault, right: T, wrong: T) -> T {
        if right != wrong && self.has(fault) { wrong } else { right }
    }

    pub fn consulted(&self) -> Faults {
        Fault::ALL.iter().copied().filter(|&fault| self.consulted[fault as usize].get()).collect()
    }

    /// Stops each counter that cannot reach a limit within `plies` of the position.
    pub fn look_ahead(&mut self, position: &Position, plies: u64) {
        self.clock_matters = plies >= self.rules.clock_room(position);
        self.ply_matters = plies >= self.rules.ply_room(position);
    }

    /// Counts work.
    #[inline]
    pub fn visit(&self, positions: u64) -> Result<()> {
        self.positions.set(self.positions.get() + positions);
        if self.positions.get() > self.most_positions { Err(Refusal::TooLarge) } else { Ok(()) }
    }
}

/// Refuses at once a tree that is too deep, or whose first `sure_plies` hold too many positions by flips alone.
pub fn check_size(position: &Position, depth: u64, sure_plies: u64) -> Result<()> {
    let tiles = u64::from(position.tiles.count_ones());
    let letters = position.letters().count() as u64;
    let lines = (0..sure_plies.min(tiles)).fold(1u64, |lines, flips| {
        lines.saturating_mul((tiles - flips) * letters.saturating_sub(flips).max(1))
    });
    if depth > MAX_DEPTH || lines > MAX_POSITIONS { Err(Refusal::TooLarge) } else { Ok(()) }
}
