//! Naming a port's bug: finding the catalogued faults that give its very answers.
//!
//! A set of faults is named only if the port passes no case that the set would fail, and gives the set's own wrong
//! answer on most of the cases that both fail. Failing the same cases is not enough.

use std::cmp::Reverse;
use std::sync::OnceLock;

use dicechess_protocol::{Case, Order, compare};
use rayon::prelude::*;
use serde_json::Value;

use crate::MOST_UNITS;
use crate::faulty::{self, Fault, Faults};

const MOST_FAULTS: usize = 3;
/// How many unexplained failures suggest the next fault, and how many of the suggestions are followed up.
const SAMPLE: usize = 120;
const BEAM: usize = 4;
/// Costlier cases say no more than cheap ones, and some faults multiply their cost.
const CHEAP_UNITS: u64 = 3_000;

/// A case, and the port's answer if that was wrong.
pub type Observation<'a> = (&'a Case, Option<&'a Value>);

#[derive(Debug, Default)]
pub struct Diagnosis {
    /// For each observation, the fault that explains it, if it failed and one does.
    pub blame: Vec<Option<Fault>>,
    /// Pairs of a named fault and another that these cases cannot tell from it.
    pub lookalikes: Vec<(Fault, Fault)>,
}

struct Exhibit<'a> {
    case: &'a Case,
    wrong_answer: Option<&'a Value>,
    is_cheap: bool,
    consulted: OnceLock<Faults>,
}

struct Evidence<'a> {
    exhibits: Vec<Exhibit<'a>>,
    order: Order,
}

/// How a set of faults fares on the cheap cases.
struct Fit {
    faults: Faults,
    /// The indices of the failures that it gives exactly.
    explained: Vec<usize>,
    is_credible: bool,
}

pub fn diagnose(observations: &[Observation<'_>], order: Order) -> Diagnosis {
    if observations.iter().all(|(_, wrong_answer)| wrong_answer.is_none()) {
        return Diagnosis { blame: vec![None; observations.len()], lookalikes: Vec::new() };
    }
    let evidence = Evidence::new(observations, order);
    let mut best = Fit { faults: Faults::NONE, explained: Vec::new(), is_credible: true };
    let mut rivals = Vec::new();
    let mut beam = vec![(Faults::NONE, Vec::new())];
    for _ in 0..MOST_FAULTS {
        let mut sets: Vec<Faults> = Vec::new();
        for set in beam.iter().flat_map(|(faults, explained)| evidence.extensions(*faults, explained)) {
            if !sets.contains(&set) {
                sets.push(set);
            }
        }
        let mut fits: Vec<Fit> = sets.into_iter().map(|faults| evidence.fit(faults)).collect();
        fits.sort_by_key(|fit| (!fit.is_credible, Reverse(fit.explained.len())));
        // One fault can hide what another does, so a set that is not credible alone is still followed up.
        beam = fits.iter().take(BEAM).map(|fit| (fit.faults, fit.explained.clone())).collect();
        let mut better =
            fits.into_iter().filter(|fit| fit.is_credible && fit.explained.len() > best.explained.len());
        if let Some(first) = better.next() {
            rivals = better.filter(|fit| fit.explained == first.explained).map(|fit| fit.faults).collect();
            best = first;
        }
        if evidence.unexplained(&best.explained).next().is_none() {
            break;
        }
    }
    let only_in = |set: Faults, other: Faults| set.iter().find(|fault| !other.contains(*fault));
    let lookalikes =
        rivals.into_iter().filter_map(|rival| only_in(best.faults, rival).zip(only_in(rival, best.faults)));
    let blame = evidence.exhibits.par_iter().map(|exhibit| evidence.blame(exhibit, best.faults)).collect();
    Diagnosis { blame, lookalikes: lookalikes.collect() }
}

impl Exhibit<'_> {
    /// Whether the faults could change the answer at all.
    fn consults(&self, faults: Faults) -> bool {
        self.consulted
            .get_or_init(|| faulty::answer_traced(&self.case.request, Faults::NONE).1)
            .intersects(faults)
    }
}

impl<'a> Evidence<'a> {
    fn new(observations: &[Observation<'a>], order: Order) -> Evidence<'a> {
        let costs: Vec<u64> = observations
            .par_iter()
            .map(|(case, _)| case.request.units(MOST_UNITS).unwrap_or(u64::MAX))
            .collect();
        // If only costly cases fail, the cheapest of those must do.
        let failures =
            observations.iter().zip(&costs).filter(|((_, wrong_answer), _)| wrong_answer.is_some());
        let cheap = failures.map(|(_, cost)| *cost).min().unwrap_or(0).max(CHEAP_UNITS);
        let exhibit = |((case, wrong_answer), cost): (&Observation<'a>, u64)| Exhibit {
            case,
            wrong_answer: *wrong_answer,
            is_cheap: cost <= cheap || !case.faults.is_empty(),
            consulted: OnceLock::new(),
        };
        Evidence { exhibits: observations.iter().zip(costs).map(exhibit).collect(), order }
    }

    fn unexplained(&self, explained: &[usize]) -> impl Iterator<Item = &Exhibit<'a>> {
        let is_open = |(index, exhibit): &(usize, &Exhibit)| {
            exhibit.is_cheap && exhibit.wrong_answer.is_some() && explained.binary_search(index).is_err()
        };
        self.exhibits.iter().enumerate().filter(is_open).map(|(_, exhibit)| exhibit)
    }

    /// The set with one more fault, for the few faults that explain most of a sample of what is left.
    fn extensions(&self, faults: Faults, explained: &[usize]) -> Vec<Faults> {
        let open: Vec<&Exhibit> = self.unexplained(explained).collect();
        let suggestions = |exhibit: &&Exhibit| {
            let (_, consulted) = faulty::answer_traced(&exhibit.case.request, faults);
            let helps =
                |fault: &Fault| !faults.contains(*fault) && self.is_given_by(exhibit, faults.with(*fault));
            consulted.iter().filter(helps).collect::<Vec<_>>()
        };
        let votes: Vec<Fault> =
            open.par_iter().step_by(open.len() / SAMPLE + 1).flat_map_iter(suggestions).collect();
        let mut ranked: Vec<Fault> =
            Fault::ALL.iter().copied().filter(|fault| votes.contains(fault)).collect();
        ranked.sort_by_cached_key(|fault| Reverse(votes.iter().filter(|vote| *vote == fault).count()));
        ranked.into_iter().take(2 * BEAM).map(|fault| faults.with(fault)).collect()
    }

    fn fit(&self, faults: Faults) -> Fit {
        // For each cheap case that the faults would fail: its index, and whether the port's answer is theirs.
        let prediction = |(index, exhibit): (usize, &Exhibit)| {
            let Exhibit { case, .. } = exhibit;
            let model = (exhibit.is_cheap && exhibit.consults(faults))
                .then(|| faulty::answer(&case.request, faults))?;
            let would_fail = !compare(&case.request, &case.expect, &model, self.order).is_empty();
            would_fail.then(|| {
                (index, exhibit.wrong_answer.map(|actual| self.alike(&model, actual, &case.expect.to_json())))
            })
        };
        let predictions: Vec<(usize, Option<bool>)> =
            self.exhibits.par_iter().enumerate().filter_map(prediction).collect();
        let explained: Vec<usize> = predictions
            .iter()
            .filter(|(_, is_alike)| *is_alike == Some(true))
            .map(|(index, _)| *index)
            .collect();
        let is_contradicted = predictions.iter().any(|(_, is_alike)| is_alike.is_none());
        Fit {
            faults,
            is_credible: !is_contradicted && 3 * explained.len() >= 2 * predictions.len(),
            explained,
        }
    }

    /// The fault of the set that gives the port's answer alone, or else the first without which the set does not.
    fn blame(&self, exhibit: &Exhibit, faults: Faults) -> Option<Fault> {
        if faults.is_empty() || !self.is_given_by(exhibit, faults) {
            return None;
        }
        let others = |fault: Fault| faults.iter().filter(|other| *other != fault).collect::<Faults>();
        let alone = faults
            .iter()
            .find(|fault| others(*fault).is_empty() || self.is_given_by(exhibit, (*fault).into()));
        alone.or_else(|| faults.iter().find(|fault| !self.is_given_by(exhibit, others(*fault))))
    }

    fn is_given_by(&self, exhibit: &Exhibit, faults: Faults) -> bool {
        let Exhibit { case, .. } = exhibit;
        exhibit.wrong_answer.filter(|_| exhibit.consults(faults)).is_some_and(|actual| {
            let model = faulty::answer(&case.request, faults);
            self.alike(&model, actual, &case.expect.to_json())
                && !compare(&case.request, &case.expect, &model, self.order).is_empty()
        })
    }

    /// Whether two answers agree on every key that the model or the right answer has.
    fn alike(&self, model: &Value, actual: &Value, right: &Value) -> bool {
        match (model, actual) {
            (Value::Object(model_keys), Value::Object(_)) => {
                let keys =
                    model_keys.keys().chain(right.as_object().into_iter().flat_map(|keys| keys.keys()));
                keys.filter(|key| *key != "message").all(|key| {
                    match (key.as_str(), self.order, &model[key], &actual[key]) {
                        // Without order, any king capture is as good as another.
                        ("path", Order::Any, Value::String(_), Value::String(_))
                            if !model_keys.contains_key("dfen") =>
                        {
                            true
                        }
                        ("paths" | "turns", Order::Any, Value::Array(model), Value::Array(actual)) => {
                            self.alike(&sorted(model), &sorted(actual), &Value::Null)
                        }
                        (_, _, model, actual) => self.alike(model, actual, &right[key]),
                    }
                })
            }
            (Value::Array(model), Value::Array(actual)) => {
                model.len() == actual.len()
                    && model
                        .iter()
                        .zip(actual)
                        .enumerate()
                        .all(|(index, (model, actual))| self.alike(model, actual, &right[index]))
            }
            (Value::Number(model), Value::Number(actual)) => model.as_f64() == actual.as_f64(),
            _ => model == actual,
        }
    }
}

/// Paths, or turns by their paths.
fn sorted(items: &[Value]) -> Value {
    let mut items = items.to_vec();
    items.sort_by_cached_key(|item| item.get("path").unwrap_or(item).as_str().map(str::to_owned));
    Value::Array(items)
}
