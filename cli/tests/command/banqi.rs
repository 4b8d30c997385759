//! The commands that check a port, for Banqi.

use std::fs;

use serde_json::{Value, json};

use crate::{ORACLE, Run, Scratch, against, oracle, repository};

const PYTHON: [&str; 3] = ["--", "python3", "examples/banqi/python/port.py"];

/// Runs a command against `serve --game banqi` with these options.
fn served(command: &[&str], options: &[&str]) -> Run {
    oracle([command, &["--", ORACLE, "serve", "--game", "banqi"], options].concat())
}

#[test]
fn both_engines_and_the_example_pass_without_a_flag() {
    served(&["check"], &[]).ends(0, " 0 failed, 0 skipped");
    served(&["check", "--tier", "quick"], &["--engine", "reference"]).ends(0, " 0 failed, 0 skipped");
    oracle([&["check", "--tier", "quick"][..], &PYTHON].concat()).ends(0, " 0 failed, 0 skipped");
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn the_reference_and_the_example_pass_the_whole_suite() {
    served(&["check"], &["--engine", "reference"]).ends(0, " 0 failed, 0 skipped");
    oracle([&["check"][..], &PYTHON].concat()).ends(0, " 0 failed, 0 skipped");
}

#[test]
fn a_port_or_a_file_of_the_other_game_is_named() {
    served(&["check", "--game", "dicechess"], &[]).ends(2, "banqi");
    served(&["campaign", "--game", "dicechess", "--cases", "1"], &[]).ends(2, "banqi");
    oracle(["check", "--game", "banqi", "--", ORACLE, "serve"])
        .ends(2, r#"a Banqi port says "game": "banqi""#);
    oracle(["verify", "--game", "dicechess", "tests/data/format-2/suite"]).ends(2, "banqi");
    oracle(["verify", "--game", "banqi", "tests/data/format-1/suite"]).ends(2, "another game");
    served(&["check", "--op", "turn_paths"], &[]).ends(2, "turn_paths");
}

#[test]
fn a_misspelt_game_in_a_file_is_shown_beside_the_right_one() {
    let finding = fs::read_to_string(repository().join("tests/data/format-2/finding.jsonl")).unwrap();
    let scratch = Scratch::new();
    let file = scratch.write("finding.jsonl", &finding.replace("banqi", "BANQI"));
    oracle(["verify", "--game", "banqi", &file]).ends(2, r#"its `game` is "BANQI"; this run's is "banqi""#);
}

#[test]
fn a_fault_is_named_and_drawn() {
    let run = served(&["check", "--tier", "quick"], &["--fault", "king-takes-pawn"]);
    run.ends(1, ": king-takes-pawn\n");
    insta::assert_snapshot!(run.stdout);
}

#[test]
fn another_presets_rule_is_named_and_can_be_a_house_rule() {
    let check = |options: &[&str], faults: &[&str]| {
        served(&[&["check", "--tier", "quick"], options].concat(), faults)
    };
    let (house, fault) = (["--house-rule", "draw-at-50"], ["--fault", "draw-at-50"]);
    check(&[], &fault).ends(1, "This is the `openspiel` rule");
    check(&house, &fault).ends(0, "draw-at-50");
    check(&[&house[..], &["--op", "outcome"]].concat(), &[]).ends(1, "the house rules or the file expect");
    check(&house, &[&fault[..], &["--fault", "edge-wraps"]].concat()).ends(1, ": edge-wraps\n");
}

#[test]
fn floats_are_right_within_the_tolerance() {
    let check = |habit| against(habit, &["check", "--tier", "quick", "--op", "value,scores"]);
    check("floats --game banqi").ends(0, " 0 failed");
    check("coarse-floats --game banqi").ends(1, "FAIL");
}

#[test]
fn a_port_that_cannot_load_a_position_is_still_caught() {
    let check = |habit| against(habit, &["check", "--tier", "quick", "--allow-skips"]);
    check("from-the-start --game banqi").ends(0, "boards: start");
    check("from-the-start --game banqi --fault pawn-cannot-take-king").ends(1, ": pawn-cannot-take-king\n");
}

#[test]
fn a_campaign_finds_nothing_in_a_right_port_and_shrinks_what_it_finds() {
    let scratch = Scratch::new();
    let out = scratch.path("found");
    let campaign = |cases| ["campaign", "--seed", "0", "--cases", cases, "--out", &out];
    oracle([&campaign("2000")[..], &["--game", "banqi"]].concat()).ends(0, "2000 passed, 0 failed");
    oracle([&campaign("200")[..], &PYTHON].concat()).ends(0, "200 passed");
    let fault = ["--fault", "cannon-never-jumps"];
    served(&campaign("500"), &fault).ends(1, "cannon-never-jumps");
    oracle(["verify", "--game", "banqi", &out]).ends(0, "0 failed");
    served(&["check", "--suite", &out], &fault).ends(1, " 0 passed");
}

#[test]
fn reports_obey_the_published_schema() {
    let schema = oracle(["report-schema", "--game", "banqi"]).stdout;
    assert!(
        schema == fs::read_to_string(repository().join("docs/banqi/report.schema.json")).unwrap(),
        "refresh it with: cargo run -p dicechess-oracle -- report-schema --game banqi > docs/banqi/report.schema.json"
    );
    let schema = jsonschema::validator_for(&serde_json::from_str(&schema).unwrap()).unwrap();
    for faults in [&[][..], &["--fault", "edge-wraps"]] {
        let scratch = Scratch::new();
        let run = served(&["check", "--tier", "quick", "--json", &scratch.path("json")], faults);
        let report = scratch.json("json");
        assert!(schema.is_valid(&report) && report["success"] == (run.code == 0));
        assert_eq!((&report["format"], &report["game"]), (&json!(2), &json!("banqi")));
    }
}

#[test]
fn files_of_format_2_still_open() {
    const STORED: &str = "tests/data/format-2";
    let [suite, finding, known] =
        ["suite", "finding.jsonl", "banqi-known-failures.txt"].map(|name| format!("{STORED}/{name}"));
    oracle(["verify", "--game", "banqi", &suite, &finding]).ends(0, "2 passed");
    let both = ["check", "--suite", &suite, "--suite", &finding, "--known-failures", &known];
    served(&both, &["--fault", "king-takes-pawn"]).ends(0, "1 known failure");
    let report = fs::read_to_string(repository().join(STORED).join("report.json")).unwrap();
    let schema: Value = serde_json::from_str(&oracle(["report-schema", "--game", "banqi"]).stdout).unwrap();
    assert!(jsonschema::is_valid(&schema, &serde_json::from_str(&report).unwrap()));
}
