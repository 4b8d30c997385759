//! Records on which a reader that guesses, or drops what it cannot place, goes wrong.

use oracle_records::audit::Status::{self, *};

use crate::records::{audits, banqi_audits, sample, verdicts};

const OK: (Status, &str) = (Ok, "");

const VERDICTS: &[(&str, &[(Status, &str)])] = &[
    ("after-end.ndjson", &[(IllegalTurn, "already over")]),
    ("chess960-unmarked-pass.json", &[(Unreadable, "looks like Chess960")]),
    ("data-games.json", &[OK]),
    ("dup.json", &[(Unreadable, "`moves` is given twice")]),
    ("heading-nullgame.json", &[(Unreadable, "Chess960")]),
    ("interleaved.ndjson", &[(IllegalTurn, "e2e5"), OK]),
    ("mode-x2.json", &[OK]),
    ("newline-key.jsonl", &[(Unreadable, "looks like a position")]),
    ("only-played.ndjson", &[(Unreadable, "no `dice`")]),
    ("opening-pawn.json", &[(FalseClaim, "holds a Pawn")]),
    ("quote.tsv", &[(Unreadable, "line 2: a quote")]),
    ("result-object.json", &[OK]),
    ("rev.csv", &[(FalseClaim, "White captured the king")]),
    ("short-mid.csv", &[(IllegalTurn, "not over")]),
    ("short-rowid.csv", &[(IllegalTurn, "not over"), (IllegalTurn, "passing is illegal")]),
    ("side2.json", &[(FalseClaim, "Black's turn")]),
    ("standard-policy.json", &[OK]),
    ("state.json", &[(Unreadable, "`turns`")]),
    ("state2.json", &[(Unreadable, "`turns`")]),
    ("typed-other.ndjson", &[(IllegalTurn, "e2e5")]),
    ("winner.jsonl", &[(FalseClaim, "a win for Black")]),
    ("banqi/bad-size.log", &[(Unreadable, "")]),
    ("banqi/bare-actions.txt", &[OK]),
    (
        "banqi/claims.jsonl",
        &[
            (FalseClaim, "red wins"),
            (FalseClaim, "no winner"),
            (FalseClaim, "two winners"),
            (WrongPosition, "0 0"),
            OK,
            OK,
        ],
    ),
    ("banqi/lost-answer.log", &[(IllegalAction, "a1a2"), OK]),
    ("banqi/lost-game.log", &[(Unreadable, "alphabet"), OK]),
    ("banqi/noisy-engine.log", &[OK]),
    ("banqi/numbered-actions.jsonl", &[OK]),
    ("banqi/platform-record.txt", &[OK]),
    ("banqi/same-line.log", &[(IllegalAction, "outranks")]),
    ("banqi/upright-no-start.jsonl", &[(Unreadable, "upright board")]),
];

#[test]
fn each_gets_its_verdict() {
    for (name, due) in VERDICTS {
        let text = sample(&format!("traps/{name}"));
        println!("{name}");
        verdicts(if name.starts_with("banqi/") { banqi_audits(text) } else { audits(text) }, due);
    }
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/data/records/traps");
    let entries = |folder: &str| std::fs::read_dir(folder).unwrap().count();
    assert_eq!(VERDICTS.len(), entries(folder) - 1 + entries(&format!("{folder}/banqi")));
}

#[test]
fn every_action_of_the_right_ones_is_compared() {
    for (name, actions) in [
        ("noisy-engine.log", 3),
        ("platform-record.txt", 4),
        ("bare-actions.txt", 4),
        ("numbered-actions.jsonl", 4),
    ] {
        assert_eq!(banqi_audits(sample(&format!("traps/banqi/{name}")))[0].compared.turns, actions, "{name}");
    }
}
