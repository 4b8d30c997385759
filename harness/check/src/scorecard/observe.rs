//! What each probe shows of a port.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};

use oracle_wire::suite::case_id;
use oracle_wire::to_json;
use serde_json::{Value, json};

use super::evidence::Evidence;
use crate::game::{Fact, Game, NOTATION, Probe};
use crate::inquiry::Inquiry;
use crate::judge::{Judged, Verdict};
use crate::port::Symptom;

/// So many failures have probes made from them.
const MOST_LOOKED_INTO: usize = 250;

/// A port that crashes on most requests of an op is not doing so over any one rule. After so many more crashes than
/// answers, it is not asked that op again.
const FEW_CRASHES: usize = 3;

pub enum Sight {
    Right {
        way: usize,
    },
    /// With what [`Scored::look`](crate::game::Scored::look) gives for the right answer, and for the port's.
    Wrong {
        way: usize,
        right: Value,
        given: Value,
    },
    /// Something else is wrong with the port, and could account for its answer.
    Hidden,
    Unasked,
}

pub struct Observation<'a, G: Game> {
    pub probe: Cow<'a, Probe<G>>,
    /// That of its case.
    pub id: String,
    pub sight: Sight,
}

impl<G: Game> Observation<'_, G> {
    pub fn is_wrong(&self) -> bool {
        matches!(self.sight, Sight::Wrong { .. })
    }

    pub fn is_a_crash(&self) -> bool {
        matches!(&self.sight, Sight::Wrong { given, .. } if *given == crash())
    }
}

/// What stands for a fact if the port crashes on its request.
pub fn crash() -> Value {
    json!({ "crash": true })
}

enum Reply {
    Right,
    /// The right answer, and the port's.
    Differs(Value, Value),
    Crash(Value),
    None,
}

struct Observer<'i, 'p, 'a, G: Game> {
    inquiry: &'i mut Inquiry<'p, 'a, G>,
    /// By case id.
    replies: HashMap<String, Reply>,
    /// By op, how many requests were answered and how many were not.
    tallies: HashMap<&'static str, (usize, usize)>,
    /// The rules that a fresh process has got wrong.
    confirmed: HashSet<&'static str>,
}

pub fn all<'a, G: Game>(evidence: &Evidence<'a, G>, inquiry: &mut Inquiry<G>) -> Vec<Observation<'a, G>> {
    if evidence.shortfall.is_some() && inquiry.is_closed() {
        return Vec::new();
    }
    let (mut replies, mut tallies) = (HashMap::new(), HashMap::<_, (usize, usize)>::new());
    for one in evidence.judged {
        let symptom = one.verdict.failure().and_then(|failure| failure.symptom());
        let (answered, crashed) = tallies.entry(G::op(&one.case.request)).or_default();
        *answered += usize::from(one.verdict.is_answered());
        *crashed += usize::from(symptom.is_some());
        // A wrong answer is not kept, and is asked for again. That also clears a port whose crash was by chance.
        if matches!(one.verdict, Verdict::Passed) {
            replies.insert(one.case.id.clone(), Reply::Right);
        } else if symptom.is_some_and(|symptom| symptom != Symptom::Crash) {
            replies.insert(one.case.id.clone(), Reply::None);
        }
    }
    let mut observer = Observer { inquiry, replies, tallies, confirmed: HashSet::new() };
    let mut observations = Vec::new();
    for probe in evidence.probes.get() {
        if probe.only_names
            && !observations.iter().any(|one: &Observation<G>| one.probe.rule == probe.rule && one.is_wrong())
        {
            continue;
        }
        let id = case_id(&probe.ways[0].request);
        let sight = match observer.replies.get(&id) {
            Some(Reply::Right) => Sight::Right { way: 0 },
            None if observer.inquiry.is_closed() => Sight::Unasked,
            _ => observer.probe(probe),
        };
        observations.push(Observation { probe: Cow::Borrowed(probe), id, sight });
    }
    observer.look_into(evidence.judged, &mut observations);
    observations
}

impl<G: Game> Observer<'_, '_, '_, G> {
    /// Adds a probe for each further rule that the failures can be shown to break.
    fn look_into(&mut self, judged: &[Judged<G>], observations: &mut Vec<Observation<G>>) {
        let mut broken: HashSet<&str> =
            observations.iter().filter(|one| one.is_wrong()).map(|one| one.probe.rule).collect();
        let is_plain = |one: &&Judged<G>| {
            let request = &one.case.request;
            one.verdict.wrong_answer().is_some()
                && G::rule_of(request).is_none()
                && !G::is_unreachable(request)
        };
        let mut failures =
            Vec::from_iter(judged.iter().filter(is_plain).filter(|_| !broken.contains(NOTATION)));
        failures.sort_by_cached_key(|one| G::reading_effort(one.case));
        // The kinds of failure take turns, so that a common one does not crowd out a rare one.
        let mut counts: HashMap<_, usize> = HashMap::new();
        failures.sort_by_cached_key(|one| {
            let suspects = one.verdict.wrong_answer().into_iter().flat_map(|wrong| &wrong.suspects);
            let likeliest = Vec::from_iter(suspects.map(|rules| rules[0]));
            let is_explained = likeliest.iter().all(|rule| broken.contains(rule));
            let count = counts.entry((G::op(&one.case.request), likeliest)).or_default();
            *count += 1;
            (is_explained, *count)
        });
        let hello = self.inquiry.hello().clone();
        for Judged { case, .. } in failures.into_iter().take(MOST_LOOKED_INTO) {
            let Reply::Differs(_, answer) = self.reply(&case.request) else { continue };
            for probe in
                G::probes_from(hello.declared(), &case.request, answer, &|rule| broken.contains(rule))
            {
                if !broken.contains(probe.rule)
                    && let sight @ Sight::Wrong { .. } = self.probe(&probe)
                {
                    broken.insert(probe.rule);
                    observations.push(Observation { probe: Cow::Owned(probe), id: case.id.clone(), sight });
                }
            }
        }
    }

    fn probe(&mut self, probe: &Probe<G>) -> Sight {
        let sight = self.ways(&probe.ways);
        let is_wrong = matches!(sight, Sight::Wrong { .. });
        if is_wrong && !probe.controls.iter().all(|control| matches!(self.ways(control), Sight::Right { .. }))
        {
            return Sight::Hidden;
        }
        // A port that remembers too much is wrong on any probe that follows a like one.
        if let Sight::Wrong { way, given, .. } = &sight
            && *given != crash()
            && !self.confirmed.contains(probe.rule)
        {
            // It is asked twice, since a port that is a function cannot be restarted.
            let case = G::case(&probe.ways[*way].request);
            let verdicts = [self.inquiry.ask_afresh(&[], &case), self.inquiry.ask(&case)];
            if verdicts.iter().any(|verdict| matches!(verdict, Some(Verdict::Passed))) {
                return Sight::Hidden;
            }
            self.confirmed.insert(probe.rule);
        }
        sight
    }

    fn ways(&mut self, ways: &[Fact<G>]) -> Sight {
        let mut sight = Sight::Hidden;
        for (way, fact) in ways.iter().enumerate() {
            let (right, given) = match self.reply(&fact.request) {
                Reply::Right => return Sight::Right { way },
                Reply::Differs(right, given) => (G::look(fact, right), G::look(fact, given)),
                Reply::Crash(right) => (G::look(fact, right), Some(crash())),
                Reply::None => continue,
            };
            let Some((right, given)) = right.zip(given) else { continue };
            if right == given {
                return Sight::Right { way };
            }
            if matches!(sight, Sight::Hidden) {
                sight = Sight::Wrong { way, right, given };
            }
        }
        sight
    }

    fn reply(&mut self, request: &G::Request) -> &Reply {
        let (inquiry, (answered, crashed)) =
            (&mut *self.inquiry, self.tallies.entry(G::op(request)).or_default());
        self.replies.entry(case_id(request)).or_insert_with(|| {
            if *crashed > *answered + FEW_CRASHES {
                return Reply::None;
            }
            let case = G::case(request);
            let case = inquiry.terms().applied::<G>(&case);
            match inquiry.answer(&case) {
                Some(Ok(answer)) => {
                    *answered += 1;
                    Reply::Differs(to_json(&case.expect), answer)
                }
                Some(Err(symptom)) => {
                    *crashed += 1;
                    let is_telling = symptom == Symptom::Crash && *answered > *crashed;
                    if is_telling { Reply::Crash(to_json(&case.expect)) } else { Reply::None }
                }
                None => Reply::None,
            }
        })
    }
}
