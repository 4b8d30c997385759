//! Sets of faults.

use std::fmt;

use crate::Fault;

const WORDS: usize = Fault::ALL.len().div_ceil(64);

/// A set of faults.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Faults([u64; WORDS]);

impl Faults {
    /// The empty set, with which every answer is right.
    pub const NONE: Faults = Faults([0; WORDS]);

    /// This set and one more fault.
    #[must_use]
    pub const fn with(mut self, fault: Fault) -> Faults {
        self.0[fault as usize / 64] |= 1 << (fault as usize % 64);
        self
    }

    /// Whether the fault is in the set.
    #[inline]
    pub const fn contains(self, fault: Fault) -> bool {
        self.0[fault as usize / 64] & (1 << (fault as usize % 64)) != 0
    }

    /// Whether some fault is in both sets.
    pub fn intersects(self, other: Faults) -> bool {
        self.0.iter().zip(other.0).any(|(ours, theirs)| ours & theirs != 0)
    }

    /// Whether the set has no fault.
    pub fn is_empty(self) -> bool {
        self == Faults::NONE
    }

    /// Its faults, in ascending order.
    pub fn iter(self) -> impl Iterator<Item = Fault> {
        Fault::ALL.iter().copied().filter(move |&fault| self.contains(fault))
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Faults {
        Faults::NONE.with(fault)
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Faults {
        faults.into_iter().fold(Faults::NONE, Faults::with)
    }
}

impl fmt::Debug for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
