//! Work accounting.

/// A limit on the units of work that queries may spend.
///
/// It is cumulative: queries that share it add to one count. It is sticky: once one has been refused a
/// unit, every later one is incomplete, even one that needs no work. Spending exactly the limit is not
/// exhaustion. It cannot be cloned, so that work cannot be charged to a copy by mistake.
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

    /// Spends `units`, or exhausts the budget if fewer are left.
    ///
    /// ```
    /// let mut budget = oracle_chance::Budget::new(5);
    /// assert!(budget.charge(3).is_complete());
    /// assert!(!budget.charge(3).is_complete());
    /// assert!(budget.is_exhausted() && budget.used() == 5);
    /// assert!(!budget.charge(0).is_complete());
    /// ```
    #[inline]
    pub const fn charge(&mut self, units: u64) -> Outcome<()> {
        if self.exhausted || units > self.limit - self.used {
            (self.used, self.exhausted) = (self.limit, true);
            return Outcome::Incomplete;
        }
        self.used += units;
        Outcome::Complete(())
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
