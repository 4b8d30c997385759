//! Choosing few cases that cover much.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::ops::Range;

use oracle_harness::Case;
use oracle_wire::suite::FOLLOWS;
use rayon::prelude::*;

use crate::source::Source;

/// A case that costs this many units counts as two.
const UNITS_PER_CASE: u64 = 8_000;
const MOST_UNITS: u64 = 80_000;

/// The indices of the cases that are sent together with this one, itself included.
pub fn run_around<G: Source>(cases: &[Case<G>], index: usize) -> Range<usize> {
    let start = (0..=index).rfind(|at| !cases[*at].has_tag(FOLLOWS)).unwrap_or(0);
    start..(index + 1..cases.len()).find(|at| !cases[*at].has_tag(FOLLOWS)).unwrap_or(cases.len())
}

/// The indices of at most `share` cases with the tag, in whole runs: each time the one that adds most for its cost.
pub fn greedy<G: Source>(cases: &[Case<G>], tag: &str, share: usize) -> Vec<usize> {
    let starts =
        (0..cases.len()).into_par_iter().filter(|at| cases[*at].has_tag(tag) && !cases[*at].has_tag(FOLLOWS));
    let priced = |start| {
        let run = run_around::<G>(cases, start);
        let units: u64 =
            cases[run.clone()].iter().map(|case| G::cost(&case.request, MOST_UNITS)).sum::<Option<_>>()?;
        let mut things = G::covered(&cases[start]);
        things.sort_unstable();
        things.dedup();
        Some((run, UNITS_PER_CASE + units, things))
    };
    let runs: Vec<_> = starts.filter_map(priced).collect();
    let (mut covered, mut chosen) = (HashSet::<&str>::new(), Vec::new());
    // A run's worth only falls, so one that still has the worth it was queued with is the best.
    let mut queue: BinaryHeap<_> = (0..runs.len()).map(|nth| (u64::MAX, Reverse(nth))).collect();
    while let Some((queued, Reverse(nth))) = queue.pop().filter(|(worth, _)| *worth > 0) {
        let (run, cost, things) = &runs[nth];
        let new = things.iter().filter(|(thing, _)| !covered.contains(thing.as_str()));
        let worth = new.map(|(_, weight)| u64::from(*weight)).sum::<u64>() * 1_000_000 / cost;
        if worth < queued {
            queue.push((worth, Reverse(nth)));
        } else if chosen.len() + run.len() <= share {
            chosen.extend(run.clone());
            covered.extend(things.iter().map(|(thing, _)| thing.as_str()));
        }
    }
    chosen
}
