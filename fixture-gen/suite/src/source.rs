//! What making a suite asks of a game.

use oracle_harness::{Case, Game};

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
    /// The tags of the sides to move.
    const SIDES: &'static [&'static str] = &[];

    /// The drafts that were written one by one.
    fn written() -> Vec<Case<Self>> {
        Vec::new()
    }

    /// The names of the topics that are drawn from a seed.
    fn seeded_topics() -> Vec<&'static str>;

    fn seeded(topic: &str, seed: u64) -> Vec<Case<Self>>;

    /// A draft of this request, whose answer is yet to be certified.
    fn draft(topic: &str, tags: &[&str], why: &str, request: Self::Request) -> Case<Self> {
        let tags = tags.iter().map(ToString::to_string).collect();
        Case::<Self> { topic: topic.to_owned(), why: why.to_owned(), tags, ..Self::case(&request) }
    }

    /// The request under every symmetry of the rules, itself first.
    fn images(request: &Self::Request) -> Vec<Self::Request> {
        vec![request.clone()]
    }

    fn is_checkable_by_eye(_case: &Case<Self>) -> bool {
        true
    }

    /// Some requests that differ from this one in one thing.
    fn twins(_request: &Self::Request) -> Vec<Self::Request> {
        Vec::new()
    }

    /// Tags, each with how many of its cases the quick tier takes for what they cover.
    fn quick_shares() -> Vec<(&'static str, usize)> {
        Vec::new()
    }

    /// The things that the case covers, each with a weight.
    fn covered(_case: &Case<Self>) -> Vec<(String, u32)> {
        Vec::new()
    }

    fn narrow_ports() -> &'static [NarrowPort<Self::Request>] {
        &[]
    }
}
