//! The causes within each broken rule: its known faults, and the rest.

use std::collections::{BTreeSet, HashMap};

use super::blame::{Blame, earlier, merit};
use super::evidence::{Evidence, PROTOCOL};
use super::name::{Name, Namer, Seen};
use super::observe::{Observation, Sight};
use super::seen::{Source, habit_of, of_probe, seen_of};
use crate::certify::completed;
use crate::game::{Fault, Game};
use crate::inquiry::Inquiry;
use crate::isolate::{Isolated, Shrunk, isolate};
use crate::judge::{Failure, Judged, Verdict};
use crate::port::Symptom;
use crate::terminal::one_line;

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

    pub fn is_slow(&self) -> bool {
        self.key == Key::Breakdown(Symptom::Slow)
    }

    fn fault(&self) -> Option<Fault> {
        if let Key::Faults(faults) = &self.key { Some(faults[0]) } else { None }
    }
}

/// The groups as they are found.
struct Sorter<'s, 'e, 'p, 'a, G: Game> {
    evidence: &'e Evidence<'e, G>,
    observations: &'e [Observation<'e, G>],
    blame: &'s mut Blame<G>,
    inquiry: &'s mut Inquiry<'p, 'a, G>,
    /// The probes that the port has right, each with its rule.
    right: Vec<(&'static str, Seen<'e, G>)>,
    /// Whether only one rule is broken.
    is_alone: bool,
    known: Vec<Fault>,
    groups: Vec<Group<G>>,
    /// By the index of a judged case that was weighed, that of its group.
    placed: HashMap<usize, usize>,
}

/// In the order of the rules, and the faults that were named.
pub fn all<'e, 'a: 'e, G: Game>(
    evidence: &'e Evidence<'e, G>,
    observations: &'e [Observation<'e, G>],
    blame: &mut Blame<G>,
    inquiry: &mut Inquiry<'_, 'a, G>,
) -> (Vec<Group<G>>, Vec<Fault>) {
    if blame.broken.is_empty() && blame.rules.is_empty() {
        return Default::default();
    }
    let seen = observations.iter().filter_map(|one| Some((one.probe.rule, of_probe(one, inquiry.terms())?)));
    let right = seen.filter(|(_, seen)| seen.habit.is_none()).collect();
    let rules = G::SCORECARD.iter().map(|rule| rule.name).chain([PROTOCOL]);
    let (broken, unbroken): (Vec<_>, Vec<_>) = rules.partition(|rule| blame.broken.contains(rule));
    let (is_alone, (known, groups, placed)) = (broken.len() == 1, Default::default());
    let mut sorter =
        Sorter { evidence, observations, blame, inquiry, right, is_alone, known, groups, placed };

    // A whole answer can be weighed only with the faults of all rules, so those that the probes show come first.
    for rule in broken.iter().filter(|_| !is_alone) {
        let own = observations.iter().filter(|one| one.probe.rule == *rule);
        let seen = Vec::from_iter(own.filter_map(|one| of_probe(one, sorter.inquiry.terms())));
        sorter.names(rule, &seen);
    }
    broken.iter().for_each(|rule| sorter.sort(rule));
    // If all that is wrong has a name, a further name can break a rule whose failures were put down to another.
    if sorter.groups.iter().all(|group| group.key != Key::Unnamed) {
        unbroken.iter().for_each(|rule| sorter.sort(rule));
    }
    sorter.drop_wrong_guesses();

    let Sorter { mut groups, placed, .. } = sorter;
    place_the_rest(evidence.judged, blame, &placed, &mut groups);
    // A probe that passes in a fresh process was spoilt by earlier requests, as the run's own failures may have been.
    for group in groups.iter_mut().filter(|group| !blame.narrowed.contains_key(group.rule)) {
        if let (Some(Isolated::Unrepeatable), Some(first)) = (&group.isolated, group.members.first()) {
            group.isolated =
                isolate(inquiry, &earlier(evidence.judged, *first), evidence.judged[*first].case, &|_| true);
        }
    }
    let faults = BTreeSet::from_iter(groups.iter().filter_map(Group::fault));
    (groups, Vec::from_iter(faults))
}

impl<'e, 'a: 'e, G: Game> Sorter<'_, 'e, '_, 'a, G> {
    fn names(&mut self, rule: &'static str, seen: &[Seen<'e, G>]) -> Vec<Name> {
        let Sorter { right, known, is_alone, inquiry, .. } = self;
        let (is_a_guess, published) = (self.blame.narrowed.contains_key(rule), &self.evidence.published[..]);
        let names =
            Namer { rule, is_a_guess, seen, right, known, is_alone: *is_alone, published, inquiry }.names();
        known.extend(names.iter().map(|name| name.faults[0]));
        names
    }

    /// Makes a group for each fault that fits the rule's cases, and one for what is left.
    fn sort(&mut self, rule: &'static str) {
        let (sources, seen): (Vec<_>, Vec<_>) =
            seen_of(rule, self.evidence, self.observations, self.blame, self.inquiry).into_iter().unzip();
        let (names, terms) = (self.names(rule, &seen), self.inquiry.terms());
        let is_left = |at: &usize| {
            let is_own = || match sources[*at] {
                Source::Probe(_) => true,
                // Beside a name, a whole answer is a further bug only if nothing else could have spoilt it.
                Source::Case(index) => {
                    let is_plain = self.is_alone && G::is_direct(&self.evidence.judged[index].case.request);
                    self.blame.rules.get(&index) == Some(&rule)
                        && (names.is_empty() || is_plain)
                        && !seen[*at].fits(terms, &self.known)
                }
            };
            seen[*at].habit.is_some() && !names.iter().any(|name| name.explains.contains(at)) && is_own()
        };
        let left = Vec::from_iter((0..seen.len()).filter(is_left));
        for name in names {
            let own_rules = G::row(name.faults[0]).rules;
            let rule = own_rules.first().filter(|_| !own_rules.contains(&rule)).unwrap_or(&rule);
            // A stale answer breaks no rule of the game.
            let is_stale = G::row(name.faults[0]).is_stateful && !self.blame.broken.contains(rule);
            let rule = if is_stale { PROTOCOL } else { rule };
            self.add(
                rule,
                Key::Faults(name.faults),
                name.explains.iter().map(|at| (&sources[*at], &seen[*at])).collect(),
            );
        }
        if !left.is_empty() {
            self.add(rule, Key::Unnamed, left.iter().map(|at| (&sources[*at], &seen[*at])).collect());
        }
    }

    fn add(&mut self, rule: &'static str, key: Key, items: Vec<(&Source<G>, &Seen<G>)>) {
        let place =
            self.groups.iter().position(|group| group.rule == rule && group.key == key).unwrap_or_else(
                || {
                    self.groups.push(Group::new(rule, key));
                    self.groups.len() - 1
                },
            );
        let group = &mut self.groups[place];
        let has_probes = items.iter().any(|(_, seen)| seen.is_part());
        for (source, seen) in items {
            let habit = seen.habit.clone().expect("it is wrong");
            if seen.is_part() == has_probes && !group.habits.contains(&habit) {
                group.habits.push(habit);
            }
            let index = match source {
                Source::Probe(observation) => {
                    group.isolated = group.isolated.take().or_else(|| example(observation, self.inquiry));
                    let mut failed = self
                        .blame
                        .rules
                        .iter()
                        .filter(|(_, blamed)| **blamed == rule)
                        .map(|(index, _)| *index);
                    failed.find(|index| self.evidence.judged[*index].case.id == observation.id)
                }
                Source::Case(index) => Some(*index),
            };
            // A name does not excuse a failure for which a rule that counts is to blame, unless that was a guess.
            let (counts, blamed) =
                (|rule| self.evidence.scope.counts::<G>(rule), |index: &usize| self.blame.rules[index]);
            let may_move = |index: &usize| {
                counts(rule) || !counts(blamed(index)) || self.blame.narrowed.contains_key(blamed(index))
            };
            let is_free =
                |index: &usize| !self.placed.contains_key(index) || !self.blame.broken.contains(rule);
            if let Some(index) = index.filter(|index| is_free(index) && may_move(index)) {
                self.blame.rules.insert(index, rule);
                self.placed.insert(index, place);
            }
        }
        self.blame.broken.insert(rule);
    }

    /// A rule that was only the likeliest is not broken after all, if the faults of other rules give its failures.
    fn drop_wrong_guesses(&mut self) {
        let (judged, terms) = (self.evidence.judged, self.inquiry.terms());
        for (rule, (first, _)) in &self.blame.narrowed {
            let traced = judged[*first].traced(terms);
            let matters =
                |group: &&Group<G>| group.fault().is_some_and(|fault| traced.consults_any(&[fault]));
            let heir = self
                .groups
                .iter()
                .find(matters)
                .filter(|_| self.groups.iter().all(|group| group.rule != *rule));
            if let Some(heir) = heir {
                self.blame.broken.remove(rule);
                self.blame
                    .rules
                    .values_mut()
                    .filter(|blamed| *blamed == rule)
                    .for_each(|blamed| *blamed = heir.rule);
            }
        }
    }
}

/// A failure that was not weighed goes to the first group of its rule.
fn place_the_rest<G: Game>(
    judged: &[Judged<G>],
    blame: &mut Blame<G>,
    placed: &HashMap<usize, usize>,
    groups: &mut Vec<Group<G>>,
) {
    for (index, rule) in &blame.rules {
        let key = match judged[*index].verdict.failure() {
            Some(Failure::Broke(breakdown)) => Key::Breakdown(breakdown.symptom),
            _ => Key::Unnamed,
        };
        let is_fit = |group: &Group<G>| {
            group.rule == *rule
                && (group.key == key || (key == Key::Unnamed && matches!(group.key, Key::Faults(_))))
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
        if let Some((index, isolated)) =
            narrowed.filter(|_| group.key == Key::Unnamed && group.isolated.is_none())
        {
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

/// The probe's case, described by the part that is wrong and by nothing else.
fn example<G: Game>(observation: &Observation<G>, inquiry: &mut Inquiry<G>) -> Option<Isolated<G>> {
    let Sight::Wrong { way, right, given } = &observation.sight else { return None };
    let fact = &observation.probe.ways[*way];
    let case = G::case(&fact.request);
    let Verdict::Failed(mut failure) = inquiry.ask_afresh(&[], &case)? else {
        return Some(Isolated::Unrepeatable);
    };
    if let Failure::Wrong(wrong) = &mut *failure {
        let found = &mut wrong.description;
        found.details = G::contrast(fact, right, given).iter().map(|line| one_line(line)).collect();
        for items in [&mut found.missing, &mut found.extra] {
            items.retain(|item| found.details.iter().any(|line| line.contains(item)));
        }
    }
    let answer = case.expect.clone();
    Some(Isolated::Shrunk(Box::new(Shrunk {
        case: completed::<G>(case, answer),
        failure: *failure,
        trail: Vec::new(),
    })))
}
