use crate::{ORACLE, Run, oracle};

const SMALL_SUITE: &str = "fixtures/order.json";

/// Checks our own engine behind a wrapper that misbehaves in one way.
pub fn check_misbehaving(habit: &str, options: &[&str]) -> Run {
    let port = ["--", "python3", "cli/tests/misbehaving_port.py", ORACLE, habit];
    oracle([&["check", "--suite", SMALL_SUITE], options, &port].concat())
}

#[test]
fn the_python_example_passes_the_whole_suite() {
    oracle(["check", "--timeout", "120", "--", "python3", "examples/python/port.py"])
        .ends(0, "0 failed, 0 skipped");
}

#[test]
fn a_wrong_answer_is_reported_with_its_case() {
    let run = check_misbehaving("drop-a-turn", &["--fail-fast"]);
    run.ends(1, "1 failed");
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn a_skip_is_never_a_pass() {
    check_misbehaving("paths-only", &[]).ends(1, "--allow-skips");
    check_misbehaving("paths-only", &["--allow-skips"]).ends(0, "does not declare `turn_states`");
    check_misbehaving("no-ops", &["--allow-skips"]).ends(2, "checking nothing");
}

#[test]
fn a_port_that_breaks_after_hello_is_wrong() {
    let causes = [
        ("crash", "crashed"),
        ("crash", "the last words"),
        ("hang", "hung"),
        ("no-flush", "does not flush"),
        ("log", "not an answer"),
        ("wrong-id", "wrong id"),
        ("string-ids", "wrong id"),
        ("endless-line", "endless line"),
        ("goodbye", "after its last answer"),
    ];
    for (habit, cause) in causes {
        check_misbehaving(habit, &["--timeout", "3", "--fail-fast"]).ends(1, cause);
    }
}

#[test]
fn a_port_that_breaks_before_hello_is_not_judged() {
    oracle(["check", "--", "no-such-program"]).ends(2, "cannot start `no-such-program`");
    oracle(["check", "--", "python3", "-c", "exit('no engine')"]).ends(2, "| no engine");
    oracle(["check", "--", "python3", "-c", "print('starting')"]).ends(2, "`starting`");
    check_misbehaving("protocol-2", &[]).ends(2, "`protocol` is 2");
}

#[test]
fn writing_to_standard_error_is_no_failure() {
    check_misbehaving("chatty", &[]).ends(0, "0 failed");
}

#[test]
fn a_suite_version_must_exist() {
    oracle(["check", "--suite-version", "999", "--", ORACLE, "serve"]).ends(2, "no suite version 999");
}

#[test]
fn the_quick_tier_is_part_of_the_suite_and_catches_a_fault() {
    let quick =
        |fault: &[&str]| oracle([&["check", "--tier", "quick", "--", ORACLE, "serve"], fault].concat());
    quick(&[]).ends(0, "0 failed");
    quick(&["--fault", "ep-loose"]).ends(1, "FAIL");
    quick(&["--fault", "no-such-fault"]).ends(2, "no such fault");
}

#[test]
fn a_suite_version_pins_the_cases() {
    oracle(["check", "--suite-version", "1", "--", ORACLE, "serve"]).ends(0, "6672 passed");
}
