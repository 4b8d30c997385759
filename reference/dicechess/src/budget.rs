//! Counting units of work (section 5).

use std::error::Error;
use std::fmt;

/// A limit on the units of work that one query, or several in a row, may spend (section 5).
///
/// ```
/// use dicechess_reference::{Budget, Exhausted, Position, legal_turns};
///
/// // One generator call, then five candidates with a generator call after each.
/// let position: Position = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K".parse()?;
/// let mut budget = Budget::new(11);
/// assert_eq!(legal_turns(&position, &mut budget)?.len(), 5);
/// assert_eq!(legal_turns(&position, &mut budget), Err(Exhausted));
/// assert_eq!(budget.used(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Budget {
    limit: u64,
    used: u64,
    exhausted: bool,
}

impl Budget {
    /// A budget that admits `limit` units. Spending exactly that many does not exhaust it.
    pub fn new(limit: u64) -> Budget {
        Budget { limit, used: 0, exhausted: false }
    }

    /// A budget that only counts: its limit would take centuries to reach.
    pub fn unlimited() -> Budget {
        Budget::new(u64::MAX)
    }

    /// The units admitted so far, over all the queries that shared this budget.
    pub fn used(&self) -> u64 {
        self.used
    }

    /// Pays for one unit. A budget that has refused one stays at its limit, and so refuses all later ones.
    pub(crate) fn admit(&mut self) -> Result<(), Exhausted> {
        if self.used < self.limit {
            self.used += 1;
            Ok(())
        } else {
            self.exhausted = true;
            Err(Exhausted)
        }
    }

    /// For a query that needs no work: it too is incomplete once the budget is exhausted.
    pub(crate) fn check(&self) -> Result<(), Exhausted> {
        if self.exhausted { Err(Exhausted) } else { Ok(()) }
    }
}

/// The budget ran out, so the query is incomplete and has no result, not even a partial one (section 5).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

impl fmt::Display for Exhausted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the budget is exhausted")
    }
}

impl Error for Exhausted {}
