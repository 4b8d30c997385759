//! The fuzz corpus as regression tests.

use dicechess_tests::banqi::fuzz;
use dicechess_tests::repository::replay;

#[test]
fn parsers() {
    replay("banqi_parsers", fuzz::parsers);
}

#[test]
fn protocol_line() {
    replay("banqi_protocol_line", fuzz::protocol_line);
}

#[test]
fn differential() {
    replay("banqi_differential", fuzz::differential);
}
