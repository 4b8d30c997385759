//! `export`: cases for a test runner with no binary.

use serde_json::{Value, json};

use crate::{Scratch, oracle};

fn cases(scratch: &Scratch, file: &str) -> Vec<Value> {
    scratch.read(file).lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_list_is_whole_and_right_and_each_case_has_its_rule() {
    let scratch = Scratch::new();
    oracle(["export", &scratch.path("out"), "--tag", "castling"]).ends(0, "Wrote");
    let paths = cases(&scratch, "out/turn_paths.jsonl");
    assert!(paths.iter().all(|case| case["request"]["op"] == "turn_paths"));
    assert!(
        paths.iter().any(|case| case["expect"]["paths"].as_array().is_some_and(|paths| paths.len() > 64))
    );
    for op in ["turn_paths", "turn_states"] {
        assert!(!scratch.read(&format!("out/{op}.jsonl")).contains("sha256"));
    }
    let is_plain = |case: &&Value| case["request"]["budget"].is_null();
    assert!(paths.iter().filter(is_plain).all(|case| case["rule"] == "castling"));
    oracle(["verify", "--engine", "reference", &scratch.path("out")]).ends(0, " 0 failed");
}

#[test]
fn a_case_follows_only_the_line_before_it() {
    let scratch = Scratch::new();
    let dfen = "7k/8/8/8/8/8/8/K7 w - - 0 1";
    let line = |op: &str, dfen: String, tags: &[&str]| {
        json!({"request": {"op": op, "dfen": dfen}, "expect": {"dfen": dfen}, "tags": tags}).to_string()
            + "\n"
    };
    let lines = [
        line("end_turn", dfen.into(), &[]),
        line("parse", dfen.into(), &["follows"]),
        line("parse", format!("{dfen}0"), &["follows"]),
    ];
    oracle(["export", &scratch.path("out"), "--suite", &scratch.write("own.jsonl", &lines.concat())])
        .ends(0, "3 cases to 2 files");
    let tags = Vec::from_iter(cases(&scratch, "out/parse.jsonl").iter().map(|case| case["tags"].clone()));
    assert_eq!(tags, [json!([]), json!(["follows"])]);
}

#[test]
fn a_digest_that_is_not_of_our_list_is_not_replaced() {
    let scratch = Scratch::new();
    let digest = json!({"count": 3, "sha256": "0".repeat(64)});
    let case = json!({"request": {"op": "turn_paths", "dfen": "7k/8/8/8/8/8/8/K7 w - - 0 1 K"}, "expect": {"paths": digest}});
    let suite = scratch.write("own.jsonl", &case.to_string());
    oracle(["export", &scratch.path("out"), "--suite", &suite]).ends(2, "cannot be listed");
}

#[test]
fn it_replaces_only_an_export_of_the_same_game() {
    let scratch = Scratch::new();
    let export =
        |more: &[&str]| oracle([&["export", &scratch.path("out"), "--tier", "quick"], more].concat());
    export(&["--op", "parse,perft"]).ends(0, "2 files");
    export(&["--op", "parse"]).ends(0, "perft.jsonl is not of this export");
    export(&["--op", "parse", "--game", "banqi"]).ends(2, "parse.jsonl");
    let own = r#"{"request": {"op": "pack_flags", "dfen": "8/8/8/8/8/8/8/8 b - -"}, "expect": {"flags": 1}}"#;
    scratch.write("out/pack_flags.jsonl", own);
    export(&[]).ends(2, "pack_flags.jsonl");
    assert_eq!(scratch.read("out/pack_flags.jsonl"), own);
}

#[test]
fn a_stored_export_still_opens() {
    oracle(["verify", "tests/data/export"]).ends(0, "2 passed");
}
