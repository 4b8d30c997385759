//! What is promised of a published suite.

use std::collections::HashSet;

use oracle_fixture_gen::draft;
use oracle_harness::check::select;
use oracle_harness::{Suite, suites};
use oracle_wire::digest::hash_lines;
use oracle_wire::suite::{FOLLOWS, QUICK, Selection};
use serde_json::{Value, json};

use super::tested::Tested;
use crate::repository::in_repository;

for_each_game!(
    every_case_has_an_id_of_its_own_and_a_sentence,
    no_case_vanishes_or_changes_its_meaning,
    every_draft_is_published,
    every_file_obeys_the_schema_and_a_damaged_one_does_not,
    a_topic_is_written_again_byte_for_byte,
    naming_cases_selects_the_same_from_an_excerpt_as_from_the_whole,
);

fn file<G: Tested>(name: &str) -> &'static str {
    G::published_files().into_iter().find(|(own, _)| *own == name).unwrap().1
}

fn every_case_has_an_id_of_its_own_and_a_sentence<G: Tested>() {
    let cases = [G::suite().cases.clone(), suites::deep::<G>().unwrap()].concat();
    assert_eq!(cases.iter().map(|case| &case.id).collect::<HashSet<_>>().len(), cases.len());
    assert!(cases.iter().all(|case| case.why.ends_with('.') && !case.tags.is_empty()));
}

fn no_case_vanishes_or_changes_its_meaning<G: Tested>() {
    let deep = suites::deep::<G>().unwrap();
    let fingerprint = |version: u32| {
        let mut meanings = Vec::new();
        for case in G::suite().cases.iter().chain(&deep).filter(|case| case.since == version) {
            let mut expect = oracle_wire::to_json(&case.expect);
            expect.sort_all_objects();
            meanings.push(format!("{} {expect}", case.id));
        }
        meanings.sort();
        format!("{version} {} {}", meanings.len(), hash_lines(&meanings))
    };
    assert_eq!(
        (1..=G::suite().version()).map(fingerprint).collect::<Vec<_>>(),
        std::fs::read_to_string(in_repository(G::LEDGER)).unwrap().lines().collect::<Vec<_>>(),
        "a new suite version appends its line to {}; an old line changes only to correct a wrong answer",
        G::LEDGER
    );
}

fn every_draft_is_published<G: Tested>() {
    let suite = G::suite();
    let missing = draft::appended::<G>(suite, draft::unpublished::<G>(suite)).len() - suite.cases.len();
    assert_eq!(missing, 0, "publish them with `generate --append`");
}

fn every_file_obeys_the_schema_and_a_damaged_one_does_not<G: Tested>() {
    let json = |name: &str| -> Value { serde_json::from_str(file::<G>(name)).unwrap() };
    let schema = jsonschema::validator_for(&json("schema.json")).unwrap();
    for (name, _) in G::published_files().into_iter().filter(|(name, _)| *name != "schema.json") {
        assert!(schema.is_valid(&json(name)), "{name}");
    }
    let mut damaged = json(&format!("{}.json", G::TOPIC));
    damaged["cases"][0]["request"][G::POSITION_KEY] = json!(5);
    assert!(!schema.is_valid(&damaged));
}

/// Its answers and computed tags are found afresh. Witnesses and the quick tier hang on all the other topics.
fn a_topic_is_written_again_byte_for_byte<G: Tested>() {
    let mut drafts: Vec<_> = G::suite().cases.iter().filter(|case| case.topic == G::TOPIC).cloned().collect();
    assert!(drafts.iter().any(|case| case.has_tag(QUICK)));
    for draft in &mut drafts {
        draft.expect = serde_json::from_value(json!({})).unwrap();
        draft.tags.retain(|tag| !G::COMPUTED_TAGS.contains(&tag.as_str()));
    }
    let suite = Suite::<G> { cases: draft::certify_all::<G>(drafts, || ()).unwrap(), seed: None };
    let [topic, schema, _manifest] = &suite.to_files(G::TITLE)[..] else { panic!("there is one topic") };
    for (name, text) in [topic, schema] {
        assert!(text == file::<G>(name), "{name} is stale; refresh it with `generate`");
    }
}

fn naming_cases_selects_the_same_from_an_excerpt_as_from_the_whole<G: Tested>() {
    let (published, deep) = (&G::suite().cases, suites::deep::<G>().unwrap());
    let followers = published.iter().filter(|case| case.has_tag(FOLLOWS)).step_by(5);
    let named = published.iter().step_by(97).chain(followers).chain(deep.last()).chain(published.last());
    let mut selection =
        Selection { ids: named.map(|case| case.id.clone()).collect(), ..Selection::default() };
    let excerpt = suites::named::<G>(&selection).unwrap().unwrap();
    assert!(excerpt.len() < published.len() / 2);
    let selected = |sources: &[&[_]]| format!("{:?}", select::<G>(&selection, sources, &published).unwrap());
    assert!(selected(&[&excerpt]) == selected(&[published, &deep]));
    selection.ids.push("no-such-id".into());
    assert!(suites::named::<G>(&selection).unwrap().is_none());
}
