//! What the port was seen to answer about one rule.

use std::collections::HashSet;

use oracle_wire::to_json;

use super::blame::{Blame, merit};
use super::evidence::Evidence;
use super::name::{CHEAP_UNITS, Seen, What};
use super::observe::{Observation, Sight, crash};
use crate::game::Game;
use crate::inquiry::Inquiry;
use crate::judge::{Failure, Judged, Verdict};
use crate::terms::Terms;

/// How many whole answers of a rule are weighed, of the wrong ones and of the right ones.
const MOST_WRONG: usize = 60;
const MOST_RIGHT: usize = 100;

/// Where something that was seen came from.
#[derive(Clone, Copy)]
pub enum Source<'a, G: Game> {
    Probe(&'a Observation<'a, G>),
    Case(usize),
}

pub fn habit_of<G: Game>(failure: &Failure<G>) -> String {
    let mut text = match failure {
        Failure::Wrong(wrong) => wrong.description.kind.to_string(),
        Failure::Broke(breakdown) => breakdown.symptom.to_string(),
    };
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text + "."
}

pub fn of_probe<'a, G: Game>(observation: &'a Observation<G>, terms: Terms) -> Option<Seen<'a, G>> {
    let probe = &observation.probe;
    match &observation.sight {
        Sight::Right { way } => Some(Seen { what: What::Part(&probe.ways[*way], None), habit: None }),
        Sight::Wrong { way, right, given } => {
            let fact = &probe.ways[*way];
            let specified = || G::look(fact, &to_json(&G::case(&fact.request).expect));
            let habit = match *given == crash() {
                true => "It crashes.",
                _ if !terms.house_rules.is_empty() && specified().as_ref() != Some(right) => {
                    "It does not keep to the house rules."
                }
                _ => &probe.habit,
            };
            Some(Seen { what: What::Part(fact, Some(given)), habit: Some(habit.to_owned()) })
        }
        Sight::Hidden | Sight::Unasked => None,
    }
}

/// The rule's probes, and then some of the whole answers that are its own.
pub fn seen_of<'a, 't: 'a, G: Game>(
    rule: &'static str,
    evidence: &'a Evidence<G>,
    observations: &'a [Observation<G>],
    blame: &Blame<G>,
    inquiry: &Inquiry<'_, 't, G>,
) -> Vec<(Source<'a, G>, Seen<'a, G>)> {
    let (judged, terms) = (evidence.judged, inquiry.terms());
    let mut seen = Vec::new();
    for observation in observations.iter().filter(|one| one.probe.rule == rule) {
        seen.extend(of_probe(observation, terms).map(|one| (Source::Probe(observation), one)));
    }

    let is_own = |(index, blamed): (&usize, &&str)| {
        let is_likeliest =
            judged[*index].verdict.wrong_answer()?.suspects.iter().any(|suspects| suspects[0] == rule);
        (is_likeliest || (*blamed == rule && blame.narrowed.contains_key(rule))).then_some(*index)
    };
    let mut wrong: Vec<usize> = blame.rules.iter().filter_map(is_own).collect();
    wrong.sort_by_cached_key(|index| merit(&judged[*index]));
    let is_cheap = |index: &usize| {
        let case = judged[*index].case;
        G::cost(&case.request, if case.faults.is_empty() { CHEAP_UNITS } else { G::MOST_UNITS }).is_some()
    };
    let cheap: Vec<usize> = wrong.iter().copied().filter(is_cheap).collect();
    let mut weighed = if cheap.is_empty() {
        Vec::from_iter(wrong.into_iter().take(1))
    } else {
        sampled(&cheap, MOST_WRONG)
    };
    let ops: HashSet<&str> = weighed.iter().map(|index| G::op(&judged[*index].case.request)).collect();
    let is_like =
        |one: &Judged<G>| matches!(one.verdict, Verdict::Passed) && ops.contains(G::op(&one.case.request));
    let right = Vec::from_iter((0..judged.len()).filter(|index| is_like(&judged[*index])));
    weighed.extend(sampled(&right, MOST_RIGHT).into_iter().filter(is_cheap));
    for index in weighed {
        let one = &judged[index];
        let what =
            What::Whole(one.traced(terms), one.verdict.wrong_answer().map(|wrong| wrong.fingerprint.clone()));
        seen.push((Source::Case(index), Seen { what, habit: one.verdict.failure().map(habit_of) }));
    }
    seen
}

/// The first ones, and as many again from all over the rest.
fn sampled(items: &[usize], most: usize) -> Vec<usize> {
    let (first, rest) = items.split_at(items.len().min(most / 2));
    first.iter().chain(rest.iter().step_by(rest.len() / (most / 2) + 1)).copied().collect()
}
