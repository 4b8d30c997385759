//! Counts of what a search did.

macro_rules! stats {
    ($($(#[$doc:meta])* $name:ident: $counter:ident,)*) => {
        /// Counts of what a search did. Unlike its values, they may change between versions of this crate
        /// and, on several threads, between runs.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct Stats {
            $($name: u64,)*
        }

        /// Names one of the [`Stats`], for [`Control::count`](crate::Control::count).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Counter {
            $($(#[$doc])* $counter,)*
        }

        impl Stats {
            $(
                $(#[$doc])*
                pub const fn $name(&self) -> u64 {
                    self.$name
                }
            )*

            #[inline]
            pub(crate) fn add(&mut self, counter: Counter, amount: u64) {
                match counter {
                    $(Counter::$counter => self.$name = self.$name.wrapping_add(amount),)*
                }
            }

            pub(crate) fn combine(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
                Self { $($name: f(self.$name, other.$name),)* }
            }
        }
    };
}

stats! {
    /// Chance nodes searched; one that the table answers is not.
    chance_nodes: ChanceNodes,
    /// Calls of the evaluator, including those that order turns. A search that values leaves without
    /// the evaluator counts those too.
    leaves: Leaves,
    /// Chance nodes that ended in a bound by Star1.
    star1_cuts: Star1Cuts,
    /// Chance nodes that ended in a bound while probing.
    star2_cuts: Star2Cuts,
    /// Classes decided again because the first bound was too loose.
    re_searches: ReSearches,
    /// Look-ups that a transposition table answered.
    table_hits: TableHits,
    /// Look-ups that an evaluation cache answered.
    cache_hits: CacheHits,
    /// Root candidates that were valued, or shown to be worse than another.
    candidates_valued: CandidatesValued,
}

impl Stats {
    /// What has been counted since `earlier` was read from the same control.
    #[must_use]
    pub fn since(self, earlier: Self) -> Self {
        self.combine(earlier, u64::wrapping_sub)
    }
}
