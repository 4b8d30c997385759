//! What making a suite asks of a game.

use oracle_harness::{Case, Fault, Game};

/// A kind of port that can be asked little, and keeps no order. The quick tier catches all that it can show.
pub struct NarrowPort<Request> {
    pub takes: fn(&Request) -> bool,
    /// Whether a request that it takes is left when it also declares every limit on positions.
    pub is_plain: fn(&Request) -> bool,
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

    fn narrow_ports() -> &'static [NarrowPort<Self::Request>];
}
