//! What lasts for one request: its switches, their trace, and the limits on its size.

use std::cell::Cell;

use crate::move_class::MoveClass;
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
    level: Cell<u64>,
    last_chance: Cell<bool>,
    /// The one level at which switches act, if they do not act at all levels.
    only_level: Option<u64>,
    omitted: Option<MoveClass>,
    listed_classes: Cell<u128>,
}

impl Context {
    pub fn new(faults: Faults) -> Context {
        let consulted = [const { Cell::new(false) }; Fault::ALL.len()];
        Context {
            faults,
            consulted,
            steps: Cell::new(0),
            max_steps: MAX_STEPS,
            listed_turns: Cell::new(0),
            level: Cell::new(0),
            last_chance: Cell::new(false),
            only_level: None,
            omitted: None,
            listed_classes: Cell::new(0),
        }
    }

    pub fn only_at(self, level: u64, omitted: Option<MoveClass>) -> Context {
        Context { only_level: Some(level), omitted, ..self }
    }

    /// Does the work of a turn that has `level` turns left, itself included.
    pub fn at_level<T>(&self, level: u64, work: impl FnOnce() -> T) -> T {
        let outer = self.level.replace(level);
        let result = work();
        self.level.set(outer);
        result
    }

    /// Whether the generator is to leave a move out. Asking puts its class in the trace.
    #[inline]
    pub fn omits(&self, class: impl FnOnce() -> MoveClass) -> bool {
        self.only_level == Some(self.level.get()) && {
            let class = class();
            self.listed_classes.set(self.listed_classes.get() | 1 << class.index());
            self.omitted == Some(class)
        }
    }

    pub fn listed_classes(&self) -> impl Iterator<Item = MoveClass> {
        MoveClass::all().filter(|class| self.listed_classes.get() >> class.index() & 1 == 1)
    }

    /// Whether `chance` is at its last level.
    pub fn is_at_last_chance(&self) -> bool {
        self.last_chance.get()
    }

    /// Lists the turns of a level of `chance`.
    pub fn in_chance<T>(&self, work: impl FnOnce() -> T) -> T {
        self.last_chance.set(self.level.get() == 1);
        let result = work();
        self.last_chance.set(false);
        result
    }

    pub fn with_max_steps(self, max_steps: u64) -> Context {
        Context { max_steps, ..self }
    }

    /// Whether the switch is set. Asking puts it in the trace.
    #[inline]
    pub fn has(&self, fault: Fault) -> bool {
        if self.only_level.is_some_and(|level| level != self.level.get()) {
            return false;
        }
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
