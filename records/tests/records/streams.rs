//! Streams of events.

use oracle_records::Status;

use crate::{audits, sample, verdicts};

const OK: (Status, &str) = (Status::Ok, "");

fn events() -> Vec<String> {
    sample("events.ndjson").lines().filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[test]
fn a_fault_ends_one_game_and_not_the_next() {
    let stream = sample("events.ndjson");
    let edits = [
        (r#"["e2e4", "d1h5"]"#, r#"["e2e5"]"#, Status::IllegalTurn),
        ("e3 1 1 bqk", "- 1 1 bqk", Status::WrongPosition),
        (r#""v": 4, "seat": "Black""#, r#""v": 4, "seat": "White""#, Status::FalseClaim),
        ("[3, 5, 6]", "[3, 5, 5]", Status::FalseClaim),
        (r#"{"side": "White"}"#, r#"{"side": "Black"}"#, Status::FalseClaim),
        (r#"{"Win": {"side": "White"}}"#, r#""Draw""#, Status::FalseClaim),
        (r#"PRQ", "legalMoves": null"#, r#"PRQ", "legalMoves": {}"#, Status::WrongTree),
    ];
    for (old, new, status) in edits {
        verdicts(audits(stream.replacen(old, new, 1) + &stream), &[(status, ""), OK]);
    }
}

#[test]
fn a_damaged_line_costs_no_other_and_causes_no_fault() {
    for at in 0..events().len() {
        let mut lines = events();
        lines[at].truncate(30);
        let statuses: Vec<Status> = audits(lines.join("\n")).iter().map(|audit| audit.status).collect();
        assert_eq!(statuses, [Status::Unreadable, Status::Ok], "{at}");
    }
}

#[test]
fn a_stream_may_be_joined_late_left_early_and_hold_other_events() {
    let lines = events();
    for part in [&lines[2..], &lines[3..], &lines[..4]] {
        verdicts(audits(part.join("\n")), &[OK]);
    }
    let offer = [r#"{"DrawOffered": {"by": "White"}}"#.to_owned()];
    let audit = audits([&lines[..2], &offer, &lines[2..]].concat().join("\n")).remove(0);
    assert!(
        audit.status == Status::Ok && audit.compared.turns == 3 && audit.unjudged.contains("DrawOffered")
    );
    verdicts(audits(&lines[7]), &[(Status::Unreadable, "no position and no turn")]);
}

#[test]
fn a_turn_that_is_missing_with_no_damage_is_a_fault() {
    let lines = events();
    verdicts(audits([&lines[..3], &lines[5..]].concat().join("\n")), &[(Status::WrongPosition, "side")]);
    verdicts(audits([&lines[..5], &lines[7..]].concat().join("\n")), &[(Status::FalseClaim, "no king")]);
}
