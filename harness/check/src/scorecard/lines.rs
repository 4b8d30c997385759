//! One line for each rule.

use std::collections::{BTreeMap, BTreeSet};

use oracle_wire::words::counted;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use super::blame::Blame;
use super::evidence::{Evidence, PARTLY_SELECTED, PROTOCOL};
use super::groups::{Group, Key};
use super::observe::{Observation, Sight};
use crate::game::{Game, NOTATION, Rule};
use crate::hello::Hello;
use crate::inquiry::Inquiry;
use crate::judge::Verdict;

/// What became of a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The port gets right all that it was asked of the rule.
    Holds,
    /// The port gets it wrong.
    Broken,
    /// The port could not be asked, or something else that is wrong hides the rule, or it was set aside.
    NotJudged,
}

/// One rule of the scorecard.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Line {
    /// A rule of the game; or `protocol`, which has a line only if the run fails for something that is no rule's.
    pub rule: &'static str,
    /// Whether it holds.
    pub status: Status,
    /// What the port does, or why the rule is not judged. For a rule that holds it is usually empty.
    pub summary: String,
    /// The number that the port plays by: its limit of the clock or the ply, 0 if it has none, or its moves in a turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub measured: Option<u64>,
    /// Each way in which the port was seen to break the rule.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub habits: Vec<String>,
    /// A table that was measured, in lines of text.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub table: Vec<String>,
    /// The known faults that fit the rule's cases.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<&'static str>,
}

impl Line {
    pub(crate) fn new(rule: &'static str, status: Status, summary: impl Into<String>) -> Line {
        let (habits, table, faults) = Default::default();
        Line { rule, status, summary: summary.into(), measured: None, habits, table, faults }
    }
}

pub fn all<G: Game>(
    evidence: &Evidence<G>,
    observations: &[Observation<G>],
    blame: &Blame<G>,
    groups: &[Group<G>],
    hello: &Hello<G>,
) -> Vec<Line> {
    let mut lines = Vec::new();
    for rule in G::SCORECARD {
        lines.push(if evidence.scope.set_aside.contains(&rule.name) {
            Line::new(rule.name, Status::NotJudged, "it is set aside")
        } else if let Some(line) = failed(rule.name, groups) {
            line
        } else if blame.broken.contains(rule.name) {
            Line::new(rule.name, Status::NotJudged, "it fails cases that were not in this run")
        } else {
            let (status, summary) = unbroken(rule, evidence, observations, blame, hello);
            Line::new(rule.name, status, summary)
        });
    }
    lines.extend(failed(PROTOCOL, groups));
    lines
}

/// `None` if no failure is the rule's.
fn failed<G: Game>(rule: &'static str, groups: &[Group<G>]) -> Option<Line> {
    let (slow, wrong): (Vec<_>, Vec<_>) =
        groups.iter().filter(|group| group.rule == rule).partition(|group| group.is_slow());
    if wrong.is_empty() {
        let cases = counted(slow.first()?.members.len(), "case");
        return Some(Line::new(rule, Status::NotJudged, format!("the port is too slow for {cases}")));
    }
    let mut line = Line::new(rule, Status::Broken, "");
    let mut sentences = Vec::new();
    for group in wrong {
        match &group.key {
            Key::Faults(faults) if faults.len() == 1 => {
                line.faults.push(G::row(faults[0]).name);
                sentences.push(G::row(faults[0]).summary);
            }
            Key::Breakdown(_) if !sentences.is_empty() => {}
            _ => sentences.extend(group.habits.first().map(String::as_str)),
        }
        line.habits.extend(group.habits.iter().cloned());
    }
    sentences.dedup();
    Some(Line { summary: sentences.join(" "), ..line })
}

fn unbroken<G: Game>(
    rule: &Rule,
    evidence: &Evidence<G>,
    observations: &[Observation<G>],
    blame: &Blame<G>,
    hello: &Hello<G>,
) -> (Status, String) {
    let not_judged = |why: &str| (Status::NotJudged, why.to_owned());
    let unselected = evidence.shortfall.unwrap_or("its cases were not selected");
    let own = |request: &G::Request| G::rule_of(request) == Some(rule.name);
    // A position that the port writes wrongly may only have been miswritten, so it clears no suspect.
    let spoilt = blame.rules.iter().filter(|(index, blamed)| {
        let one = &evidence.judged[**index];
        let mut suspects = one.verdict.wrong_answer().into_iter().flat_map(|wrong| &wrong.suspects);
        own(&one.case.request) || (**blamed == NOTATION && suspects.any(|rules| rules[0] == rule.name))
    });
    let beneath = BTreeSet::from_iter(spoilt.map(|(_, rule)| format!("`{rule}`")));
    if !beneath.is_empty() {
        return not_judged(&format!("it rests on {}", Vec::from_iter(beneath).join(", ")));
    }

    if evidence.probes.leave_out(rule) {
        return not_judged(PARTLY_SELECTED);
    }

    // For each habit, whether the port was seen not to have it.
    let mut habits: BTreeMap<&str, bool> = BTreeMap::new();
    for observation in observations.iter().filter(|one| one.probe.rule == rule.name && !one.probe.only_names)
    {
        if matches!(observation.sight, Sight::Unasked) {
            return not_judged(unselected);
        }
        *habits.entry(&observation.probe.habit).or_default() |=
            matches!(observation.sight, Sight::Right { .. });
    }
    let hidden = habits.values().filter(|is_cleared| !**is_cleared).count();
    if 2 * hidden > habits.len() {
        return not_judged("what else is wrong hides it");
    }
    if hidden > 0 {
        return (
            Status::Holds,
            format!("but what else is wrong hides {hidden} of its {}", counted(habits.len(), "point")),
        );
    }

    let has_passed =
        evidence.judged.iter().any(|one| matches!(one.verdict, Verdict::Passed) && own(&one.case.request));
    let has_own_cases = || evidence.published.iter().any(|case| own(&case.request));
    if (has_passed && evidence.shortfall.is_none()) || (!habits.is_empty() && !has_own_cases()) {
        return (Status::Holds, String::new());
    }
    let can_be_asked = (evidence.shortfall.is_some() && observations.is_empty())
        || evidence
            .published
            .iter()
            .any(|case| own(&case.request) && hello.skip(&case.request, &case.expect).is_none());
    not_judged(&if can_be_asked { unselected.to_owned() } else { lack(rule, hello) })
}

fn lack<G: Game>(rule: &Rule, hello: &Hello<G>) -> String {
    let has_an_op = rule.ops.is_empty() || rule.ops.iter().any(|op| hello.ops.contains(op));
    let ops = Vec::from_iter(rule.ops.iter().map(|op| format!("`{op}`"))).join(" or ");
    match (has_an_op, rule.needs) {
        (false, None) => format!("it needs {ops}"),
        (false, Some(more)) => format!("it needs {ops}, and {more}"),
        (true, Some(more)) => format!("it needs {more}"),
        (true, None) => "the port's `hello` rules out its cases".to_owned(),
    }
}

/// Adds what can be measured. Gives the keys of `hello` that would declare it, and the rules that they speak for.
pub fn measure<G: Game>(
    lines: &mut [Line],
    inquiry: &mut Inquiry<G>,
) -> (Vec<(&'static str, Value)>, Vec<&'static str>) {
    let hello = inquiry.hello().clone();
    let has_house_rules = !inquiry.terms().house_rules.is_empty();
    let is_broken = |rule: &str| match lines.iter().find(|line| line.rule == rule)?.status {
        // What holds under house rules need not be what the port declares.
        Status::Holds if !has_house_rules => Some(false),
        Status::Broken => Some(true),
        _ => None,
    };
    let found =
        G::measure(hello.declared(), &is_broken, &mut |request| inquiry.answer(&G::case(request))?.ok());
    for measure in found.measures {
        let Some(line) = lines.iter_mut().find(|line| line.rule == measure.rule) else { continue };
        (line.measured, line.table) = (measure.number, measure.table);
        line.summary = measure.sentence.unwrap_or(line.summary.clone());
    }
    (found.hello, found.declared)
}
