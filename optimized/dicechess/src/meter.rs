//! Counting the work of one query (section 5 of the specification).

use oracle_chance::{Budget, Outcome};

/// The units that one query may still spend.
#[derive(Clone, Copy)]
pub(crate) struct Meter {
    left: u64,
}

/// A query needed more units than its [`Meter`] had.
pub(crate) struct OverBudget;

impl Meter {
    /// Runs a query on the units that `budget` has left, and charges what it spent.
    ///
    /// Admitting units one by one exhausts the budget exactly when their total is more than was left, so a
    /// query may add them up in bulk and in any order.
    pub(crate) fn run<T>(
        budget: &mut Budget,
        query: impl FnOnce(&mut Self) -> Result<T, OverBudget>,
    ) -> Outcome<T> {
        let left = budget.limit() - budget.used();
        let mut meter = Self { left };
        if !budget.is_exhausted()
            && let Ok(value) = query(&mut meter)
        {
            return budget.charge(left - meter.left).map(|()| value);
        }
        // More than was left is needed. Two charges, since `left + 1` can overflow.
        let _ = (budget.charge(left), budget.charge(1));
        Outcome::Incomplete
    }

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
