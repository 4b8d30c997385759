//! Records of whole Dice Chess games.

use dicechess_game::records::Format;
use dicechess_game::records::Settings;
use oracle_records::audit::{Compared, Status};
use serde_json::{Value, json};

use crate::records::{audits, audits_with, sample, verdicts};

fn finding(turns: Value) -> (Status, Option<u64>, String) {
    let audit = audits(json!({"initialFen": "r3k2r/8/8/8/8/8/P7/4R1K1 w kq -", "turns": turns}).to_string())
        .remove(0);
    (audit.status, audit.turn, audit.reason.unwrap_or_default())
}

#[test]
fn an_audit_stops_at_the_first_fault() {
    let push = json!({"dice": [1, 2, 2], "moves": ["a2a4"], "fen_after": "r3k2r/8/8/8/P7/8/8/4R1K1 b kq a3"});
    let pass = json!({"dice": "QQq", "moves": [], "fenAfter": "r3k2r/8/8/8/P7/8/8/4R1K1 w kq - 0 2"});
    let win = |fen: &str| json!({"dice": 433, "moves": "e1e8", "fen_after": fen});
    let cut_short = json!({"dice": "PPB", "moves": "a4a5"});
    let right = win("r3R2r/8/8/8/P7/8/8/6K1 w - - 0 2");
    let games = [
        (json!([push, pass, right]), Status::Ok, None, ""),
        (json!([push, pass, cut_short]), Status::Unfinished, Some(3), "only a4a5"),
        (json!([push, pass, cut_short, pass]), Status::IllegalTurn, Some(3), "not over"),
        (json!([push, pass, right, pass]), Status::IllegalTurn, Some(4), "already over"),
        (
            json!([push, pass, win("r3R2r/8/8/8/P7/8/8/6K1 w kq - 0 2")]),
            Status::WrongPosition,
            Some(3),
            "castling field is `kq`, and should be `-`",
        ),
        (
            json!([push, pass, win("r3R2r/8/8/8/P7/8/8/6K1 w - - 0 3")]),
            Status::WrongPosition,
            Some(3),
            "full-move number",
        ),
        (json!([push, {"moves": []}]), Status::Unreadable, Some(2), "no `dice`"),
        (
            json!([{"dice": "PNN", "moves": "a2a3", "played_moves": "a2a4"}]),
            Status::Unreadable,
            None,
            "given twice",
        ),
    ];
    for (turns, status, turn, reason) in games {
        let found = finding(turns);
        assert!((found.0, found.1) == (status, turn) && found.2.contains(reason), "{found:?}");
    }
}

/// The audit of a sample in which one piece of text is replaced.
#[track_caller]
fn edited(name: &str, old: &str, new: &str, status: Status, words: &str) {
    assert!(sample(name).contains(old), "{old}");
    verdicts(audits(sample(name).replacen(old, new, 1)), &[(status, words)]);
}

#[test]
fn the_samples_are_right_and_say_how_much_was_compared() {
    let samples = [
        ("history.json", 1, 1, 0),
        ("choice-export.jsonl", 1, 1, 0),
        ("snapshot.json", 2, 3, 0),
        ("events.ndjson", 3, 6, 1),
        ("browser.json", 3, 5, 1),
        ("training.csv", 3, 2, 1),
    ];
    for (name, turns, positions, results) in samples {
        let found: Vec<_> = audits(sample(name)).iter().map(|audit| (audit.status, audit.compared)).collect();
        assert_eq!(found, [(Status::Ok, Compared { turns, positions, results, trees: 0 })], "{name}");
    }
    assert_eq!(audits(sample("history.json"))[0].id, Some(json!("g1")));
    verdicts(audits(sample("history-illegal.json")), &[(Status::IllegalTurn, "g1f3")]);
    verdicts(audits(sample("chess960.jsonl")), &[(Status::Unreadable, "Chess960 is not supported"); 3]);
    verdicts(
        audits(sample("legal-trees.jsonl")),
        &[(Status::Ok, ""), (Status::WrongTree, "it lacks `g2g3 g3g4`, and has `g2g3` extra")],
    );
}

#[test]
fn every_false_claim_is_a_fault_and_the_draw_only_on_request() {
    let mut due = [
        (Status::IllegalTurn, "the termination is king_captured"),
        (Status::FalseClaim, "a win for Black, but White captured the king"),
        (Status::FalseClaim, "no king was captured"),
        (Status::FalseClaim, "Black's turn, and White is to move"),
        (Status::Ok, ""),
        (Status::FalseClaim, "3 dice, and this one has 1"),
        (Status::FalseClaim, "the one selected is RK"),
    ];
    verdicts(audits(sample("false-claims.jsonl")), &due);
    due[4] = (Status::IllegalTurn, "the half-move clock had reached 100");
    let drawing_at = |clock| {
        audits_with(
            &Settings { draw_clock: Some(clock), ..Settings::default() },
            sample("false-claims.jsonl"),
        )
    };
    verdicts(drawing_at(100), &due);
    assert_eq!(drawing_at(101)[4].status, Status::Ok);
}

#[test]
fn each_claim_of_a_right_record_is_checked() {
    edited(
        "browser.json",
        r#""turn_number": 1"#,
        r#""turn_number": 2"#,
        Status::FalseClaim,
        "numbered 1 more than is due",
    );
    edited(
        "browser.json",
        r#""turn_number": 3"#,
        r#""turn_number": 2"#,
        Status::FalseClaim,
        "numbered 2, where 3",
    );
    edited("browser.json", "e3 1 1 bqk", "e3 2 1 bqk", Status::WrongPosition, "before the turn");
    edited(
        "browser.json",
        r#""moves": []"#,
        r#""moves": [], "dice": "ppp""#,
        Status::FalseClaim,
        "as BQK and as PPP",
    );
    edited("browser.json", "mate", "resign", Status::FalseClaim, "White captured the king");
    edited("browser.json", r#""result": 1"#, r#""result": "1/2-1/2""#, Status::FalseClaim, "a draw");
    edited("snapshot.json", "w KQkq - 1 2", "w KQk - 1 2", Status::WrongPosition, "after the last turn");
    edited(
        "snapshot.json",
        r#""activeSeat": "White""#,
        r#""activeSeat": "Black""#,
        Status::FalseClaim,
        "Black's turn",
    );
    edited("choice-export.jsonl", r#""dice": [4, 6], "#, "", Status::Ok, "");
    edited("choice-export.jsonl", r#"Index": 1"#, r#"Index": 2"#, Status::FalseClaim, "number 2");
}

#[test]
fn only_some_endings_cut_a_turn_short() {
    let ended = |termination: &str| {
        audits(json!({"termination": termination, "turns": [{"dice": 154, "moves": "e2e4"}]}).to_string())
    };
    for termination in ["timeout", "Resign", "draw_agreement"] {
        verdicts(ended(termination), &[(Status::Unfinished, "only e2e4")]);
    }
    for termination in ["aborted", "double_declined", "unknown", "KingCaptured"] {
        verdicts(ended(termination), &[(Status::IllegalTurn, "cuts a turn short")]);
    }
}

#[test]
fn a_key_that_could_matter_is_never_passed_over_unasked() {
    edited("history.json", "fenAfter", "fen_afer", Status::Unreadable, "`fen_afer` looks like a position");
    edited("history.json", "initialDfen", "fen", Status::Unreadable, "`fen` looks like a position");
    edited("choice-export.jsonl", "choice-2x2d6", "atomic", Status::Unreadable, "`variant`: \"atomic\"");
    edited("choice-export.jsonl", r#""revision": 1"#, r#""revision": 2"#, Status::Unreadable, "`revision` 1");
    edited(
        "browser.json",
        r#"{"uci": "e2e4"}"#,
        r#"{"uci": "e2e4", "san": "e4"}"#,
        Status::Unreadable,
        "`san`",
    );
    let game = sample("history.json");
    let around = [r#"{"layout": "chess960", "games": [GAME]}"#, r#"{"meta": {"rules": "x"}, "game": GAME}"#];
    for file in around {
        verdicts(audits(file.replace("GAME", &game)), &[(Status::Unreadable, "")]);
    }
    let late = format!(r#"{{"games": [{game}], "layout": "chess960"}}"#);
    verdicts(audits(late), &[(Status::Ok, ""), (Status::Unreadable, "`layout` comes after")]);

    let ignoring = Settings { ignored_keys: vec!["fenAfer".into()], ..Settings::default() };
    let audit =
        audits_with(&ignoring, game.replace("fenAfter", "fen_afer").replace("gameId", "event")).remove(0);
    assert_eq!(
        (audit.status, Vec::from_iter(audit.unjudged)),
        (Status::Ok, vec!["event".into(), "fen_afer".into()])
    );
}

#[test]
fn position_keys_need_their_flag_and_keep_a_target_that_can_be_taken() {
    let keys = Settings { position_keys: true, ..Settings::default() };
    for (name, games) in [("analytics.json", 1), ("position-keys.jsonl", 2)] {
        verdicts(audits(sample(name)), &vec![(Status::WrongPosition, "--position-keys"); games]);
        verdicts(audits_with(&keys, sample(name)), &vec![(Status::Ok, ""); games]);
    }
    let storing = |targets: &str| {
        let after = format!("7k/8/8/8/P1Pp4/8/8/K7 b - {targets}");
        let turn = json!({"dice": "PPN", "moves": "a2a4 c2c4", "fen_after": after});
        json!({"initial_fen": "7k/8/8/8/3p4/8/P1P5/K7 w - -", "turns": [turn]}).to_string()
    };
    let statuses = ["c3", "a3c3", "a3", "-"].map(|targets| audits_with(&keys, storing(targets))[0].status);
    assert_eq!(statuses, [Status::Ok, Status::Ok, Status::WrongPosition, Status::WrongPosition]);
    assert!(!audits(storing("-"))[0].reason.as_ref().unwrap().contains("--position-keys"));
}

#[test]
fn what_cannot_be_compared_keeps_a_game_from_being_ok() {
    let turns = json!([{"dice": 154, "moves": "e2e4 d1h5"}]);
    let games = [
        (json!({"turns": []}), "nothing is played"),
        (json!({"turns": [], "termination": "aborted"}), "nothing is played"),
        (json!({"turns": turns, "result": 1}), "neither the moves nor a termination"),
        (json!({"turns": turns, "termination": "resign", "winner": "alpha"}), "no colour"),
    ];
    for (game, words) in games {
        verdicts(audits(game.to_string()), &[(Status::Unverified, words)]);
    }
}

#[test]
fn with_no_rule_set_a_turn_has_three_dice() {
    verdicts(audits(r#"{"turns": [{"dice": [1], "moves": "e2e4"}]}"#), &[(Status::FalseClaim, "3 dice")]);
}

#[test]
fn a_format_that_is_named_is_not_guessed() {
    let read_as = |format, name| {
        audits_with(&Settings { format: Some(format), ..Settings::default() }, sample(name))[0].status
    };
    let samples = [
        (Format::Games, "history.json"),
        (Format::Events, "events.ndjson"),
        (Format::Trees, "legal-trees.jsonl"),
        (Format::Table, "training.csv"),
        (Format::Book, "book.tsv"),
    ];
    for (format, _) in samples {
        for (own, name) in samples {
            assert_eq!(read_as(format, name) == Status::Ok, format == own, "{name} as {format:?}");
        }
    }
}

#[test]
fn the_board_after_a_short_turn_is_the_one_before_or_after_its_moves() {
    let storing = |board: &str| {
        let turn = json!({"dice": 154, "moves": "e2e4", "fen_after": format!("rnbqkbnr/pppppppp/8/{board} b KQkq -")});
        audits(json!({"turns": [turn]}).to_string())
    };
    verdicts(storing("8/8/8/PPPPPPPP/RNBQKBNR"), &[(Status::Unfinished, "")]);
    verdicts(storing("8/4P3/8/PPPP1PPP/RNBQKBNR"), &[(Status::Unfinished, "")]);
    verdicts(storing("7Q/4P3/8/PPPP1PPP/RNB1KBNR"), &[(Status::WrongPosition, "the moves lead to")]);
}
