//! The crate against an engine with known faults.

use dicechess_conformance::Check;
use dicechess_conformance::arbitrary::Unstructured;
use dicechess_conformance::proptest::test_runner::{Config, TestCaseError, TestError, TestRunner};
use dicechess_conformance::protocol::{Op, Request};
use dicechess_faulty::{Fault, Faults, answer};
use serde_json::Value;

fn paths() -> Check {
    Check::new([Op::TurnPaths]).unordered().without_budgets().quick()
}

fn no_castling(request: &Request) -> Value {
    answer(request, Fault::NoCastling.into())
}

#[test]
fn a_fault_is_named_unless_it_is_a_house_rule() {
    assert_eq!(paths().run(|request| answer(request, Faults::empty())), Ok(()));
    let failure = paths().run(no_castling).unwrap_err();
    assert!(failure.faults() == ["no-castling"] && format!("{failure:?}").contains("\n  Fix (section 3)"));
    assert_eq!(paths().house_rule("no-castling").run(no_castling), Ok(()));
}

#[test]
fn a_panic_is_a_crash_with_its_message() {
    let failure = paths().run(|_| -> Value { panic!("no {}", "board") }).unwrap_err();
    assert!(failure.to_string().contains("it panicked: no board"), "{failure}");
}

#[test]
fn checking_nothing_or_a_misspelt_name_is_an_error() {
    let checks = [
        paths().tag("casling"),
        paths().house_rule("castling"),
        paths().tag("budget"),
        Check::new([]),
        paths().suite_version(99),
    ];
    assert!(checks.iter().all(|check| check.run(|request| answer(request, Faults::empty())).is_err()));
    let budgeted = Request::TurnPaths { dfen: "8/8/8/8/8/8/8/8 w - - 0 1".to_owned(), budget: Some(9) };
    assert!(paths().compare(&budgeted, &answer(&budgeted, Faults::empty())).is_err());
}

#[test]
fn cases_are_selected_by_op_tag_and_ability() {
    let cases = paths().tag("castling").skip_tag("black").ordinary_boards().cases().unwrap();
    assert!(cases.iter().all(|case| {
        matches!(case.request, Request::TurnPaths { budget: None, .. })
            && ["castling", "white", "quick"].iter().all(|tag| case.has_tag(tag))
            && !case.has_tag("odd-board")
    }));
}

#[test]
fn a_property_test_finds_a_fault_and_shrinks_it_to_a_king_and_a_rook() {
    let config = Config { cases: 5_000, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRunner::deterministic().new_rng());
    let property =
        |request: Request| paths().compare(&request, &no_castling(&request)).map_err(TestCaseError::from);
    let Err(TestError::Fail(reason, request)) = runner.run(&paths().strategy(), property) else {
        panic!("it passed")
    };
    let board = request.dfen().unwrap().split(' ').next().unwrap();
    assert_eq!(board.chars().filter(char::is_ascii_alphabetic).count(), 2, "{request:?}");
    assert!(reason.message().contains("with castling"), "{reason}");
}

#[test]
fn bytes_make_requests_that_show_a_fault() {
    let requests = (0..=255)
        .filter_map(|flags| paths().arbitrary(&mut Unstructured::new(&[4, 0, 0, flags, 0, 3, 5, 6])).ok());
    let verdicts: Vec<bool> =
        requests.map(|request| paths().compare(&request, &no_castling(&request)).is_ok()).collect();
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}
