//! Drafts of cases.

use banqi_protocol::{Answer, Case, Request};

use crate::tags;

/// A case whose answer is yet to be computed.
pub fn draft(topic: &str, own_tags: &[&str], why: &str, request: Request) -> Case {
    let tags = own_tags.iter().copied().chain(tags::rules_met(&request)).map(str::to_owned).collect();
    Case { topic: topic.to_owned(), why: why.to_owned(), tags, ..Case::new(request, Answer::default()) }
}
