//! Work accounting (section 5 of the specification).

/// A limit on the units of work that queries may spend.
///
/// It is cumulative: queries that share it add to one count. It is sticky: once one has been refused a
/// unit, every later one is incomplete, even one that needs no work. Spending exactly the limit is not
/// exhaustion. It cannot be cloned, so that work cannot be charged to a copy by mistake.
///
/// ```
/// # use dicechess_optimized::{Budget, Outcome, Position};
/// let position: Position = "4k3/8/8/8/8/8/8/4K3 w - - 0 1 K".parse()?;
/// let mut budget = Budget::new(11);
/// assert_eq!(position.count_turns_within(&mut budget), Outcome::Complete(5));
/// assert!(!budget.is_exhausted());
/// assert_eq!(position.count_turns_within(&mut budget), Outcome::Incomplete);
/// assert_eq!(budget.used(), 11);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Budget {
    limit: u64,
    used: u64,
    exhausted: bool,
}

impl Budget {
    /// A fresh budget of `limit` units.
    pub const fn new(limit: u64) -> Self {
        Self { limit, used: 0, exhausted: false }
    }

    /// The most units that can be spent.
    pub const fn limit(&self) -> u64 {
        self.limit
    }

    /// The units spent so far. Once the budget is exhausted, this is the limit.
    pub const fn used(&self) -> u64 {
        self.used
    }

    /// Whether a query has needed more than was left.
    pub const fn is_exhausted(&self) -> bool {
        self.exhausted
    }

    /// Runs a query on the units that are left, and charges what it spent.
    ///
    /// Admitting units one by one ends at the limit with the flag set exactly when their total is more
    /// than was left, so a query may add them up in bulk and in any order.
    pub(crate) fn run<T>(&mut self, query: impl FnOnce(&mut Meter) -> Result<T, OverBudget>) -> Outcome<T> {
        if !self.exhausted {
            let mut meter = Meter { left: self.limit - self.used };
            if let Ok(value) = query(&mut meter) {
                self.used = self.limit - meter.left;
                return Outcome::Complete(value);
            }
        }
        self.used = self.limit;
        self.exhausted = true;
        Outcome::Incomplete
    }
}

/// The result of a query under a [`Budget`], which has the count of units used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub enum Outcome<T> {
    /// The budget was enough, and this is the whole answer.
    Complete(T),
    /// The budget ran out. There is no partial answer.
    Incomplete,
}

impl<T> Outcome<T> {
    /// The answer, if there is one.
    pub fn complete(self) -> Option<T> {
        match self {
            Self::Complete(value) => Some(value),
            Self::Incomplete => None,
        }
    }

    /// Whether there is an answer.
    pub const fn is_complete(&self) -> bool {
        matches!(self, Self::Complete(_))
    }

    /// Transforms the answer, if there is one.
    pub fn map<U>(self, f: impl FnOnce(T) -> U) -> Outcome<U> {
        match self {
            Self::Complete(value) => Outcome::Complete(f(value)),
            Self::Incomplete => Outcome::Incomplete,
        }
    }
}

/// The units that one query may still spend.
#[derive(Clone, Copy)]
pub(crate) struct Meter {
    left: u64,
}

/// A query needed more units than its [`Meter`] had.
pub(crate) struct OverBudget;

impl Meter {
    /// Runs a query on more units than any walk that ends can spend.
    pub(crate) fn unlimited<T: Default>(query: impl FnOnce(&mut Self) -> Result<T, OverBudget>) -> T {
        query(&mut Self { left: u64::MAX }).unwrap_or_default()
    }

    #[inline]
    pub(crate) fn left(&self) -> u64 {
        self.left
    }

    #[inline]
    pub(crate) fn charge(&mut self, units: u64) -> Result<(), OverBudget> {
        self.left = self.left.checked_sub(units).ok_or(OverBudget)?;
        Ok(())
    }
}
