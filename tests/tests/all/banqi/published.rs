//! What is promised of the published suite's form.

use crate::extent::Extent;
use banqi_fixture_gen::{Case, MOST_POSITIONS};
use banqi_protocol::ErrorCode;
use dicechess_tests::banqi::agree;
use oracle_wire::suite::{QUICK, SLOW};
use rayon::prelude::*;

pub use crate::both::tested::BANQI as SUITE;

pub fn quick_tier() -> Vec<&'static Case> {
    SUITE.cases.iter().filter(|case| case.has_tag(QUICK)).collect()
}

sample_and_whole!(both_engines_pass: one in 10);

fn both_engines_pass(extent: Extent) {
    let cases = SUITE.cases.par_iter().filter(|case| extent.includes(&case.id));
    assert!(cases.map(|case| assert_eq!(agree::on(&case.request), case.expect, "{}", case.id)).count() > 0);
}

#[test]
fn it_is_light() {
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
