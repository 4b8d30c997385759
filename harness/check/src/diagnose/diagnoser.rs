//! Gathering evidence from the port, and weighing a set of faults against it.

use std::collections::{BTreeSet, HashMap, HashSet};

use rayon::prelude::*;

use super::model::{Answered, Model, with, without};
use super::probes::{CHEAP_UNITS, Probes};
use crate::game::{Fault, Game};
use crate::inquiry::Inquiry;
use crate::interrupt;
use crate::terms::Traced;

/// How many of the run's failures the search starts from, of each of two sorts: the smallest, and a spread.
const FAILURES_SAMPLED: usize = 80;
const MOST_ROUNDS: usize = 10;
/// For so many failures that no fault explains, every fault that they consult gets a hearing.
const UNEXPLAINED_FOLLOWED: usize = 3;
/// A fault's rivals are looked for on so many of the failures that need it.
const FAILURES_CONTESTED: usize = 8;

/// Pairs of a fault and another that could take its place.
type Rivals = BTreeSet<(Fault, Fault)>;

pub struct Diagnoser<'e, 'a, G: Game> {
    probes: &'e Probes<'a, G>,
    /// What the run itself saw, by id.
    seen: HashMap<&'e str, &'e Answered<'e, 'a, G>>,
    /// The cheap part of that.
    cheap: Vec<&'e Answered<'e, 'a, G>>,
    /// What the search works on: a sample of the failures, and the probes.
    evidence: Vec<Answered<'e, 'a, G>>,
    /// The ids of the evidence, and of the probes that got no answer.
    asked: HashSet<&'e str>,
}

/// The witnesses and the cheap cases, the cheapest first. If only costly cases fail, the cheapest of those must do.
fn cheap_part<'e, 'a, G: Game>(seen: &[&'e Answered<'e, 'a, G>]) -> Vec<&'e Answered<'e, 'a, G>> {
    let cost = |one: &Answered<G>| G::cost(&one.traced.case.request, G::MOST_UNITS).unwrap_or(u64::MAX);
    let mut by_cost: Vec<_> = seen.par_iter().map(|one| (cost(one), *one)).collect();
    by_cost.sort_by_key(|(cost, _)| *cost);
    let least = by_cost.iter().find(|(_, one)| one.wrong.is_some()).map_or(0, |(cost, _)| *cost);
    by_cost.retain(|(cost, one)| *cost <= least.max(CHEAP_UNITS) || one.traced.is_witness());
    by_cost.into_iter().map(|(_, one)| one).collect()
}

impl<'e, 'a, G: Game> Diagnoser<'e, 'a, G> {
    pub fn new(seen: Vec<&'e Answered<'e, 'a, G>>, probes: &'e Probes<'a, G>) -> Diagnoser<'e, 'a, G> {
        let cheap = cheap_part(&seen);
        let failures: Vec<_> = cheap.iter().copied().filter(|one| one.wrong.is_some()).collect();
        let smallest = failures.iter().take(FAILURES_SAMPLED);
        let spread = failures.iter().step_by(failures.len() / FAILURES_SAMPLED + 1);
        let witnesses = failures.iter().filter(|one| one.traced.is_witness());

        let (mut evidence, mut asked) = (Vec::new(), HashSet::new());
        for one in smallest.chain(spread).chain(witnesses) {
            if asked.insert(one.id()) {
                evidence.push(Answered { traced: one.traced, wrong: one.wrong.clone() });
            }
        }
        let seen = seen.into_iter().map(|one| (one.id(), one)).collect();
        Diagnoser { probes, seen, cheap, evidence, asked }
    }

    /// The faults that fit best, and their rivals.
    pub fn search(&mut self, inquiry: &mut Inquiry<G>) -> (Vec<Fault>, Rivals) {
        let mut model = Model::best(&self.evidence, Vec::new());
        let mut rivals = self.rivals(&model);
        for _ in 0..MOST_ROUNDS {
            let known = self.evidence.len();
            self.ask(self.probes_for(&model, &rivals), inquiry);
            if self.evidence.len() == known {
                self.ask(self.misfits_of_the_run(&model), inquiry);
            }
            if self.evidence.len() == known {
                break;
            }
            model = Model::best(&self.evidence, model.faults);
            rivals = self.rivals(&model);
        }
        (model.faults, rivals)
    }

    /// The cases that would confirm the model, or suggest a better one.
    fn probes_for(&self, model: &Model, rivals: &Rivals) -> Vec<&'e Traced<'a, G>> {
        let (probes, faults) = (self.probes, &model.faults);
        let mut wanted = Vec::new();
        wanted.par_extend(faults.par_iter().flat_map_iter(|fault| probes.witnesses(faults, *fault)));
        wanted.par_extend(
            rivals.par_iter().flat_map_iter(|&(fault, rival)| probes.tie_breakers(faults, fault, rival)),
        );
        for misfit in model.fits.iter().filter(|fit| !fit.is_exact).take(UNEXPLAINED_FOLLOWED) {
            wanted.extend(misfit.consulted.iter().filter_map(|fault| probes.first_witness(*fault)));
        }
        wanted
    }

    /// What the run saw and the model gets wrong may be another fault's doing.
    fn misfits_of_the_run(&self, model: &Model) -> Vec<&'e Traced<'a, G>> {
        let unweighed = self.cheap.par_iter().filter(|one| !self.asked.contains(one.id()));
        let mut misfits: Vec<_> =
            unweighed.filter(|one| !one.fits(&model.faults)).map(|one| one.traced).collect();
        misfits.truncate(FAILURES_SAMPLED / 4);
        misfits
    }

    /// Adds the port's answers to the evidence. It is not asked what the run has seen.
    fn ask(&mut self, cases: Vec<&'e Traced<'a, G>>, inquiry: &mut Inquiry<G>) {
        for traced in cases {
            if !self.asked.insert(&traced.case.id) {
                continue;
            }
            if let Some(seen) = self.seen.get(traced.case.id.as_str())
                && seen.traced.case.expect == traced.case.expect
                && seen.traced.stale == traced.stale
            {
                self.evidence.push(Answered { traced, wrong: seen.wrong.clone() });
            } else if let Some(verdict) = inquiry.ask_after(traced.previous, traced.case) {
                self.evidence.extend(Answered::of(traced, &verdict));
            }
        }
    }

    fn rivals(&self, model: &Model) -> Rivals {
        model.faults.par_iter().flat_map_iter(|fault| self.rivals_of(model, *fault)).collect()
    }

    /// A rival of a fault could take its place on one of the first failures that need it.
    fn rivals_of(&self, model: &Model, fault: Fault) -> Rivals {
        let others = without(&model.faults, fault);
        let weighed = self.evidence.iter().zip(&model.fits);
        let in_need = weighed.filter(|(one, fit)| fit.is_exact && one.wrong.is_some() && !one.fits(&others));
        let mut rivals = Rivals::new();
        for (one, _) in in_need.take(FAILURES_CONTESTED) {
            for rival in one.traced.prediction(&others).consulted {
                if !model.faults.contains(&rival) && one.fits(&with(&others, rival)) {
                    rivals.insert((fault, rival));
                }
            }
        }
        rivals
    }

    /// The evidence and the rest of what is cheap, each once.
    fn all(&self) -> impl ParallelIterator<Item = &Answered<'e, 'a, G>> {
        let rest = self.cheap.par_iter().copied().filter(|one| !self.asked.contains(one.id()));
        self.evidence.par_iter().chain(rest).filter(|_| !interrupt::requested())
    }

    pub fn fits_as_well(&self, faults: &[Fault], rival_faults: &[Fault]) -> bool {
        self.all().all(|one| one.fits(rival_faults) || !one.fits(faults))
    }

    /// Whether the port has this one of the faults, and not merely a bug that overlaps with it.
    pub fn is_confirmed(&self, faults: &[Fault], fault: Fault) -> bool {
        let witnesses = self.probes.witnesses(faults, fault);
        let is_answered_so = |witness: &&Traced<G>| {
            self.evidence.iter().find(|one| one.id() == witness.case.id).is_some_and(|one| one.fits(faults))
        };
        if witnesses.is_empty() || !witnesses.iter().all(is_answered_so) {
            return false;
        }

        let predictions: Vec<_> =
            self.all().filter_map(|one| Some((one, changed_by(one.traced, faults, fault)?))).collect();
        let (mut came_true, mut kinds) = (0, BTreeSet::new());
        for (one, predicted) in &predictions {
            if one.wrong.is_none() && predicted.is_some() {
                return false;
            }
            if one.fingerprint() == predicted.as_ref() {
                came_true += 1;
                kinds.extend(one.direct_kind());
            }
        }
        // Failing in the same way where the faults are right is the mark of one wider bug.
        let is_wider = self.all().any(|one| {
            one.direct_kind().is_some_and(|kind| kinds.contains(kind))
                && one.traced.wrong_answer(faults).is_none()
        });
        !is_wider && 3 * came_true >= 2 * predictions.len() && !interrupt::requested()
    }
}

/// The wrong answer of all the faults, or none for a right one, if this one of them makes a difference to it.
fn changed_by<G: Game>(traced: &Traced<G>, faults: &[Fault], fault: Fault) -> Option<Option<String>> {
    let prediction = traced.prediction(faults);
    let matters = prediction.consulted.contains(&fault)
        && prediction.wrong != traced.wrong_answer(&without(faults, fault));
    matters.then_some(prediction.wrong)
}
