//! What making a suite asks of a game.

use oracle_harness::{Case, Fault, Game};

/// Which limits in `hello` a request gets past. The plainer a witness, the more ports it serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plainness {
    /// Every limit that a port is likely to declare.
    Plain,
    /// The limit on boards.
    Ordinary,
    Odd,
}

impl Plainness {
    pub const ALL: [Plainness; 3] = [Plainness::Plain, Plainness::Ordinary, Plainness::Odd];
}

/// A kind of port that can be asked little, and keeps no order. The quick tier catches all that it can show.
pub struct NarrowPort<Request> {
    pub takes: fn(&Request) -> bool,
    /// The kind of position in a request that it takes.
    pub plainness: fn(&Request) -> Plainness,
    /// Requests that it takes, on positions like that of any request.
    pub recast: fn(&Request) -> Vec<Request>,
}

pub trait Source: Game {
    /// The drafts that were written one by one.
    fn written() -> Vec<Case<Self>>;

    /// The names of the topics that are drawn from a seed.
    fn seeded_topics() -> Vec<&'static str>;

    fn seeded(topic: &str, seed: u64) -> Vec<Case<Self>>;

    /// A draft of this request, whose answer is yet to be computed.
    fn draft(topic: &str, tags: &[&str], why: &str, request: Self::Request) -> Case<Self>;

    /// A tiny request that the fault answers wrongly.
    fn example(fault: Fault) -> Self::Request;

    /// The request under every symmetry of the rules, itself first.
    fn images(request: &Self::Request) -> Vec<Self::Request>;

    /// The tags of the sides that must each have a witness of the fault.
    fn sides(fault: Fault) -> &'static [&'static str];

    fn is_checkable_by_eye(case: &Case<Self>) -> bool;

    /// Whether no case that can be checked by eye shows the fault.
    fn needs_a_large_case(fault: Fault) -> bool;

    /// Whether the fault shows only after another request.
    fn is_stateful(fault: Fault) -> bool;

    /// Some requests that differ from this one in one thing.
    fn twins(request: &Self::Request) -> Vec<Self::Request>;

    /// Tags, each with how many of its cases the quick tier takes for what they cover.
    fn quick_shares() -> Vec<(&'static str, usize)>;

    /// The things that the case covers, each with a weight.
    fn covered(case: &Case<Self>) -> Vec<(String, u32)>;

    fn narrow_ports() -> &'static [NarrowPort<Self::Request>];
}
