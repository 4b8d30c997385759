//! Counts of what a search did.

macro_rules! stats {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// Counts of what a search did. Unlike its values, they may change between versions of this crate
        /// and, on several threads, between runs.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct Stats {
            $(pub(super) $name: u64,)*
        }

        impl Stats {
            $(
                $(#[$doc])*
                pub const fn $name(&self) -> u64 {
                    self.$name
                }
            )*

            pub(super) fn combine(self, other: Self, f: impl Fn(u64, u64) -> u64) -> Self {
                Self { $($name: f(self.$name, other.$name),)* }
            }
        }
    };
}

stats! {
    /// Chance nodes searched; one that the table answers is not.
    chance_nodes,
    /// Calls of the evaluator, including those that order turns. The built-in material needs few calls,
    /// and also counts the paths that it values by their gains.
    leaves,
    /// Chance nodes that ended in a bound by Star1.
    star1_cuts,
    /// Chance nodes that ended in a bound while probing.
    star2_cuts,
    /// Classes decided again because the first bound was too loose.
    re_searches,
    /// Look-ups that a transposition table answered.
    table_hits,
    /// Look-ups that an evaluation cache answered.
    cache_hits,
    /// Root candidates that were valued, or shown to be worse than another.
    candidates_valued,
}
