//! Streams of events.

use oracle_records::audit::Status;

use crate::records::{audits, sample, verdicts};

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
        assert!(
            statuses.len() == 2 && statuses[0] == Status::Unreadable && !statuses[1].is_fault(),
            "{at}: {statuses:?}"
        );
    }
}

#[test]
fn a_stream_may_be_joined_late_left_early_and_hold_other_events() {
    let lines = events();
    for part in [&lines[1..], &lines[3..], &lines[..4]] {
        verdicts(audits(part.join("\n")), &[OK]);
    }
    let offer = [r#"{"DrawOffered": {"by": "White"}}"#.to_owned()];
    verdicts(audits([&lines[..2], &offer, &lines[2..]].concat().join("\n")), &[OK]);
    verdicts(audits(lines[2..].join("\n")), &[(Status::Unreadable, "no `dice`")]);
    verdicts(audits(lines[1..].join("\n").repeat(2)), &[OK, OK]);
}

#[test]
fn a_turn_that_is_missing_with_no_damage_is_a_fault() {
    let lines = events();
    verdicts(audits([&lines[..3], &lines[5..]].concat().join("\n")), &[(Status::WrongPosition, "side")]);
    verdicts(audits([&lines[..5], &lines[7..]].concat().join("\n")), &[(Status::FalseClaim, "no king")]);
}

#[test]
fn a_second_snapshot_of_a_game_must_tell_the_same_game() {
    let with_id = |line: &str| line.replacen(r#"{"v": "#, r#"{"gameId": "g", "note": "#, 1);
    let (lines, snapshot) =
        (Vec::from_iter(events().iter().map(|line| with_id(line))), with_id(sample("snapshot.json").trim()));
    let stream = |snapshot: String| [&lines[..3], &[snapshot], &lines[5..]].concat().join("\n");
    verdicts(audits(stream(snapshot.clone())), &[OK]);
    let other = snapshot.replace("e2e4", "e2e3").replace("4P3/8", "8/4P3").replace(" e3 ", " - ");
    verdicts(audits([&lines[..3], &[other]].concat().join("\n")), &[(Status::FalseClaim, "another game")]);
}

#[test]
fn no_turn_follows_the_end_even_if_it_is_legal() {
    let lines = events();
    let resigned = lines[7].replace("KingCaptured", "Resign").replace(r#""v": 7"#, r#""v": 2"#);
    let stream = [&lines[..3], &[resigned], &lines[3..5]].concat().join("\n");
    for stream in [
        stream.replace(r#""v""#, r#""gameId": "g", "v""#),
        stream.replace(r#""v""#, r#""gameId": "g", "w""#),
        stream,
    ] {
        verdicts(audits(stream), &[(Status::IllegalTurn, "said to have ended")]);
    }
}

#[test]
fn events_without_positions_may_be_repeated_or_newest_first() {
    let turns = [("154", "e2e4 d1h5"), ("356", ""), ("552", "h5f7 f7e8")];
    let events = turns.iter().flat_map(|(dice, moves)| {
        [
            format!(r#""type": "DiceRolled", "dice": {dice}"#),
            format!(r#""type": "TurnPlayed", "moves": "{moves}""#),
        ]
    });
    let lines = |keys: &str| -> Vec<String> {
        events
            .clone()
            .zip(1..)
            .map(|(event, place)| format!("{{{event}, {}}}\n", keys.replace('#', &place.to_string())))
            .collect()
    };
    let by_seq = lines(r#""gameId": 7, "version": 1, "seq": #"#);
    let streams = [
        [&by_seq[3..], &by_seq[..5]].concat(),
        lines(r#""gameId": 7"#).into_iter().rev().collect(),
        lines(r#""id": "e#""#).into_iter().map(|line| line.repeat(2)).collect(),
    ];
    for stream in streams {
        verdicts(audits(stream.concat()), &[OK]);
    }
    verdicts(
        audits(&lines(r#""gameId": 123456789012345678901234"#)[0]),
        &[(Status::Unreadable, "loses digits")],
    );
}
