//! What lasts for one request: its switches, their trace, and the limits on its size.

use std::cell::Cell;

use crate::refusal::Refusal;
use crate::{Fault, Faults};

const MAX_STEPS: u64 = 200_000_000;
const MAX_LISTED_TURNS: usize = 1_000_000;

/// It counts in cells, so that a rule can consult a switch from any closure.
pub struct Context {
    faults: Faults,
    consulted: [Cell<bool>; Fault::ALL.len()],
    steps: Cell<u64>,
    listed_turns: Cell<usize>,
}

impl Context {
    pub fn new(faults: Faults) -> Context {
        let consulted = [const { Cell::new(false) }; Fault::ALL.len()];
        Context { faults, consulted, steps: Cell::new(0), listed_turns: Cell::new(0) }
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
        if self.steps.get() > MAX_STEPS {
            return Err(Refusal::too_large("more than 200 million steps of work"));
        }
        Ok(())
    }

    /// Counts turns that are about to be written into the answer.
    pub fn list_turns(&self, count: usize) -> Result<(), Refusal> {
        self.listed_turns.set(self.listed_turns.get() + count);
        if self.listed_turns.get() > MAX_LISTED_TURNS {
            return Err(Refusal::too_large("more than 1,000,000 turns to list"));
        }
        Ok(())
    }
}
