//! What a newcomer types before reading the manual.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::{ORACLE, oracle, oracle_reading};

#[test]
fn a_port_needs_no_dashes_before_it() {
    let check = |words: &[&str]| oracle([&["check", "--tier", "quick", "--op", "parse"], words].concat());
    check(&[ORACLE, "serve"]).ends(0, "dicechess-optimized");
    check(&[ORACLE, "serve", "--game", "banqi", "--engine", "reference"]).ends(0, "banqi-reference");
    oracle(["campaign", "--cases", "3", ORACLE, "serve"]).ends(0, "3 passed");

    // An option of ours is never handed to the port by mistake.
    check(&["sh", "-c", r#"exec "$0" serve"#, ORACLE, "--game", "banqi"]).ends(2, "a Banqi port says");
    for late in ["--json", "--json=report.json", "-v", "--help"] {
        check(&[ORACLE, "serve", late]).ends(2, "comes after the port's command");
        check(&["--", ORACLE, "serve", late]).ends(2, "no answer to `hello`");
    }
}

#[test]
fn a_port_that_cannot_start_gets_advice() {
    oracle(["check", "examples/python/rules.py"]).ends(2, "name its interpreter");
    oracle(["check", "examples/javascript/port.mjs"]).ends(2, "`node examples/javascript/port.mjs`");
    oracle(["check", "python3 port.py"]).ends(2, "as a word apart");
    oracle(["check", "LICENSE-MIT"]).ends(2, "`./LICENSE-MIT`");
}

#[test]
fn the_game_is_that_of_the_arguments() {
    let state = format!("1,0,14{},0,0,0,3{},1,0", ",0".repeat(29), ",0".repeat(28));
    let questions: [&[&str]; 14] = [
        &["show", "CXk/1pX r Gn"],
        &["show", "CXk/1pX r G"],
        &["show", "Ck/1z b -"],
        &["show", "start", "--rules", "nope"],
        &["search", "start", "--played", "a1=K", "--depth", "0"],
        &["perft", "X1/1X - Kp", "3"],
        &["show", &state],
        &["show", "start", "--size", "4x2", "--pieces", "KGCP"],
        &["explain", "Gp b -", "B1XA1"],
        &["perft", "test:42/16", "2"],
        &["search", "Gp/2 r -", "--depth", "6"],
        &["faults", "king-takes-pawn"],
        &["verify", "tests/data/format-2/suite"],
        &["verify", "--engine", "optimized", "tests/data/banqi/perft.jsonl"],
    ];
    for words in questions {
        let (guessed, named) = (oracle(words), oracle([words, &["--game", "banqi"]].concat()));
        assert_eq!((guessed.code, guessed.stdout, guessed.stderr), (named.code, named.stdout, named.stderr));
    }
    oracle_reading(["serve", "--fault", "king-takes-pawn"], r#"{"op":"hello"}"#).ends(0, "banqi-faulty");
    oracle(["show", "Gp r -", "--dice", "P"]).ends(2, "--dice is for Dice Chess");
    oracle(["show", "Gp r -", "--game", "dicechess"]).ends(2, "at least four fields");
    oracle(["show", "7k/8/8/8/8/8/8/K6X b - - 0 1"]).ends(2, "^^^");
    oracle(["show", "--size", "4x3"]).ends(2, "--size is for Banqi");
    oracle(["show", "7k/8/8/8/8/8/8/K7 b -"]).ends(2, "at least four fields");
    oracle(["show", "7k/8/8/8/8/8/8/K7 w - -", "--rules", "ntu"]).ends(2, "--rules is for Banqi");
}

#[test]
fn every_fault_is_listed_within_the_width_and_explained() {
    for game in ["dicechess", "banqi"] {
        for width in [60, 100] {
            let list = Command::new(ORACLE)
                .args(["faults", "--game", game])
                .env("COLUMNS", width.to_string())
                .output();
            let longest =
                String::from_utf8(list.unwrap().stdout).unwrap().lines().map(str::len).max().unwrap();
            assert!((width - 5..=width).contains(&longest), "{game}: {longest} of {width}");
        }
        let faults: Value =
            serde_json::from_str(&oracle(["faults", "--game", game, "--json"]).stdout).unwrap();
        for fault in faults.as_array().unwrap() {
            let run = oracle(["faults", "--game", game, fault["name"].as_str().unwrap()]);
            let is_shown =
                run.stdout.contains("With this fault:\n  ") || run.stdout.contains("wrong only after");
            assert!(run.code == 0 && is_shown, "{}{}", run.stdout, run.stderr);
        }
    }
    oracle(["faults", "ep-lose"]).ends(2, "did you mean `ep-loose`");
}

#[test]
fn show_takes_the_id_of_a_case_of_either_game() {
    oracle(["show", "turn_paths-81f1208619a6"]).ends(0, r#"{"paths":["c2c3","c2c4","c2d3","c2b3"]}"#);
    let case: Value =
        serde_json::from_str(&oracle(["show", "--json", "scores-0147f73eb7b1"]).stdout).unwrap();
    assert_eq!(case["expect"]["scores"]["a3a2"], "31/3");
    oracle(["show", "scores-0147f73eb7b1", "--rules", "ntu"]).ends(2, "--rules is for a position");
    oracle(["show", "scores-000000000000"]).ends(2, "no published case");
}

#[test]
fn a_position_with_no_dice_asks_for_them_and_units_wait_to_be_asked_for() {
    for (command, code) in [("show", 0), ("search", 2)] {
        let run = oracle([command, "start"]);
        run.ends(code, "--dice PNB");
        assert!(!run.stdout.contains("pass"));
        assert!(!oracle([command, "start", "--dice", "N"]).stdout.contains("unit"));
    }
    oracle(["show", "start", "--dice", "N", "--units"]).ends(0, " budget units");
    oracle(["search", "start", "--dice", "N", "--budget", "500"]).ends(0, " units in all");
}

#[test]
fn long_work_says_how_far_it_is() {
    let commands: [&[&str]; 4] = [
        &["perft", "start", "3", "--no-limit"],
        &["perft", "test:42/16", "9", "--no-limit"],
        &["search", "start", "--dice", "PPN", "--depth", "5", "--no-limit"],
        &["search", "test:42/22", "--time", "3600"],
    ];
    let started =
        commands.map(|words| Command::new(ORACLE).args(words).stderr(Stdio::piped()).spawn().unwrap());
    let lines = started.map(|mut child| {
        let line = BufReader::new(child.stderr.take().unwrap()).lines().next();
        child.kill().and_then(|()| child.wait()).unwrap();
        line.map(Result::unwrap).unwrap_or_default()
    });
    assert!(lines.iter().all(|line| line.contains("% after ")), "{lines:?}");
    assert!(lines[3].ends_with(" left"), "{lines:?}");
}
