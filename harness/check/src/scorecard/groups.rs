//! The causes within each broken rule: its known faults, and the rest.

use std::collections::{BTreeSet, HashMap, HashSet};

use oracle_wire::to_json;

use super::blame::{Blame, merit};
use super::evidence::{Evidence, PROTOCOL};
use super::name::{CHEAP_UNITS, Namer, Seen, What};
use super::observe::{Observation, Sight, crash};
use crate::certify::completed;
use crate::game::{Fault, Game};
use crate::inquiry::Inquiry;
use crate::isolate::{Isolated, Shrunk};
use crate::judge::{Failure, Judged, Verdict};
use crate::port::Symptom;
use crate::terminal::one_line;
use crate::terms::Terms;

/// How many whole answers of a rule are weighed, of the wrong ones and of the right ones.
const MOST_WRONG: usize = 60;
const MOST_RIGHT: usize = 100;

/// What the failures of one group share.
#[derive(PartialEq, Eq)]
pub enum Key {
    /// One fault, or several that this port cannot tell apart.
    Faults(Vec<Fault>),
    Unnamed,
    Breakdown(Symptom),
    Undiagnosed,
}

pub struct Group<G: Game> {
    pub rule: &'static str,
    pub key: Key,
    /// What the port does, each in a sentence. That of the example is first.
    pub habits: Vec<String>,
    /// Indices of the judged cases, the best example first. There are none if only probes outside the run fail.
    pub members: Vec<usize>,
    pub isolated: Option<Isolated<G>>,
}

impl<G: Game> Group<G> {
    pub fn new(rule: &'static str, key: Key) -> Group<G> {
        Group { rule, key, habits: Vec::new(), members: Vec::new(), isolated: None }
    }
}

/// Where something that was seen came from.
#[derive(Clone, Copy)]
enum Source<'a, G: Game> {
    Probe(&'a Observation<'a, G>),
    Case(usize),
}

/// In the order of the rules, and the faults that were named. If all that is wrong has a name, a further
/// name can break a rule whose failures had been put down to another.
pub fn all<G: Game>(
    evidence: &Evidence<G>,
    observations: &[Observation<G>],
    blame: &mut Blame<G>,
    inquiry: &mut Inquiry<G>,
) -> (Vec<Group<G>>, Vec<Fault>) {
    let (is_alone, published) = (blame.broken.len() == 1, evidence.published);
    let right = observations.iter().filter_map(|one| Some((one.probe.rule, of_probe(one, inquiry.terms())?)));
    let right = &Vec::from_iter(right.filter(|(_, seen)| seen.habit.is_none() && !blame.broken.is_empty()));
    // A whole answer can be weighed only with the faults of all rules, so those that the probes show come first.
    let mut known = Vec::new();
    for rule in blame.broken.iter().copied().filter(|_| !is_alone) {
        let own = observations.iter().filter(|one| one.probe.rule == rule);
        let seen = &Vec::from_iter(own.filter_map(|one| of_probe(one, inquiry.terms())));
        let names = Namer { rule, seen, right, known: &known, is_alone, published, inquiry }.names();
        known.extend(names.iter().map(|name| name.faults[0]));
    }

    let mut groups = Vec::<Group<G>>::new();
    // By the index of a judged case, that of its group.
    let mut placed: HashMap<usize, usize> = HashMap::new();
    let by_id: HashMap<&str, usize> = evidence.judged.iter().enumerate().map(|(at, one)| (one.case.id.as_str(), at)).collect();
    let mut rules = Vec::from_iter(G::SCORECARD.iter().map(|rule| rule.name).chain([PROTOCOL]).map(|rule| (rule, blame.broken.contains(rule))));
    rules.sort_by_key(|(_, is_broken)| !is_broken);
    for (rule, is_broken) in rules.into_iter().filter(|_| !blame.rules.is_empty()).collect::<Vec<_>>() {
        if !is_broken && groups.iter().any(|group| group.key == Key::Unnamed) {
            continue;
        }
        let (sources, seen): (Vec<_>, Vec<_>) = seen_of(rule, evidence, observations, blame, inquiry).into_iter().unzip();
        let names = Namer { rule, seen: &seen, right, known: &known, is_alone, published, inquiry }.names();
        known.extend(names.iter().map(|name| name.faults[0]));

        let terms = inquiry.terms();
        let is_left = |at: &usize| {
            let is_own = match &sources[*at] {
                Source::Probe(_) => true,
                // Beside a name, a whole answer is a further bug only if nothing else could have spoilt it.
                Source::Case(index) => blame.rules.get(index) == Some(&rule) && (names.is_empty() || (is_alone && !seen[*at].fits(terms, &known))),
            };
            seen[*at].habit.is_some() && !names.iter().any(|name| name.explains.contains(at)) && is_own
        };
        let left = Vec::from_iter((0..seen.len()).filter(is_left));
        let unnamed = (!left.is_empty()).then_some((Key::Unnamed, left));
        for (key, items) in names.into_iter().map(|name| (Key::Faults(name.faults), name.explains)).chain(unnamed) {
            let mut group = Group::new(rule, key);
            let has_probes = items.iter().any(|at| seen[*at].is_part());
            for at in items {
                let habit = seen[at].habit.clone().expect("it is wrong");
                if seen[at].is_part() == has_probes && !group.habits.contains(&habit) {
                    group.habits.push(habit);
                }
                let index = match &sources[at] {
                    Source::Probe(observation) => {
                        group.isolated = group.isolated.or_else(|| example(observation, inquiry));
                        by_id.get(observation.id.as_str()).filter(|index| blame.rules.get(index) == Some(&rule))
                    }
                    Source::Case(index) => Some(index),
                };
                if let Some(index) = index.filter(|index| !is_broken || !placed.contains_key(index)) {
                    blame.rules.insert(*index, rule);
                    placed.insert(*index, groups.len());
                }
            }
            blame.broken.insert(rule);
            groups.push(group);
        }
    }
    place_the_rest(evidence.judged, blame, &placed, &mut groups);
    let named = groups.iter().filter_map(|group| if let Key::Faults(faults) = &group.key { Some(faults[0]) } else { None });
    let faults = Vec::from_iter(BTreeSet::from_iter(named));
    (groups, faults)
}

/// A failure that was not weighed goes to the first group of its rule.
fn place_the_rest<G: Game>(judged: &[Judged<G>], blame: &mut Blame<G>, placed: &HashMap<usize, usize>, groups: &mut Vec<Group<G>>) {
    for (index, rule) in &blame.rules {
        let key = match judged[*index].verdict.failure() {
            Some(Failure::Broke(breakdown)) => Key::Breakdown(breakdown.symptom),
            _ => Key::Unnamed,
        };
        let is_fit = |group: &Group<G>| {
            group.rule == *rule && (group.key == key || (key == Key::Unnamed && matches!(group.key, Key::Faults(_))))
        };
        let place = placed.get(index).copied().or_else(|| groups.iter().position(is_fit));
        let place = place.unwrap_or_else(|| {
            groups.push(Group::new(rule, key));
            groups.len() - 1
        });
        groups[place].members.push(*index);
    }
    for group in groups.iter_mut() {
        // The failures that were weighed are sure to be the group's own.
        group.members.sort_by_cached_key(|index| (!placed.contains_key(index), merit(&judged[*index])));
        let narrowed = blame.narrowed.get_mut(group.rule).filter(|(index, _)| group.members.contains(index));
        if let Some((index, isolated)) = narrowed.filter(|_| group.key == Key::Unnamed && group.isolated.is_none()) {
            group.members.sort_by_key(|member| member != index);
            group.isolated = isolated.take();
        }
        if group.habits.is_empty() || blame.narrowed.contains_key(group.rule) {
            let shown = match &group.isolated {
                Some(Isolated::Shrunk(shrunk)) => Some(&shrunk.failure),
                _ => group.members.first().and_then(|index| judged[*index].verdict.failure()),
            };
            group.habits = Vec::from_iter(shown.map(habit_of));
        }
    }
    let rank = |rule: &str| G::SCORECARD.iter().position(|known| known.name == rule).unwrap_or(usize::MAX);
    groups.sort_by_key(|group| rank(group.rule));
}

fn habit_of<G: Game>(failure: &Failure<G>) -> String {
    let mut text = match failure {
        Failure::Wrong(wrong) => wrong.description.kind.to_string(),
        Failure::Broke(breakdown) => breakdown.symptom.to_string(),
    };
    text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
    text + "."
}

fn of_probe<'a, G: Game>(observation: &'a Observation<G>, terms: Terms) -> Option<Seen<'a, G>> {
    let probe = observation.probe;
    match &observation.sight {
        Sight::Right { way } => Some(Seen { what: What::Part(&probe.ways[*way], None), habit: None }),
        Sight::Wrong { way, right, given } => {
            let fact = &probe.ways[*way];
            let specified = || G::look(fact, &to_json(&G::case(&fact.request).expect));
            let habit = match *given == crash() {
                true => "It crashes.",
                _ if !terms.house_rules.is_empty() && specified().as_ref() != Some(right) => "It does not keep to the house rules.",
                _ => &probe.habit,
            };
            Some(Seen { what: What::Part(fact, Some(given)), habit: Some(habit.to_owned()) })
        }
        Sight::Hidden | Sight::Unasked => None,
    }
}

/// The rule's probes, and then some of the whole answers that are its own.
fn seen_of<'a, 't: 'a, G: Game>(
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
        let is_likeliest = judged[*index].verdict.wrong_answer()?.suspects.iter().any(|suspects| suspects[0] == rule);
        (is_likeliest || (*blamed == rule && blame.narrowed.contains_key(rule))).then_some(*index)
    };
    let mut wrong: Vec<usize> = blame.rules.iter().filter_map(is_own).collect();
    wrong.sort_by_cached_key(|index| merit(&judged[*index]));
    let is_cheap = |index: &usize| {
        let case = judged[*index].case;
        G::cost(&case.request, if case.faults.is_empty() { CHEAP_UNITS } else { G::MOST_UNITS }).is_some()
    };
    let cheap: Vec<usize> = wrong.iter().copied().filter(is_cheap).collect();
    let mut weighed = if cheap.is_empty() { Vec::from_iter(wrong.into_iter().take(1)) } else { sampled(&cheap, MOST_WRONG) };
    let ops: HashSet<&str> = weighed.iter().map(|index| G::op(&judged[*index].case.request)).collect();
    let is_like = |one: &Judged<G>| matches!(one.verdict, Verdict::Passed) && ops.contains(G::op(&one.case.request));
    let right = Vec::from_iter((0..judged.len()).filter(|index| is_like(&judged[*index])));
    weighed.extend(sampled(&right, MOST_RIGHT).into_iter().filter(is_cheap));
    for index in weighed {
        let one = &judged[index];
        let what = What::Whole(one.traced(terms), one.verdict.wrong_answer().map(|wrong| wrong.fingerprint.clone()));
        seen.push((Source::Case(index), Seen { what, habit: one.verdict.failure().map(habit_of) }));
    }
    seen
}

/// The first ones, and as many again from all over the rest.
fn sampled(items: &[usize], most: usize) -> Vec<usize> {
    let (first, rest) = items.split_at(items.len().min(most / 2));
    first.iter().chain(rest.iter().step_by(rest.len() / (most / 2) + 1)).copied().collect()
}

/// The probe's case, described by the part that is wrong and by nothing else.
fn example<G: Game>(observation: &Observation<G>, inquiry: &mut Inquiry<G>) -> Option<Isolated<G>> {
    let Sight::Wrong { way, right, given } = &observation.sight else { return None };
    let fact = &observation.probe.ways[*way];
    let case = G::case(&fact.request);
    let Verdict::Failed(mut failure) = inquiry.ask(&case)? else { return None };
    if let Failure::Wrong(wrong) = &mut *failure {
        let found = &mut wrong.description;
        found.details = G::contrast(fact, right, given).iter().map(|line| one_line(line)).collect();
        for items in [&mut found.missing, &mut found.extra] {
            items.retain(|item| found.details.iter().any(|line| line.contains(item)));
        }
    }
    let answer = case.expect.clone();
    Some(Isolated::Shrunk(Box::new(Shrunk { case: completed::<G>(case, answer), failure: *failure, trail: Vec::new() })))
}
