//! Giving every failure its rule.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::evidence::{Evidence, PROTOCOL};
use super::observe::Observation;
use crate::game::{Case, Game, NOTATION};
use crate::inquiry::Inquiry;
use crate::isolate::{Isolated, isolate};
use crate::judge::{Failure, Judged, Verdict, WrongAnswer};
use crate::port::Symptom;

type Rules = BTreeSet<&'static str>;

pub struct Blame<G: Game> {
    pub broken: Rules,
    /// By the index of each judged case that failed.
    pub rules: BTreeMap<usize, &'static str>,
    /// For a rule that no probe found broken: the failure that broke it, narrowed down.
    pub narrowed: BTreeMap<&'static str, (usize, Option<Isolated<G>>)>,
}

/// The indices of the failures, with the plainest evidence first: it has the fewest suspects. So a number comes after
/// what it rests on.
fn in_order<G: Game>(judged: &[Judged<G>]) -> Vec<usize> {
    let mut failed = Vec::from_iter((0..judged.len()).filter(|at| judged[*at].verdict.failure().is_some()));
    failed.sort_by_cached_key(|at| {
        let one = &judged[*at];
        let fewest = one
            .verdict
            .wrong_answer()
            .and_then(|wrong| wrong.suspects.iter().map(|rules| Rules::from_iter(rules.clone()).len()).min());
        let is_unreachable = G::rule_of(&one.case.request).is_none() && G::is_unreachable(&one.case.request);
        (remoteness(one), is_unreachable, fewest.unwrap_or(usize::MAX), merit(one))
    });
    failed
}

/// A position that is misread makes any answer wrong, and a wrong rule of play any number.
fn remoteness<G: Game>(one: &Judged<G>) -> u8 {
    G::rule_of(&one.case.request).map_or(1, |rule| if rule == NOTATION { 0 } else { 2 })
}

/// Orders failures from the best example to the worst.
pub fn merit<G: Game>(one: &Judged<G>) -> impl Ord + use<G> {
    let request = &one.case.request;
    (
        remoteness(one),
        G::is_unreachable(request),
        !G::is_direct(request),
        G::reading_effort(one.case),
        one.case.id.clone(),
    )
}

/// What the same process of the port had been sent before this case.
pub fn earlier<'a, G: Game>(judged: &[Judged<'a, G>], index: usize) -> Vec<&'a Case<G>> {
    let was_sent = |one: &&Judged<G>| one.process == judged[index].process && one.verdict.is_answered();
    judged[..index].iter().filter(was_sent).map(|one| one.case).collect()
}

fn unexplained<G: Game>(wrong: &WrongAnswer<G>, broken: &Rules) -> Option<&'static str> {
    let is_open = |suspects: &&Vec<&str>| !suspects.iter().any(|rule| broken.contains(rule));
    wrong.suspects.iter().find(is_open).map(|suspects| suspects[0])
}

pub fn all<G: Game>(
    evidence: &Evidence<G>,
    observations: &[Observation<G>],
    inquiry: &mut Inquiry<G>,
) -> Blame<G> {
    let mut shown: HashMap<&str, Vec<&'static str>> = HashMap::new();
    for observation in observations.iter().filter(|observation| observation.is_wrong()) {
        shown.entry(&observation.id).or_default().push(observation.probe.rule);
    }
    let broken: Rules = shown.values().flatten().copied().collect();
    let misreads_all = broken.contains(NOTATION);
    // A crash is excused with a rule only if the port is known to crash over that rule.
    let crashing =
        Rules::from_iter(observations.iter().filter(|one| one.is_a_crash()).map(|one| one.probe.rule));
    let may_crash = |rule: &str| crashing.contains(rule) || evidence.scope.counts::<G>(rule);
    let mut blame = Blame { broken, rules: BTreeMap::new(), narrowed: BTreeMap::new() };

    for index in in_order(evidence.judged) {
        let one = &evidence.judged[index];
        let mut rules = shown.get(one.case.id.as_str()).cloned().unwrap_or_default();
        match one.verdict.failure().expect("it failed") {
            Failure::Broke(_) if !rules.is_empty() => {}
            Failure::Broke(breakdown) => {
                rules.push(blame.of_breakdown(one.case, breakdown.symptom, &may_crash))
            }
            Failure::Wrong(wrong) => {
                if unexplained(wrong, &blame.broken).is_some() {
                    rules.push(if misreads_all {
                        NOTATION
                    } else {
                        blame.of_new(evidence.judged, index, wrong, inquiry)
                    });
                }
                for suspects in &wrong.suspects {
                    rules.extend(suspects.iter().find(|rule| blame.broken.contains(*rule)));
                }
            }
        }
        let deciding = rules.iter().find(|rule| evidence.scope.counts::<G>(rule));
        blame.rules.insert(index, deciding.unwrap_or(&rules[0]));
    }
    blame
}

impl<G: Game> Blame<G> {
    fn of_breakdown(
        &mut self,
        case: &Case<G>,
        symptom: Symptom,
        may_crash: &dyn Fn(&str) -> bool,
    ) -> &'static str {
        if symptom == Symptom::Slow {
            return G::rule_of(&case.request).unwrap_or(PROTOCOL);
        }
        let mut rule = PROTOCOL;
        if matches!(symptom, Symptom::Crash | Symptom::Hang) {
            let suspects = G::suspects(case, &serde_json::Value::Null).concat();
            let known = suspects.into_iter().find(|rule| self.broken.contains(rule) && may_crash(rule));
            rule = known.or(G::rule_of(&case.request)).unwrap_or(PROTOCOL);
        }
        self.broken.insert(rule);
        rule
    }

    fn misreads(&self, case: &Case<G>, inquiry: &mut Inquiry<G>) -> bool {
        let reading =
            G::reading(inquiry.hello().declared(), &case.request).filter(|_| self.broken.contains(NOTATION));
        reading
            .and_then(|reading| inquiry.ask(&G::case(&reading)))
            .is_some_and(|verdict| verdict.failure().is_some())
    }

    /// For a wrong answer that no broken rule accounts for.
    fn of_new(
        &mut self,
        judged: &[Judged<G>],
        index: usize,
        wrong: &WrongAnswer<G>,
        inquiry: &mut Inquiry<G>,
    ) -> &'static str {
        let case = judged[index].case;
        if self.misreads(case, inquiry) {
            return NOTATION;
        }
        let own_rule = G::rule_of(&case.request);
        let is_known_to_remember = self.narrowed.contains_key(PROTOCOL) && own_rule.is_none();
        if is_known_to_remember && matches!(inquiry.ask_afresh(&[], case), Some(Verdict::Passed)) {
            return PROTOCOL;
        }

        let isolated = isolate(inquiry, &earlier(judged, index), case, &|wrong| {
            unexplained(wrong, &self.broken).is_some()
        });
        let rule = match &isolated {
            Some(Isolated::Shrunk(shrunk)) if self.misreads(&shrunk.case, inquiry) => return NOTATION,
            Some(Isolated::Shrunk(shrunk)) => {
                shrunk.failure.wrong_answer().and_then(|wrong| unexplained(wrong, &self.broken))
            }
            Some(Isolated::SpoiledBy(_) | Isolated::Unrepeatable) => own_rule.or(Some(PROTOCOL)),
            None => None,
        };
        let rule = rule.or(unexplained(wrong, &self.broken)).expect("it is unexplained");
        self.broken.insert(rule);
        self.narrowed.entry(rule).or_insert((index, isolated));
        rule
    }
}
