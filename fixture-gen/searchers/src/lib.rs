//! An ordinary fast searcher for each game, as a test subject. Its mutants stand for the bugs of fast engines, and a
//! case is published for telling one from the truth. None of this is in the shipped program.

#![forbid(unsafe_code)]

mod banqi;
mod dicechess;
pub mod hunt;
mod mutant;
mod table;

use oracle_fixture_gen::Source;
use oracle_harness::{Case, Hazard};
use serde_json::Value;

pub use mutant::{Mutant, Site};

pub trait Subject: Source {
    /// The path and the text of each file of its searcher.
    const FILES: &[(&str, &str)];

    /// The names of the mutants that no published case catches, each under the reason why.
    const SURVIVORS: &str;

    /// A fresh process of the port. It has no answer to what it does not take.
    fn searcher(mutant: Mutant) -> impl FnMut(&Self::Request) -> Option<Value>;

    /// Sequences for the quick tier that a real engine has failed.
    fn seen_in_the_field() -> Vec<Vec<Self::Request>> {
        Vec::new()
    }

    /// Sequences for the deep tier that are too rare, or too large, to be drawn by chance.
    fn constructed() -> Vec<(Hazard, Vec<Self::Request>)>;

    fn mutants() -> Vec<Site> {
        Self::FILES.iter().flat_map(|(path, text)| mutant::sites(path, text)).collect()
    }

    fn survives(site: &Site) -> bool {
        Self::SURVIVORS.lines().any(|line| line == site.name)
    }

    /// Whether a fresh process of the mutant fails one of the cases, if they are sent in this order.
    fn fails<'a>(mutant: Mutant, cases: impl IntoIterator<Item = &'a Case<Self>>) -> bool {
        let mut searcher = Self::searcher(mutant);
        let is_wrong = |case: &Case<Self>| {
            searcher(&case.request)
                .is_some_and(|answer| !Self::compare(&case.request, &case.expect, &answer, false).is_empty())
        };
        // A crash is a failure too.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| cases.into_iter().any(is_wrong)))
            .unwrap_or(true)
    }
}
