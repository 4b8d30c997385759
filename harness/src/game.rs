//! What the harness asks of a game.

use std::fmt::Display;

use oracle_wire::difference::{Description, Difference, differences, same_value};
use oracle_wire::{Message, Request, suite, to_json};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

pub type Case<G> = suite::Case<<G as Game>::Request, <G as Game>::Answer>;
pub type Suite<G> = suite::Suite<<G as Game>::Request, <G as Game>::Answer>;

/// What a command line needs in order to mean this game.
pub fn game_flag<G: Game>() -> String {
    G::Request::GAME.map_or(String::new(), |name| format!(" --game {name}"))
}

/// One of a game's two engines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    Reference,
    Optimized,
}

/// A known fault, by its place in [`Game::catalogue`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fault(pub usize);

pub struct FaultEntry {
    pub name: &'static str,
    /// The section of the specification whose rule it breaks.
    pub section: u8,
    /// What goes wrong.
    pub summary: &'static str,
    /// How to fix it.
    pub hint: &'static str,
    /// Whether it hangs on earlier requests, as [`Game::stale_faults`] says.
    pub is_stateful: bool,
}

impl Fault {
    pub fn all<G: Game>() -> impl Iterator<Item = Fault> {
        (0..G::catalogue().len()).map(Fault)
    }

    pub fn named<G: Game>(name: &str) -> Option<Fault> {
        G::catalogue().iter().position(|entry| entry.name == name).map(Fault)
    }

    pub fn entry<G: Game>(self) -> &'static FaultEntry {
        &G::catalogue()[self.0]
    }
}

/// Why a case cannot be put to a port.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skip {
    /// The port does not declare this op.
    Op(&'static str),
    /// Another `key` of its `hello` rules the case out.
    Limit { key: &'static str, reason: &'static str },
    /// The house rules make it too costly for anyone to answer. That fails no run.
    TooLarge,
}

/// A game, seen as requests and answers. `ordered` is always the port's own word on whether it keeps canonical
/// order. The methods that have a body suit a game with small answers.
pub trait Game: Clone + 'static {
    const TITLE: &'static str;
    /// The key under which reports give a position.
    const POSITION_KEY: &'static str;
    /// The section of the specification that has the protocol.
    const PROTOCOL_SECTION: u8;
    /// The tags that follow from a request and its answer.
    const COMPUTED_TAGS: &'static [&'static str] = &[];
    /// All that [`Game::rules_met`] can give.
    const RULES: &'static [&'static str] = &[];
    /// No request that the harness makes up may [cost](Game::cost) more.
    const MOST_UNITS: u64 = u64::MAX;
    /// Pairs of an op and another that asks all that it does. A port that has the second need not have the first.
    const ALTERNATIVES: &'static [(&'static str, &'static str)] = &[];

    type Request: Request;
    type Answer: Message;
    /// The game's own keys of `hello`, as a report shows them.
    type Abilities: Clone + Serialize + JsonSchema + Send + Sync;
    /// A way of being wrong. Failures are grouped by it.
    type Kind: Clone + Ord + Display + Send + Sync;

    /// In the order of the specification, `hello` included.
    fn ops() -> Vec<&'static str>;

    fn op(request: &Self::Request) -> &'static str;

    /// The names and texts of the published suite's files.
    fn published_files() -> Vec<(&'static str, &'static str)>;

    /// # Errors
    ///
    /// With the key of `hello` that is missing or wrong.
    fn abilities(hello: &Value) -> Result<Self::Abilities, String>;

    /// The greeting of a port that has no name and answers nothing.
    fn empty_hello() -> Value {
        serde_json::json!({ "protocol": 1, "name": "", "ops": [], "ordered": false })
    }

    /// What rules out a case whose op the port declares.
    fn skip(_abilities: &Self::Abilities, _request: &Self::Request, _expect: &Self::Answer) -> Option<Skip> {
        None
    }

    /// With whole lists.
    fn answer(engine: Engine, request: &Self::Request) -> Self::Answer;

    /// The code and the message of an answer that is a refusal.
    fn refusal(answer: &Self::Answer) -> Option<(String, String)> {
        let json = to_json(answer);
        Some((json["error"].as_str()?.to_owned(), json["message"].as_str().unwrap_or_default().to_owned()))
    }

    /// Why right implementations may answer this request differently, if they may.
    fn has_no_one_answer(_request: &Self::Request) -> Option<&'static str> {
        None
    }

    /// The answer as a fixture states it.
    fn abridged(answer: Self::Answer) -> Self::Answer {
        answer
    }

    /// For one of [`Game::COMPUTED_TAGS`].
    fn has_tag(_tag: &str, _request: &Self::Request, _answer: &Self::Answer) -> bool {
        false
    }

    /// The special rules that bear on the request's answer.
    fn rules_met(_request: &Self::Request) -> Vec<&'static str> {
        Vec::new()
    }

    fn catalogue() -> &'static [FaultEntry];

    /// The answer of a port with these faults, and in ascending order the faults whose switches were consulted.
    /// No other fault can change that answer. It may be refused as `too_large`.
    fn faulty_answer(request: &Self::Request, faults: &[Fault]) -> (Value, Vec<Fault>);

    /// The faults under which a port that was last sent `previous` gives that request's answer again.
    fn stale_faults(_previous: &Self::Request, _request: &Self::Request) -> Vec<Fault> {
        Vec::new()
    }

    /// None means that the answer is right.
    fn compare(
        _request: &Self::Request,
        expect: &Self::Answer,
        actual: &Value,
        _ordered: bool,
    ) -> Vec<Difference> {
        differences(&to_json(expect), actual, |_, wanted, given| same_value(wanted, given))
    }

    /// For a game that consults its rules to judge an answer in any order: the same, under these house rules.
    fn compare_unordered_under(
        _rules: &[Fault],
        request: &Self::Request,
        expect: &Self::Answer,
        actual: &Value,
    ) -> Vec<Difference> {
        Self::compare(request, expect, actual, false)
    }

    /// Rules out a request whose answer hangs on order only because of these house rules.
    fn skip_unordered_under(_rules: &[Fault], _request: &Self::Request) -> Option<Skip> {
        None
    }

    /// The answer without all that is never compared, so that two answers are alike if these are equal.
    fn normalised(request: &Self::Request, answer: &Value, ordered: bool) -> Value;

    /// A request whose answer would help to describe these differences.
    fn follow_up(_request: &Self::Request, _differences: &[Difference]) -> Option<Self::Request> {
        None
    }

    /// For an answer that is wrong. `follow_up` is the port's answer to [`Game::follow_up`].
    fn describe(
        case: &Case<Self>,
        actual: &Value,
        ordered: bool,
        follow_up: Option<&Value>,
    ) -> Description<Self::Kind>;

    /// Whether a difference of this kind makes most other answers wrong too.
    fn is_fundamental(_kind: &Self::Kind) -> bool {
        false
    }

    /// The request's first position in its written form, if it is valid.
    fn position(request: &Self::Request) -> Option<String>;

    /// A picture of a position, in lines of text.
    fn draw(_position: &str) -> Vec<String> {
        Vec::new()
    }

    /// The work that a plain implementation does for the request, or `None` if that is more than `cap`.
    fn cost(_request: &Self::Request, _cap: u64) -> Option<u64> {
        Some(0)
    }

    /// Whether a fault in the rules shows in the answer itself, and not only through a count or a value.
    fn is_direct(_request: &Self::Request) -> bool {
        true
    }

    /// Orders cases from the easiest to read to the hardest.
    fn reading_effort(case: &Case<Self>) -> impl Ord + Send + use<Self> {
        oracle_wire::to_text(&case.request).len()
    }

    /// A campaign's case: a request, or a few to be sent back to back, all of which `wants` accepts; none if such
    /// are too rare. It accepts only these ops. The case depends on nothing else, so it can be drawn again alone.
    fn draw_case(
        seed: u64,
        number: u64,
        ops: &[&str],
        wants: &dyn Fn(&Self::Request) -> bool,
    ) -> Vec<Self::Request>;

    /// The first request of a case that is not aimed.
    fn fresh(seed: u64, number: u64) -> Self::Request {
        Self::draw_case(seed, number, &Self::ops(), &|_| true).swap_remove(0)
    }

    /// Requests like this one, the most promising first. Each is smaller by a measure that cannot fall for ever.
    fn simpler(request: &Self::Request) -> Vec<Self::Request>;

    /// What two shrunk requests of one op share if they probably fail for one bug.
    fn signature(_request: &Self::Request, _broke_down: bool) -> Value {
        Value::Null
    }
}
