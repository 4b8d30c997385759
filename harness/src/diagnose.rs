//! Naming a port's bug: finding the catalogued faults that give its very answers.
//!
//! A set of faults is named only if the port passes no case that the set would fail, and gives the set's own wrong
//! answer on most of the cases that both fail. Failing the same cases is not enough.

use std::cmp::Reverse;
use std::sync::OnceLock;

use rayon::prelude::*;

use crate::game::{Case, Fault, Game};
pub use crate::judge::fingerprint;

const MOST_FAULTS: usize = 3;
/// How many unexplained failures suggest the next fault.
const SAMPLE: usize = 120;
/// How many sets of each size are extended.
const BEAM: usize = 4;
/// Costlier cases say no more than cheap ones, and some faults multiply their cost.
const CHEAP_UNITS: u64 = 3_000;

/// A case, and the fingerprint of the port's answer if that was wrong.
pub type Observation<'a, G> = (&'a Case<G>, Option<&'a str>);

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// For each observation, the fault that explains it, if it failed and one does.
    pub blame: Vec<Option<Fault>>,
    /// Pairs of a named fault and another that these cases cannot tell from it.
    pub lookalikes: Vec<(Fault, Fault)>,
}

/// How a set of faults fares on the cheap cases.
#[derive(Clone, Default)]
struct Fit {
    faults: Vec<Fault>,
    /// The indices of the failures that it gives exactly.
    explained: Vec<usize>,
    is_credible: bool,
}

pub fn diagnose<G: Game>(observations: &[Observation<G>], ordered: bool) -> Diagnosis {
    if observations.iter().all(|(_, wrong)| wrong.is_none()) {
        return Diagnosis { blame: vec![None; observations.len()], lookalikes: Vec::new() };
    }
    let evidence = Evidence::<G>::new(observations, ordered);
    let (best, rivals) = evidence.best_fit();
    let only_in =
        |set: &Fit, other: &Fit| set.faults.iter().copied().find(|fault| !other.faults.contains(fault));
    Diagnosis {
        blame: evidence.answered.par_iter().map(|one| evidence.blame(one, &best.faults)).collect(),
        lookalikes: rivals
            .iter()
            .filter_map(|rival| only_in(&best, rival).zip(only_in(rival, &best)))
            .collect(),
    }
}

struct Answered<'a, G: Game> {
    case: &'a Case<G>,
    wrong: Option<&'a str>,
    is_cheap: bool,
    consulted: OnceLock<Vec<Fault>>,
}

struct Evidence<'a, G: Game> {
    answered: Vec<Answered<'a, G>>,
    ordered: bool,
}

fn with(faults: &[Fault], fault: Fault) -> Vec<Fault> {
    let mut faults = [faults, &[fault]].concat();
    faults.sort_unstable();
    faults
}

impl<'a, G: Game> Evidence<'a, G> {
    fn new(observations: &[Observation<'a, G>], ordered: bool) -> Evidence<'a, G> {
        let cost = |(case, _): &Observation<G>| G::cost(&case.request, G::MOST_UNITS).unwrap_or(u64::MAX);
        let costs: Vec<u64> = observations.par_iter().map(cost).collect();
        // If only costly cases fail, the cheapest of those must do.
        let failures = observations.iter().zip(&costs).filter(|((_, wrong), _)| wrong.is_some());
        let cheap = failures.map(|(_, cost)| *cost).min().unwrap_or(0).max(CHEAP_UNITS);
        let answered = |(&(case, wrong), cost): (&Observation<'a, G>, u64)| Answered {
            case,
            wrong,
            is_cheap: cost <= cheap || !case.faults.is_empty(),
            consulted: OnceLock::new(),
        };
        Evidence { answered: observations.iter().zip(costs).map(answered).collect(), ordered }
    }

    /// The credible set that explains most, and the others of its size that explain the same.
    fn best_fit(&self) -> (Fit, Vec<Fit>) {
        let (mut best, mut rivals, mut beam) = (Fit::default(), Vec::new(), vec![Fit::default()]);
        for _ in 0..MOST_FAULTS {
            let mut fits: Vec<Fit> = Vec::new();
            for faults in beam.iter().flat_map(|fit| self.extensions(fit)) {
                if fits.iter().all(|fit| fit.faults != faults) {
                    fits.push(self.fit(faults));
                }
            }
            fits.sort_by_key(|fit| (!fit.is_credible, Reverse(fit.explained.len())));
            // One fault can hide what another does, so a set that is not credible alone is still extended.
            beam = fits.iter().take(BEAM).cloned().collect();
            fits.retain(|fit| fit.is_credible && fit.explained.len() > best.explained.len());
            if !fits.is_empty() {
                best = fits.remove(0);
                rivals = fits.into_iter().filter(|fit| fit.explained == best.explained).collect();
            }
            if self.unexplained(&best).is_empty() {
                break;
            }
        }
        (best, rivals)
    }

    fn unexplained(&self, fit: &Fit) -> Vec<&Answered<'a, G>> {
        let failures =
            self.answered.iter().enumerate().filter(|(_, one)| one.is_cheap && one.wrong.is_some());
        failures
            .filter(|(index, _)| fit.explained.binary_search(index).is_err())
            .map(|(_, one)| one)
            .collect()
    }

    /// The set with one more fault, for the few faults that explain most of a sample of what is left.
    fn extensions(&self, fit: &Fit) -> Vec<Vec<Fault>> {
        let open = self.unexplained(fit);
        let suggestions = |one: &&Answered<G>| {
            let (_, mut faults) = G::faulty_answer(&one.case.request, &fit.faults);
            faults.retain(|fault| !fit.faults.contains(fault) && self.gives(&with(&fit.faults, *fault), one));
            faults
        };
        let votes: Vec<Fault> =
            open.par_iter().step_by(open.len() / SAMPLE + 1).flat_map_iter(suggestions).collect();
        let mut ranked: Vec<Fault> = Fault::all::<G>().filter(|fault| votes.contains(fault)).collect();
        ranked.sort_by_cached_key(|fault| Reverse(votes.iter().filter(|vote| *vote == fault).count()));
        ranked.into_iter().take(2 * BEAM).map(|fault| with(&fit.faults, fault)).collect()
    }

    fn fit(&self, faults: Vec<Fault>) -> Fit {
        let cheap = self.answered.par_iter().enumerate().filter(|(_, one)| one.is_cheap);
        let predicted: Vec<(usize, String)> =
            cheap.filter_map(|(index, one)| Some((index, self.wrong_answer(&faults, one)?))).collect();
        let is_contradicted = predicted.iter().any(|(index, _)| self.answered[*index].wrong.is_none());
        let came_true = predicted.iter().filter(|(index, wrong)| self.answered[*index].wrong == Some(wrong));
        let explained: Vec<usize> = came_true.map(|(index, _)| *index).collect();
        Fit { faults, is_credible: !is_contradicted && 3 * explained.len() >= 2 * predicted.len(), explained }
    }

    /// The fault of the set that gives the port's answer alone, or else the first without which the set does not.
    fn blame(&self, one: &Answered<G>, faults: &[Fault]) -> Option<Fault> {
        if !self.gives(faults, one) {
            return None;
        }
        let without =
            |fault: Fault| faults.iter().copied().filter(|other| *other != fault).collect::<Vec<_>>();
        let alone = faults.iter().copied().find(|fault| faults.len() == 1 || self.gives(&[*fault], one));
        alone.or_else(|| faults.iter().copied().find(|fault| !self.gives(&without(*fault), one)))
    }

    /// Whether the faults give the port's own wrong answer.
    fn gives(&self, faults: &[Fault], one: &Answered<G>) -> bool {
        one.wrong.is_some() && self.wrong_answer(faults, one).as_deref() == one.wrong
    }

    /// The fingerprint of the faults' answer, if that is wrong.
    fn wrong_answer(&self, faults: &[Fault], one: &Answered<G>) -> Option<String> {
        let request = &one.case.request;
        let consulted = || one.consulted.get_or_init(|| G::faulty_answer(request, &[]).1);
        faults.iter().find(|fault| consulted().contains(fault))?;
        let (answer, _) = G::faulty_answer(request, faults);
        let is_wrong = !G::compare(request, &one.case.expect, &answer, self.ordered).is_empty();
        is_wrong.then(|| fingerprint::<G>(request, &answer, self.ordered))
    }
}
