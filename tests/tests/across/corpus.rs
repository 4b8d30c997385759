//! The fuzz corpus as regression tests.

use dicechess_tests::fuzz;

use crate::in_repository;

fn replay(target: &str, check: fn(&[u8])) {
    let files = std::fs::read_dir(in_repository("fuzz/corpus").join(target)).unwrap();
    let replayed = files.map(|file| check(&std::fs::read(file.unwrap().path()).unwrap())).count();
    assert!(replayed > 0);
}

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
