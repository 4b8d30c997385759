//! Finding the set of faults whose answers are most often the port's.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use crate::game::{Fault, Game};
use crate::interrupt;
use crate::judge::Verdict;
use crate::terms::{Prediction, Traced};

const MOST_FAULTS: usize = 12;
/// How many answers that the model does not give suggest the next fault.
const SAMPLE: usize = 100;
/// What one of those may cost, to be asked first.
const VOTING_UNITS: u64 = 1_000;
/// How many of the suggestions are tried on all the evidence at a time.
const SUGGESTIONS: usize = 8;

/// A case that the port answered.
pub struct Answered<'e, 'a, G: Game> {
    pub traced: &'e Traced<'a, G>,
    /// The fingerprint of its answer, and the kind of difference, if it was wrong.
    pub wrong: Option<(String, G::Kind)>,
}

impl<'e, 'a, G: Game> Answered<'e, 'a, G> {
    /// `None` if the port gave no answer.
    pub fn of(traced: &'e Traced<'a, G>, verdict: &Verdict<G>) -> Option<Answered<'e, 'a, G>> {
        let wrong =
            verdict.wrong_answer().map(|wrong| (wrong.fingerprint.clone(), wrong.description.kind.clone()));
        verdict.is_answered().then_some(Answered { traced, wrong })
    }

    pub fn id(&self) -> &'e str {
        &self.traced.case.id
    }

    /// How it is wrong, if a fault in the rules shows in the answer itself.
    pub fn direct_kind(&self) -> Option<&G::Kind> {
        let (_, kind) = self.wrong.as_ref()?;
        G::is_direct(&self.traced.case.request).then_some(kind)
    }

    pub fn fingerprint(&self) -> Option<&String> {
        self.wrong.as_ref().map(|(fingerprint, _)| fingerprint)
    }

    /// Whether a port with these faults would have answered the same.
    pub fn fits(&self, faults: &[Fault]) -> bool {
        self.traced.wrong_answer(faults).as_ref() == self.fingerprint()
    }
}

pub fn with(faults: &[Fault], fault: Fault) -> Vec<Fault> {
    let mut faults = [faults, &[fault]].concat();
    faults.sort_unstable();
    faults
}

pub fn without(faults: &[Fault], fault: Fault) -> Vec<Fault> {
    faults.iter().copied().filter(|other| *other != fault).collect()
}

/// A set of faults, and how it answers each piece of the evidence.
pub struct Model {
    pub faults: Vec<Fault>,
    pub fits: Vec<Fit>,
}

#[derive(Clone)]
pub struct Fit {
    pub is_exact: bool,
    pub consulted: Vec<Fault>,
}

impl Fit {
    fn of<G: Game>(one: &Answered<G>, faults: &[Fault]) -> Fit {
        let Prediction { wrong, consulted } = one.traced.prediction(faults);
        Fit { is_exact: wrong.as_ref() == one.fingerprint(), consulted }
    }
}

impl Model {
    /// The best that can be reached from `faults`, or if those no longer hold, from none.
    pub fn best<G: Game>(evidence: &[Answered<G>], faults: Vec<Fault>) -> Model {
        let kept = Model::climbed(evidence, faults.clone());
        if faults.is_empty() || kept.faults == faults {
            return kept;
        }
        // Patching a wrong guess with further faults can fit nearly as well as the truth.
        let afresh = Model::climbed(evidence, Vec::new());
        let worth = |model: &Model| (model.score(), Reverse(model.faults.len()));
        if worth(&afresh) > worth(&kept) { afresh } else { kept }
    }

    /// Adds, drops and exchanges faults, starting from `faults`, for as long as that helps.
    fn climbed<G: Game>(evidence: &[Answered<G>], faults: Vec<Fault>) -> Model {
        let mut model =
            Model { fits: evidence.par_iter().map(|one| Fit::of(one, &faults)).collect(), faults };
        while !interrupt::requested() {
            let mut smaller: Vec<Model> =
                model.faults.iter().map(|fault| model.toggled(evidence, *fault)).collect();
            if let Some(place) = smaller.iter().position(|smaller| smaller.score() >= model.score()) {
                model = smaller.swap_remove(place);
                continue;
            }
            if model.score() == evidence.len() {
                break;
            }
            let added = model.extended(evidence, model.score());
            let exchanged = || smaller.iter().find_map(|smaller| smaller.extended(evidence, model.score()));
            match added.or_else(exchanged) {
                Some(better) => model = better,
                None => break,
            }
        }
        model
    }

    fn score(&self) -> usize {
        self.fits.iter().filter(|fit| fit.is_exact).count()
    }

    /// With the fault added, or dropped if it has it.
    fn toggled<G: Game>(&self, evidence: &[Answered<G>], fault: Fault) -> Model {
        let faults = if self.faults.contains(&fault) {
            without(&self.faults, fault)
        } else {
            with(&self.faults, fault)
        };
        let refit = |(one, fit): (&Answered<G>, &Fit)| {
            if fit.consulted.contains(&fault) { Fit::of(one, &faults) } else { fit.clone() }
        };
        Model { fits: evidence.par_iter().zip(&self.fits).map(refit).collect(), faults }
    }

    /// A model with one more fault that beats a score. The faults that mend most of a sample of the misfits go first.
    fn extended<G: Game>(&self, evidence: &[Answered<G>], to_beat: usize) -> Option<Model> {
        if self.faults.len() == MOST_FAULTS {
            return None;
        }
        // Every fault that a misfit consults is tried on it, so the costly ones speak only if the others fail.
        let misfits = evidence.iter().zip(&self.fits).filter(|(_, fit)| !fit.is_exact);
        let is_cheap = |request| G::is_direct(request) && G::cost(request, VOTING_UNITS).is_some();
        let (cheap, costly): (Vec<_>, Vec<_>) =
            misfits.partition(|(one, _)| is_cheap(&one.traced.case.request));
        [cheap, costly].iter().find_map(|misfits| self.mended(evidence, misfits, to_beat))
    }

    fn mended<G: Game>(
        &self,
        evidence: &[Answered<G>],
        misfits: &[(&Answered<G>, &Fit)],
        to_beat: usize,
    ) -> Option<Model> {
        let menders = |(one, fit): &(&Answered<G>, &Fit)| {
            let mends = |fault: &Fault| !self.faults.contains(fault) && one.fits(&with(&self.faults, *fault));
            fit.consulted.iter().copied().filter(mends).collect::<Vec<_>>()
        };
        let sample =
            misfits.par_iter().step_by(misfits.len() / SAMPLE + 1).filter(|_| !interrupt::requested());
        let mut votes: BTreeMap<Fault, usize> = BTreeMap::new();
        for fault in sample.flat_map_iter(menders).collect::<Vec<_>>() {
            *votes.entry(fault).or_default() += 1;
        }
        let mut ranked: Vec<Fault> = votes.keys().copied().collect();
        ranked.sort_by_key(|fault| Reverse(votes[fault]));
        // Dozens of faults can give the same refusal, and the true one need not be among the first.
        let tied = ranked.iter().take_while(|fault| votes[fault] == votes[&ranked[0]]).count();
        for suggestions in ranked.chunks(SUGGESTIONS.max(tied)) {
            let models = suggestions.iter().map(|fault| self.toggled(evidence, *fault));
            let best = models.min_by_key(|model| Reverse(model.score()))?;
            if best.score() > to_beat {
                return Some(best);
            }
        }
        None
    }
}
