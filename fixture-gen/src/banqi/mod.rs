//! The generators of Banqi's cases.

mod boards;
pub mod fresh;
mod games;
pub mod narrow;
pub mod question;
pub mod setup;
mod spelling;
pub mod symmetry;
pub mod tags;
pub mod topics;
pub mod twins;

use banqi_protocol::{Answer, Request};

pub type Case = oracle_wire::suite::Case<Request, Answer>;

/// No generated request takes an unpruned search through more positions.
pub const MOST_POSITIONS: u64 = 30_000;

/// A case whose answer is yet to be computed.
pub fn draft(topic: &str, own_tags: &[&str], why: &str, request: Request) -> Case {
    let tags = own_tags.iter().copied().chain(tags::rules_met(&request)).map(str::to_owned).collect();
    Case { topic: topic.to_owned(), why: why.to_owned(), tags, ..Case::new(request, Answer::default()) }
}
