//! Cases of Dice Chess, and their size.

use dicechess_protocol::{Answer, Request};
use oracle_wire::suite::SLOW;

pub use dicechess_protocol::Case;

/// A case with an empty answer.
pub fn draft(topic: &str, tags: &[&str], why: impl Into<String>, request: Request) -> Case {
    let mut case = Case::new(request, Answer::default());
    case.topic = topic.to_owned();
    case.tags = tags.iter().map(|tag| (*tag).to_owned()).collect();
    case.why = why.into();
    case
}

/// At most six pieces and twenty listed turns.
pub fn is_checkable_by_eye(case: &Case) -> bool {
    let answers = [&case.expect].into_iter().chain(case.expect.answers.iter().flatten());
    let listed = answers.map(|answer| {
        answer.paths.as_ref().map_or(0, |paths| paths.count())
            + answer.turns.as_ref().map_or(0, |turns| turns.count())
    });
    piece_count(&case.request) <= 6 && listed.sum::<u64>() <= 20 && !case.has_tag(SLOW)
}

/// The most pieces on any of its boards, valid or not.
pub fn piece_count(request: &Request) -> usize {
    let count =
        |dfen: &str| dfen.bytes().take_while(|byte| *byte != b' ').filter(u8::is_ascii_alphabetic).count();
    request.queries().iter().filter_map(Request::dfen).map(count).max().unwrap_or(0)
}
