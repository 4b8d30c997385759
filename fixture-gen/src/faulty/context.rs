//! What lasts for one request: its switches, their trace, and the limits on its size.

use std::cell::Cell;

use super::refusal::Refusal;
use super::{Fault, Faults};

const MAX_STEPS: u64 = 200_000_000;
const MAX_LISTED_TURNS: usize = 1_000_000;

/// It counts in cells, so that a rule can consult a switch from any closure.
pub struct Context {
    faults: Faults,
    consulted: Cell<Faults>,
    steps: Cell<u64>,
    listed_turns: Cell<usize>,
}

impl Context {
    pub fn new(faults: Faults) -> Context {
        Context { faults, consulted: Cell::default(), steps: Cell::new(0), listed_turns: Cell::new(0) }
    }

    /// Whether the switch is set. Asking puts it in the trace.
    pub fn has(&self, fault: Fault) -> bool {
        self.consulted.set(self.consulted.get().with(fault));
        self.faults.contains(fault)
    }

    pub fn consulted(&self) -> Faults {
        self.consulted.get()
    }

    /// Counts real work. This is apart from the budget, so that no fault in the accounting can lift the limit.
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
