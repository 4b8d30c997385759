//! Budgets (section 5).

use crate::Fault;
use crate::context::Context;
use crate::refusal::Refusal;

/// Why a query stopped short of its result.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    Exhausted,
    Refused(Refusal),
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Halt {
        Halt::Refused(refusal)
    }
}

#[derive(Debug)]
pub struct Budget {
    limit: Option<u64>,
    used: u64,
    exhausted: bool,
}

impl Budget {
    /// With no limit, it stands for the absence of a budget.
    pub fn new(limit: Option<u64>) -> Budget {
        Budget { limit, used: 0, exhausted: false }
    }

    pub fn is_limited(&self) -> bool {
        self.limit.is_some()
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    pub fn is_exhausted(&self, cx: &Context) -> bool {
        self.exhausted || (!self.has_room() && cx.has(Fault::ExactLimitExhausts))
    }

    /// The flag never clears, except through a fault.
    pub fn recover_if(&mut self, cx: &Context, fault: Fault) -> bool {
        let recovers = self.exhausted && cx.has(fault);
        self.exhausted &= !recovers;
        recovers
    }

    /// Whether a fault in the accounting is set. Without a limit it could not show.
    pub fn miscounts(&self, cx: &Context, fault: Fault) -> bool {
        self.is_limited() && cx.has(fault)
    }

    /// Admits one unit, or sets the flag for good.
    #[inline]
    pub fn admit(&mut self, cx: &Context) -> Result<(), Halt> {
        cx.step()?;
        if !self.exhausted && self.has_room() {
            self.used += 1;
            Ok(())
        } else {
            if !self.exhausted && cx.has(Fault::RefusedUnitCounted) {
                self.used += 1;
            }
            self.exhausted = true;
            Err(Halt::Exhausted)
        }
    }

    fn has_room(&self) -> bool {
        self.limit.is_none_or(|limit| self.used < limit)
    }
}
