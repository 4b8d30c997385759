//! What is promised of the published suite's form.

use std::sync::LazyLock;

use banqi_protocol::ErrorCode;
use dicechess_fixture_gen::banqi::{Case, MOST_POSITIONS};
use dicechess_tests::banqi::agree;
use dicechess_tests::extent::Extent;
use dicechess_tests::promises;
use oracle_games::banqi::Banqi;
use oracle_harness::{Suite, suites};
use oracle_wire::suite::{QUICK, SLOW};
use rayon::prelude::*;

pub static SUITE: LazyLock<Suite<Banqi>> = LazyLock::new(|| suites::published::<Banqi>().unwrap());

pub fn quick_tier() -> Vec<&'static Case> {
    SUITE.cases.iter().filter(|case| case.has_tag(QUICK)).collect()
}

dicechess_tests::sample_and_whole!(both_engines_pass: one in 10);

fn both_engines_pass(extent: Extent) {
    let cases = SUITE.cases.par_iter().filter(|case| extent.includes(&case.id));
    assert!(cases.map(|case| assert_eq!(agree::on(&case.request), case.expect, "{}", case.id)).count() > 0);
}

#[test]
fn it_is_large_but_light() {
    assert!(SUITE.cases.len() >= 4000);
    assert!(dicechess_fixtures::banqi().map(|(_, text)| text.len()).sum::<usize>() < 5_000_000);
}

/// The full tier takes under five minutes at 20,000 positions a second.
#[test]
fn it_is_cheap_for_a_port_that_does_not_prune() {
    let cost = |case: &Case| {
        case.request.positions(if case.has_tag(SLOW) { 1_000_000 } else { MOST_POSITIONS }).expect(&case.id)
    };
    let (full, quick): (u64, u64) =
        (SUITE.cases.iter().map(cost).sum(), quick_tier().into_iter().map(cost).sum());
    println!("{} cases of {full} positions; {} quick ones of {quick}", SUITE.cases.len(), quick_tier().len());
    assert!(full < 6_000_000 && quick < full / 2);
}

#[test]
fn every_case_has_an_id_of_its_own_and_a_sentence() {
    promises::every_case_has_an_id_of_its_own_and_a_sentence::<Banqi>(&SUITE);
}

#[test]
fn no_published_case_vanishes_or_changes_its_meaning() {
    promises::no_case_vanishes_or_changes_its_meaning::<Banqi>(&SUITE, "tests/data/banqi-suite-versions.txt");
}

#[test]
fn every_topic_is_published() {
    promises::every_draft_is_published::<Banqi>(&SUITE);
}

#[test]
fn every_file_obeys_the_schema_and_a_damaged_one_does_not() {
    crate::common::the_schema_is_obeyed::<Banqi>("ranks");
}

#[test]
fn no_case_tests_what_the_specification_says_that_none_does() {
    use ErrorCode::{GameOver, IllegalAction, InvalidBfen};
    for case in &SUITE.cases {
        assert!(
            matches!(case.expect.error, None | Some(InvalidBfen | IllegalAction | GameOver)),
            "{}",
            case.id
        );
        let bfen = case.request.bfen().unwrap();
        let fields: Vec<&str> = bfen.split_ascii_whitespace().collect();
        assert_eq!(fields.join(" "), bfen);
        let board = fields.first().copied().unwrap_or("").as_bytes();
        assert!(!board.windows(2).any(|pair| pair.iter().all(u8::is_ascii_digit)), "{bfen}");
        let padded = |field: &&str| field.len() > 1 && field.starts_with('0') && field.parse::<u64>().is_ok();
        assert!(!fields.iter().any(padded), "{bfen}");
    }
}
