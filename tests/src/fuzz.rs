//! The bodies of the fuzz targets. They are here so that the corpus also runs as ordinary tests.

use arbitrary::Unstructured;
use dicechess_fixture_gen::from_bytes::setup;
use dicechess_fixture_gen::questions::Question;
use dicechess_protocol::{Answer, Engine, Request, answer_line};
use serde_json::Value;

use crate::agree;
use crate::searching::Leaves;

/// Keeps one input to a few milliseconds.
const MOST_UNITS: u64 = 5_000;

/// Both parsers accept the same texts, and write them alike.
pub fn parsers(data: &[u8]) {
    let Ok(text) = std::str::from_utf8(data) else { return };
    let written = agree::on(&Request::Parse { dfen: text.to_owned() }).dfen;
    if let Some(dfen) = written {
        agree::on(&Request::PackFlags { dfen: text.to_owned() });
        assert_eq!(agree::on(&Request::Parse { dfen: dfen.clone() }).dfen, Some(dfen));
    }
}

/// Any line that is not blank gets one line of JSON, and a request gets the same answer from both engines.
pub fn protocol_line(data: &[u8]) {
    let reply = answer_line(data, |request| match request.units(MOST_UNITS) {
        Some(_) if is_an_engines_own_affair(request) => Engine::Optimized.answer(request),
        Some(_) => agree::on(request),
        None => Answer::default(),
    });
    is_one_reply(data, reply);
}

pub(crate) fn is_one_reply(data: &[u8], reply: Option<String>) {
    assert_eq!(reply.is_none(), data.len() <= 1 << 20 && data.trim_ascii().is_empty());
    if let Some(reply) = reply {
        assert!(!reply.contains('\n'));
        assert!(serde_json::from_str::<Value>(&reply).is_ok_and(|json| json.is_object()));
    }
}

fn is_an_engines_own_affair(request: &Request) -> bool {
    matches!(request, Request::Hello | Request::Search { depth: 2.., budget: Some(2..), .. })
}

/// A position built from the bytes, and one question about it, under random budgets where it takes them.
pub fn differential(data: &[u8]) {
    let mut bytes = Unstructured::new(data);
    let Ok((question, seed, share)) = bytes.arbitrary::<(u8, u8, u8)>() else { return };
    let Ok(setup) = setup(&mut bytes) else { return };
    let walks = agree::walks(&setup);
    let choice = usize::from(question) % (walks.len() + Question::ALL.len());
    if let Some(walk) = walks.get(choice) {
        agree::under_budgets(walk, share, MOST_UNITS);
    } else {
        let mut random = oracle_fixture_gen::random(seed.into(), share.into());
        let asked = Question::ALL[choice - walks.len()].ask(&setup, MOST_UNITS, &mut random);
        if let Some((request, _)) = asked {
            agree::on(&request);
        }
    }
}

/// A position built from the bytes, and the queries over all rolls with one of the evaluators.
pub fn all_rolls(data: &[u8]) {
    let mut bytes = Unstructured::new(data);
    if let (Ok(leaves), Ok(setup)) = (bytes.choose(&Leaves::ALL), setup(&mut bytes)) {
        agree::over_all_rolls(&setup, *leaves, 2 * MOST_UNITS);
        // Listing the root's turns is outside any budget.
        if setup.position().count_turns() <= MOST_UNITS {
            // The other evaluators pay far more for a unit.
            agree::on_threads(&setup, Leaves::Material, 20 * MOST_UNITS);
        }
    }
}
