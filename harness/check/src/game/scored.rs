//! A game's rules, and the cases that isolate each.

use serde_json::Value;

use super::greeting::{Declared, Greeting};
use super::protocol::Case;

/// The rule that every game has, of reading and writing a position.
pub const NOTATION: &str = "notation";
/// The rule of the order of lists.
pub const ORDER: &str = "order";

/// A line of the scorecard.
pub struct Rule {
    pub name: &'static str,
    /// Of the specification.
    pub section: u8,
    /// Whether `--claim play` claims it.
    pub is_of_play: bool,
    /// A port must have one of these for it to be judged.
    pub ops: &'static [&'static str],
    /// What else it must declare.
    pub needs: Option<&'static str>,
}

impl Rule {
    pub const fn of_play(name: &'static str, section: u8, ops: &'static [&'static str]) -> Rule {
        Rule { name, section, is_of_play: true, ops, needs: None }
    }

    pub const fn other(name: &'static str, section: u8, ops: &'static [&'static str]) -> Rule {
        Rule { name, section, is_of_play: false, ops, needs: None }
    }

    pub const fn needing(self, needs: &'static str) -> Rule {
        Rule { needs: Some(needs), ..self }
    }
}

/// One part of the answer to one request.
#[derive(Clone)]
pub struct Fact<G: Scored> {
    pub request: G::Request,
    pub part: G::Part,
}

/// Ways of asking one thing. A port has it right if it has any of them right.
pub type Ways<G> = Vec<Fact<G>>;

/// What isolates one thing about one rule.
#[derive(Clone)]
pub struct Probe<G: Scored> {
    pub rule: &'static str,
    /// What a port does that gets it wrong, in a sentence. Probes of one thing share it.
    pub habit: String,
    /// The request of the first is a case of the run.
    pub ways: Ways<G>,
    /// What else could make it wrong. Unless the port has all of these right, the probe says nothing.
    pub controls: Vec<Ways<G>>,
    /// Such a probe is no case, and is asked only to tell the known faults of a broken rule apart. Its position
    /// need not be one that a game reaches.
    pub only_names: bool,
}

/// A number or a table that the port was found to play by.
pub struct Measure {
    pub rule: &'static str,
    pub number: Option<u64>,
    /// How it differs from what the port declares, if it does.
    pub sentence: Option<String>,
    pub table: Vec<String>,
}

#[derive(Default)]
pub struct Measures {
    pub measures: Vec<Measure>,
    /// The keys of `hello` that would declare what was measured.
    pub hello: Vec<(&'static str, Value)>,
    /// The broken rules that those keys speak for.
    pub declared: Vec<&'static str>,
}

pub trait Scored: Greeting {
    /// In the order of the report, where a rule comes after those that it rests on.
    const SCORECARD: &'static [Rule];
    /// The suite version that brought the probes.
    const PROBES_SINCE: u32 = 1;

    /// Which part of an answer a fact is about.
    type Part: Clone + Send + Sync;

    /// Those that this port can be asked. Each is on a position that could arise in a game.
    fn probes(_port: Declared<Self>) -> Vec<Probe<Self>> {
        Vec::new()
    }

    /// Probes of what is wrong with an answer, for a bug that no other probe meets. Those of broken rules are not used.
    fn probes_from(
        _port: Declared<Self>,
        _request: &Self::Request,
        _answer: &Value,
        _is_broken: &dyn Fn(&str) -> bool,
    ) -> Vec<Probe<Self>> {
        Vec::new()
    }

    /// The fact as an answer has it; `None` if the answer does not say.
    fn look(_fact: &Fact<Self>, answer: &Value) -> Option<Value> {
        Some(answer.clone())
    }

    /// The difference between two things that [`Scored::look`] gave.
    fn contrast(_fact: &Fact<Self>, right: &Value, given: &Value) -> Vec<String> {
        vec![format!("expected {right}, got {given}")]
    }

    /// For a request whose whole answer is one rule's affair, as a count or a value is: that rule.
    fn rule_of(request: &Self::Request) -> Option<&'static str>;

    /// The rules that the request's answer turns on: its own first, and then the rarer ones.
    fn rules_at_stake(request: &Self::Request) -> Vec<&'static str> {
        Vec::from_iter(Self::rule_of(request))
    }

    /// For each thing that is wrong with an answer, every rule whose breach could cause it, the likeliest first.
    /// The answer is `null` if there was none.
    fn suspects(case: &Case<Self>, answer: &Value) -> Vec<Vec<&'static str>>;

    /// A request that only asks how the port reads this one's position.
    fn reading(_port: Declared<Self>, _request: &Self::Request) -> Option<Self::Request> {
        None
    }

    /// Whether no game reaches the request's position.
    fn is_unreachable(_request: &Self::Request) -> bool {
        false
    }

    /// `is_broken` is `None` for a rule that was not judged. The port is asked only about broken ones.
    fn measure(
        _port: Declared<Self>,
        _is_broken: &dyn Fn(&str) -> Option<bool>,
        _ask: &mut dyn FnMut(&Self::Request) -> Option<Value>,
    ) -> Measures {
        Measures::default()
    }
}
