//! The published cases that bear on a fault, among those that a port can be asked.

use oracle_wire::suite::FOLLOWS;
use rayon::prelude::*;

use super::model::{with, without};
use crate::game::{Case, Fault, Game};
use crate::hello::Hello;
use crate::judge::skip;
use crate::terms::{Terms, Traced};

/// Costlier cases say no more than cheap ones, and some faults multiply their cost.
pub const CHEAP_UNITS: u64 = 3_000;
/// How many cases a fault must answer as the port does, where so many can be asked.
const WITNESSES: usize = 6;
/// How many cases are asked to tell two faults apart.
const TIE_BREAKERS: usize = 3;

pub struct Probes<'a, G: Game> {
    /// The witnesses of all faults, then other cheap cases; each group by cost.
    cases: Vec<Traced<'a, G>>,
}

/// The witnesses of all faults, and then the cases that cost at most `units`, each with the cheapest first.
pub fn by_promise<G: Game>(cases: Vec<Traced<G>>, units: u64) -> Vec<Traced<G>> {
    let rank = |case: &Case<G>| {
        let cap = if case.faults.is_empty() { units } else { G::MOST_UNITS };
        Some((case.faults.is_empty(), G::cost(&case.request, cap)?))
    };
    let mut ranked: Vec<_> = cases.into_par_iter().filter_map(|one| Some((rank(one.case)?, one))).collect();
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, one)| one).collect()
}

impl<'a, G: Game> Probes<'a, G> {
    pub fn new(published: &'a [Case<G>], hello: &Hello<G>, terms: Terms<'a>) -> Probes<'a, G> {
        let is_sent = |case: &Case<G>| hello.skip(&case.request, &case.expect).is_none();
        let mut declared = Vec::new();
        for (index, case) in published.iter().enumerate() {
            if hello.skip_op(&case.request).is_none() {
                // The second of two twins is asked alone if the port cannot be sent the first.
                let twin =
                    published[..index].last().filter(|before| case.has_tag(FOLLOWS) && is_sent(before));
                declared.push(Traced::new(case, twin.map(|twin| &twin.request), terms));
            }
        }
        let can_be_asked = |one: &Traced<G>| skip(hello, terms.house_rules, one.applied()).is_none();
        Probes { cases: by_promise(declared, CHEAP_UNITS).into_par_iter().filter(can_be_asked).collect() }
    }

    /// Cases whose answer hangs on the fault, in a port that has the other `faults`: its own witnesses, and others
    /// if those are too few.
    pub fn witnesses(&self, faults: &[Fault], fault: Fault) -> Vec<&Traced<'a, G>> {
        let others = without(faults, fault);
        let all = with(&others, fault);
        let shows = |one: &&Traced<G>| one.wrong_answer(&all) != one.wrong_answer(&others);
        let mut found: Vec<_> =
            self.cases.iter().filter(|one| one.is_witness_of(fault)).filter(shows).collect();
        let more = self.cases.iter().filter(|one| !one.is_witness_of(fault) && one.consults_any(&[fault]));
        found.extend(more.filter(shows).take(WITNESSES.saturating_sub(found.len())));
        found
    }

    /// The cheapest of the fault's own witnesses.
    pub fn first_witness(&self, fault: Fault) -> Option<&Traced<'a, G>> {
        self.cases.iter().find(|one| one.is_witness_of(fault))
    }

    /// Cases that are answered otherwise if `rival` takes the place of `fault` among `faults`.
    pub fn tie_breakers(&self, faults: &[Fault], fault: Fault, rival: Fault) -> Vec<&Traced<'a, G>> {
        let exchanged = with(&without(faults, fault), rival);
        let differs = |one: &&Traced<G>| one.wrong_answer(faults) != one.wrong_answer(&exchanged);
        let own = self.cases.iter().filter(|one| one.is_witness_of(rival));
        let others =
            self.cases.iter().filter(|one| !one.is_witness_of(rival) && one.consults_any(&[fault, rival]));
        own.chain(others).filter(differs).take(TIE_BREAKERS).collect()
    }
}
