//! Running a long check on a sample in `cargo test`, and whole in `.ci/full`.

use std::hash::{DefaultHasher, Hash, Hasher};

/// How much of its inputs a check takes.
#[derive(Clone, Copy)]
pub enum Extent {
    OneIn(u64),
    Whole,
}

impl Extent {
    /// Decides by a hash, since a fixed stride could fall in step with the order of the inputs.
    pub fn includes(self, input: impl Hash) -> bool {
        let Extent::OneIn(count) = self else { return true };
        let mut hasher = DefaultHasher::new();
        input.hash(&mut hasher);
        hasher.finish().is_multiple_of(count)
    }
}

/// Makes two tests of each `fn(Extent)`: `name::sample` on one input in so many, and the ignored `name::whole`.
macro_rules! sample_and_whole {
    ($($check:ident: one in $count:literal),+ $(,)?) => {$(
        mod $check {
            #[test]
            fn sample() {
                super::$check($crate::extent::Extent::OneIn($count));
            }

            #[test]
            #[ignore = "slow: .ci/full runs it"]
            fn whole() {
                super::$check($crate::extent::Extent::Whole);
            }
        }
    )+};
}
