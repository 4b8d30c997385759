//! What each probe shows of a port.

use std::collections::HashMap;

use oracle_wire::suite::case_id;
use oracle_wire::to_json;
use serde_json::{Value, json};

use super::evidence::Evidence;
use crate::game::{Fact, Game, Probe};
use crate::inquiry::Inquiry;
use crate::judge::Verdict;
use crate::port::Symptom;

pub enum Sight {
    Right { way: usize },
    /// With what [`Scored::look`](crate::game::Scored::look) gives for the right answer, and for the port's.
    Wrong { way: usize, right: Value, given: Value },
    /// Something else is wrong with the port, and could account for its answer.
    Hidden,
    Unasked,
}

pub struct Observation<'a, G: Game> {
    pub probe: &'a Probe<G>,
    /// That of its case.
    pub id: String,
    pub sight: Sight,
}

impl<G: Game> Observation<'_, G> {
    pub fn is_wrong(&self) -> bool {
        matches!(self.sight, Sight::Wrong { .. })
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
    /// A port that crashes on most things is not doing so over any one rule.
    do_crashes_count: bool,
}

pub fn all<'a, G: Game>(evidence: &Evidence<'a, G>, inquiry: &mut Inquiry<G>) -> Vec<Observation<'a, G>> {
    if evidence.shortfall.is_some() && inquiry.is_closed() {
        return Vec::new();
    }
    let (mut replies, mut answered, mut crashed) = (HashMap::new(), 0, 0);
    for one in evidence.judged {
        let symptom = one.verdict.failure().and_then(|failure| failure.symptom());
        answered += usize::from(one.verdict.is_answered());
        crashed += usize::from(symptom.is_some());
        // A wrong answer is not kept, and is asked for again. That also clears a port whose crash was by chance.
        if matches!(one.verdict, Verdict::Passed) {
            replies.insert(one.case.id.clone(), Reply::Right);
        } else if symptom.is_some_and(|symptom| symptom != Symptom::Crash) {
            replies.insert(one.case.id.clone(), Reply::None);
        }
    }
    let mut observer = Observer { inquiry, replies, do_crashes_count: answered > crashed };
    let mut observations = Vec::new();
    for probe in evidence.probes.get() {
        if probe.only_names && !observations.iter().any(|one: &Observation<G>| one.probe.rule == probe.rule && one.is_wrong()) {
            continue;
        }
        let id = case_id(&probe.ways[0].request);
        let sight = match observer.replies.get(&id) {
            Some(Reply::Right) => Sight::Right { way: 0 },
            None if observer.inquiry.is_closed() => Sight::Unasked,
            _ => observer.probe(probe),
        };
        observations.push(Observation { probe, id, sight });
    }
    observations
}

impl<G: Game> Observer<'_, '_, '_, G> {
    fn probe(&mut self, probe: &Probe<G>) -> Sight {
        let sight = self.ways(&probe.ways);
        let is_wrong = matches!(sight, Sight::Wrong { .. });
        if is_wrong && !probe.controls.iter().all(|control| matches!(self.ways(control), Sight::Right { .. })) {
            return Sight::Hidden;
        }
        sight
    }

    fn ways(&mut self, ways: &[Fact<G>]) -> Sight {
        let mut sight = Sight::Hidden;
        for (way, fact) in ways.iter().enumerate() {
            let do_crashes_count = self.do_crashes_count;
            let (right, given) = match self.reply(&fact.request) {
                Reply::Right => return Sight::Right { way },
                Reply::Differs(right, given) => (G::look(fact, right), G::look(fact, given)),
                Reply::Crash(right) if do_crashes_count => (G::look(fact, right), Some(crash())),
                Reply::Crash(_) | Reply::None => continue,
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
        let inquiry = &mut *self.inquiry;
        self.replies.entry(case_id(request)).or_insert_with(|| {
            let case = G::case(request);
            let case = inquiry.terms().applied::<G>(&case);
            match inquiry.answer(&case) {
                Some(Ok(answer)) => Reply::Differs(to_json(&case.expect), answer),
                Some(Err(Symptom::Crash)) => Reply::Crash(to_json(&case.expect)),
                _ => Reply::None,
            }
        })
    }
}
