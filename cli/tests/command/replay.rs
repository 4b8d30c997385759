use serde_json::{Value, json};

use crate::{Scratch, oracle, oracle_reading};

#[test]
fn replay_reads_every_layout_alike_and_goes_on_after_a_fault() {
    let game = |moves: &str| json!({"id": "\u{1b}\u{9b}", "turns": [{"dice": "PPQ", "moves": moves}]});
    let games = [game("e2e5"), game("e2e4,e4e5,d1h5"), game("e2e4")];
    let lines = games.each_ref().map(Value::to_string).join("\n");
    let clean = oracle_reading(["replay", "-"], lines.as_str());
    clean.ends(1, "3 games: 1 right, 1 with an unfinished last turn, 1 with a fault");
    insta::assert_snapshot!(clean.stdout);
    let layouts = [
        format!("\u{feff}\r\n{}\r\n", lines.replace('\n', "\r\n\r\n")),
        json!(games).to_string(),
        format!("\u{feff}{:#}", json!({"games": games})),
        games.each_ref().map(|game| format!("{game:#}")).join("\n"),
    ];
    for layout in layouts {
        assert_eq!(oracle_reading(["replay", "-"], layout).stdout, clean.stdout);
    }

    let damaged = oracle_reading(["replay", "--json", "-"], format!("{}\n{{oops\n{}", games[1], games[2]));
    let statuses: Vec<Value> = damaged
        .stdout
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap()["status"].clone())
        .collect();
    assert_eq!((damaged.code, json!(statuses)), (2, json!(["ok", "unreadable", "unfinished"])));
    oracle_reading(["replay", "-"], games[2].to_string()).ends(0, "unfinished");
    oracle_reading(["replay", "-"], "[]").ends(2, "no game");
}

#[test]
fn the_report_on_the_records_of_services() {
    let names = "history.json history-illegal.json false-claims.jsonl chess960.jsonl choice-export.jsonl snapshot.json \
                 events.ndjson browser.json analytics.json position-keys.jsonl training.csv book.tsv legal-trees.jsonl";
    let files = names.split_whitespace().map(|name| format!("tests/data/records/{name}"));
    let run = oracle(["replay", "--draw-clock", "100"].map(String::from).into_iter().chain(files));
    insta::assert_snapshot!(run.stdout.replace("tests/data/records/", ""));
    oracle(["replay", "--position-keys", "tests/data/records/analytics.json"]).ends(0, "1 right");
    oracle(["replay", "--rules", "ntu", "-"]).ends(2, "add --game banqi");
    oracle(["replay", "missing.json"]).ends(2, "missing.json: game 1: unreadable");
}

#[test]
fn what_the_arena_saves_is_right_under_its_rules_and_not_under_others() {
    let scratch = Scratch::new();
    let saved = scratch.path("games.jsonl");
    oracle(["arena", "random", "static:depth=1", "--games", "20", "--rules", "ntu", "--save", &saved])
        .ends(0, "20 games");
    oracle(["replay", "--game", "banqi", &saved]).ends(0, "20 games: 20 right");
    oracle(["replay", "--game", "banqi", "--rules", "standard", &saved])
        .ends(1, "right under the rules `olympiad` and `ntu`");
    oracle(["replay", &saved]).ends(2, "add --game banqi");
    oracle(["replay", "--game", "banqi", "tests/data/format-2/games.jsonl"]).ends(0, "2 right");
    oracle(["replay", "tests/data/format-2/dicechess-games.jsonl"]).ends(0, "3 right");
}

#[test]
fn a_run_that_compared_nothing_fails_and_a_key_stays_on_its_line() {
    oracle_reading(["replay", "-"], r#"{"turns": []}"#).ends(2, "0 right");
    let with_a_right_one = r#"{"turns": []} {"turns": [{"dice": 333, "moves": []}]}"#;
    oracle_reading(["replay", "-"], with_a_right_one)
        .ends(0, "1 right, 0 with an unfinished last turn, 1 unverified");
    oracle(["replay", "tests/data/records/traps/newline-key.jsonl"])
        .ends(2, r"`a\n::error::z fen` looks like");
    oracle(["replay", "--format", "mgtp", "tests/data/records/book.tsv"]).ends(2, "add --game banqi");
}
