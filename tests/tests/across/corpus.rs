//! The fuzz corpus as regression tests.

use dicechess_tests::fuzz;
use dicechess_tests::repository::replay;

#[test]
fn parsers() {
    replay("parsers", fuzz::parsers);
}

#[test]
fn protocol_line() {
    replay("protocol_line", fuzz::protocol_line);
}

#[test]
fn differential() {
    replay("differential", fuzz::differential);
}

#[test]
fn all_rolls() {
    replay("all_rolls", fuzz::all_rolls);
}
