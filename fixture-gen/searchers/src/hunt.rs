//! Choosing cases by the mutants that they tell from the truth.

use std::collections::{BTreeMap, HashSet};

use oracle_fixture_gen::witness::SEPARATING;
use oracle_harness::{Case, Hazard};
use oracle_wire::suite::FOLLOWS;
use rayon::prelude::*;

use crate::{Site, Subject};

const SEED: u64 = 0;

/// The sizes of search in sixteenths of what the full suite allows, each with how many sequences are drawn for each
/// hazard. Of the small ones, those are published that catch a mutant. The large ones all go into the deep tier.
pub const SMALL: [(u64, u64); 3] = [(1, 2_400), (4, 500), (16, 160)];
pub const LARGE: [(u64, u64); 4] = [(15, 250), (48, 100), (160, 40), (480, 10)];

/// So many sequences are kept for a mutant. Another engine's like bug shows on other positions, so it is several.
const WITNESSES: usize = 20;
/// The cheapest of them go into the full suite, if they are cheap.
const IN_THE_FULL_SUITE: usize = 3;

/// Requests to send back to back, with their answers.
pub struct Sequence<G: Subject> {
    pub cases: Vec<Case<G>>,
    pub hazard: Hazard,
    pub cost: u64,
}

impl<G: Subject> Sequence<G> {
    pub fn new(requests: &[G::Request], hazard: Hazard) -> Sequence<G> {
        let cost = requests.iter().filter_map(|request| G::cost(request, u64::MAX)).sum();
        Sequence { cases: requests.iter().map(G::case).collect(), hazard, cost }
    }

    /// Adds its ids to `taken`, unless one is there.
    pub fn claim(&self, taken: &mut HashSet<String>) -> bool {
        self.cases.iter().all(|case| taken.insert(case.id.clone()))
    }

    /// Its cases, which have yet to be certified.
    pub fn drafts(&self, topic: &str) -> Vec<Case<G>> {
        let draft = |(nth, case): (usize, &Case<G>)| {
            let tags = [SEPARATING, self.hazard.tag(), FOLLOWS];
            G::draft(topic, &tags[..2 + nth.min(1)], why(self.hazard), case.request.clone())
        };
        self.cases.iter().enumerate().map(draft).collect()
    }
}

fn why(hazard: Hazard) -> &'static str {
    match hazard {
        Hazard::Bounds => "A deep search of a few pieces, which a wrong bound or window can change.",
        Hazard::StaleTable => "Searches in a row, which a table that outlives the request must tell apart.",
        Hazard::Symmetry => "Positions that are images of one another, or are so but for one thing.",
        Hazard::LossyKey => "Lines of play that a key with a field too few would merge.",
        Hazard::SearchShortcut => {
            "An edge case of the moves lies ahead, where a killer or a futility test may skip it."
        }
        Hazard::LargeTree => "A tree with many nodes, or with many moves at one node.",
    }
}

/// The cheapest first. No request is in two, or in `taken`.
pub fn drawn<G: Subject>(sizes: &[(u64, u64)], taken: &mut HashSet<String>) -> Vec<Sequence<G>> {
    let mut draws = Vec::new();
    for (sixteenths, count) in sizes {
        for hazard in Hazard::ALL {
            let units = G::MOST_UNITS * sixteenths / 16;
            draws.extend((0..*count).map(|nth| (hazard, units, sixteenths << 32 | nth << 3 | hazard as u64)));
        }
    }
    let draw = |(hazard, units, number)| {
        // The sizes are apart, or each would be mostly small searches.
        let is_of_the_size =
            |requests: &Vec<G::Request>| requests.iter().any(|one| G::cost(one, units / 8).is_none());
        let requests = G::draw_searches(hazard, SEED, number, units).take(10).find(is_of_the_size)?;
        Some(Sequence::<G>::new(&requests, hazard))
    };
    let mut all: Vec<Sequence<G>> = draws.into_par_iter().filter_map(draw).collect();
    all.retain(|sequence| sequence.claim(taken));
    all.sort_by_key(|sequence| sequence.cost);
    all
}

/// In the order of their cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    Quick,
    Full,
    Deep,
}

/// The indices of the candidates to publish, each with the smallest tier that takes it.
pub fn chosen<G: Subject>(candidates: &[Sequence<G>]) -> BTreeMap<usize, Tier> {
    let witnesses = |site: &Site| {
        let catching = (0..candidates.len()).filter(|index| G::fails(site.mutant, &candidates[*index].cases));
        let found = Vec::from_iter(catching.take(WITNESSES));
        let cheapest = found.first().map_or(0, |index| candidates[*index].cost);
        eprintln!("{:2} witnesses from {cheapest:8} units: {}", found.len(), site.name);
        found
    };
    let mutants = Vec::from_iter(G::mutants().into_iter().filter(|site| !G::survives(site)));
    let found: Vec<Vec<usize>> = mutants.par_iter().with_max_len(1).map(witnesses).collect();
    let mut tiers = BTreeMap::<usize, Tier>::new();
    for (nth, index) in found.into_iter().flat_map(|witnesses| witnesses.into_iter().enumerate()) {
        let tier = match candidates[index].cost {
            cost if nth == 0 && cost <= G::MOST_UNITS / 8 => Tier::Quick,
            cost if nth < IN_THE_FULL_SUITE && cost <= G::MOST_UNITS => Tier::Full,
            _ => Tier::Deep,
        };
        tiers.entry(index).and_modify(|known| *known = tier.min(*known)).or_insert(tier);
    }
    tiers
}
