//! What lasts for one request: its switches, their trace, and the limits on its size.

use std::cell::Cell;

use crate::refusal::Refusal;
use crate::{Fault, Faults};

const MAX_STEPS: u64 = 200_000_000;
/// About a second of work, so that a port's refusal comes before its caller gives up.
pub const MAX_SERVED_STEPS: u64 = 10_000_000;
const MAX_LISTED_PATHS: usize = 2_000_000;
/// A turn with its position takes about this many times the memory of a path.
const PATHS_PER_POSITION: usize = 8;

/// It counts in cells, so that a rule can consult a switch from any closure.
pub struct Context {
    faults: Faults,
    consulted: [Cell<bool>; Fault::ALL.len()],
    steps: Cell<u64>,
    max_steps: u64,
    listed_turns: Cell<usize>,
}

impl Context {
    pub fn new(faults: Faults) -> Context {
        let consulted = [const { Cell::new(false) }; Fault::ALL.len()];
        Context { faults, consulted, steps: Cell::new(0), max_steps: MAX_STEPS, listed_turns: Cell::new(0) }
    }

    pub fn with_max_steps(self, max_steps: u64) -> Context {
        Context { max_steps, ..self }
    }

    /// Whether the switch is set. Asking puts it in the trace.
    #[inline]
    pub fn has(&self, fault: Fault) -> bool {
        self.consulted[fault as usize].set(true);
        self.faults.contains(fault)
    }

    /// Whether the switch is set and `matters`, a costly test that is skipped once a clear switch is in the trace.
    #[inline]
    pub fn has_if(&self, fault: Fault, matters: impl FnOnce() -> bool) -> bool {
        let is_known_clear = self.consulted[fault as usize].get() && !self.faults.contains(fault);
        !is_known_clear && matters() && self.has(fault)
    }

    /// `right`, unless the switch is set. It is consulted only if the two differ.
    #[inline]
    pub fn unless<T: PartialEq>(&self, fault: Fault, right: T, wrong: T) -> T {
        if right != wrong && self.has(fault) { wrong } else { right }
    }

    #[cfg(test)]
    pub fn steps(&self) -> u64 {
        self.steps.get()
    }

    pub fn consulted(&self) -> Faults {
        Fault::ALL.iter().copied().filter(|&fault| self.consulted[fault as usize].get()).collect()
    }

    /// Counts real work. This is apart from the budget, so that no fault in the accounting can lift the limit.
    #[inline]
    pub fn step(&self) -> Result<(), Refusal> {
        self.steps.set(self.steps.get() + 1);
        if self.steps.get() > self.max_steps {
            return Err(Refusal::too_large("more steps of work than the faulty engine takes on"));
        }
        Ok(())
    }

    /// Counts turns whose positions are about to be written.
    pub fn list_positions(&self, count: usize) -> Result<(), Refusal> {
        self.list_turns(count * PATHS_PER_POSITION)
    }

    /// Counts turns that are about to be written into the answer.
    pub fn list_turns(&self, count: usize) -> Result<(), Refusal> {
        self.listed_turns.set(self.listed_turns.get() + count);
        if self.listed_turns.get() > MAX_LISTED_PATHS {
            return Err(Refusal::too_large("more than 2,000,000 paths or 250,000 positions to list"));
        }
        Ok(())
    }
}
