//! The bodies of Banqi's fuzz targets.

use arbitrary::Unstructured;
use banqi_fixture_gen::question::Question;
use banqi_optimized::{Action, Position, Recorded};
use banqi_protocol::{Answer, Engine, Evaluation, Game, Op, Request, answer_line};

use super::choices::{Choices, unopened};
use super::{agree, shortcuts};
use crate::fuzz::is_one_reply;

/// Keeps one input to a few milliseconds.
const MOST_POSITIONS: u64 = 2_000;

/// A BFEN, and on a second line the actions played. Both engines accept the same texts, and write them alike.
pub fn parsers(data: &[u8]) {
    let Ok(text) = std::str::from_utf8(data) else { return };
    let (bfen, played) = text.split_once('\n').unwrap_or((text, ""));
    for word in played.split(' ') {
        assert!(word.parse::<Action>().ok().is_none_or(|action| action.to_string() == word));
        assert!(word.parse::<Recorded>().ok().is_none_or(|recorded| recorded.to_string() == word));
    }
    let Some(written) = agree::on(&Request::parse(bfen)).bfen else { return };
    assert_eq!(agree::on(&Request::parse(&written)).bfen.as_ref(), Some(&written));
    agree::on(&Request::play(Game::new(bfen).with_played(played)));
    if let Some(state) = agree::on(&Request::pack_state(bfen, None)).state {
        let position: Position = written.parse().unwrap();
        assert_eq!(Position::from_state(&state, position.size()).ok(), Some(position));
    }
}

/// Any line that is not blank gets one line of JSON, and a request gets the same answer from both engines.
pub fn protocol_line(data: &[u8]) {
    let reply = answer_line(data, |request| match request.positions(MOST_POSITIONS) {
        Some(_) if *request == Request::Hello => Engine::Optimized.answer(request),
        Some(_) => agree::on(request),
        None => Answer::default(),
    });
    is_one_reply(data, reply);
}

/// A game built from the bytes, and one question about it.
pub fn differential(data: &[u8]) {
    if let Ok(request) = request(&mut Unstructured::new(data)) {
        agree::on(&request);
    }
}

/// A search, aimed at the shortcut that the first byte picks.
pub fn search(data: &[u8]) {
    if let Some((aim, rest)) = data.split_first() {
        shortcuts::ALL[usize::from(*aim) % shortcuts::ALL.len()].check(rest);
    }
}

fn request(bytes: &mut Unstructured) -> arbitrary::Result<Request> {
    let op = *bytes.choose(&Op::ALL[1..])?;
    let evaluation = *bytes.choose(&[Evaluation::Static, Evaluation::Dynamic])?;
    let (depth, count) = (bytes.int_in_range(0..=8)?, bytes.int_in_range(0..=48)?);
    let (size, side, rules, counters) = bytes.arbitrary()?;
    let seed = if op == Op::TestPosition { bytes.arbitrary::<u64>()? >> 11 } else { 0 };
    let set: Option<[u8; 7]> = if op == Op::PackState { bytes.arbitrary()? } else { None };
    let pieces = (0..count).map(|_: u8| bytes.arbitrary()).collect::<Result<_, _>>()?;
    let rest = bytes.bytes(bytes.len())?;
    let plays = rest.chunks_exact(2).take(40).map(|pair| (pair[0], pair[1])).collect();
    let mut question = Choices { size, pieces, side, rules, counters, plays }.question();
    if op == Op::TestPosition && depth > 0 {
        question.setup = unopened(&question.setup);
    }
    let (revealed, pieces) = (u64::from(count % 33), set.map(|set| set.map(|count| count % 5)));
    Ok(Question { op, depth, evaluation, seed, revealed, pieces, ..question }
        .within(MOST_POSITIONS)
        .request())
}
