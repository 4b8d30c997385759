//! A game gets every shared command by one line of registration.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

const RIGHT: &str = "0 if 1 in rolls else sum(rolls)";
const KNOWN_FAULT: &str = "sum(rolls)";
const UNKNOWN_FAULT: &str = "0 if 1 in rolls else sum(rolls) + rolls.count(5)";

struct Folder(TempDir);

impl Folder {
    fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    /// The exit status, and all that was printed.
    fn pig(&self, words: &str, port: &[String]) -> (i32, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pig"));
        let output = command.current_dir(&self.0).args(words.split(' ')).args(port).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }
}

fn port(score: &str) -> [String; 4] {
    let program = format!(
        "import json, sys
for request in map(json.loads, sys.stdin):
    rolls = request.get('rolls', [])
    hello = dict(protocol=1, game='pig', name='mine', ops=['score'], ordered=True)
    print(json.dumps(dict(id=request['id'], score={score}) if 'id' in request else hello), flush=True)"
    );
    ["--".to_owned(), "python3".to_owned(), "-c".to_owned(), program]
}

/// The exit status, and the three reports.
fn checked(score: &str) -> (i32, Value, String, String) {
    let folder = Folder::new();
    let (status, _) = folder.pig("check --json a --junit b --markdown c", &port(score));
    (status, serde_json::from_str(&folder.read("a")).unwrap(), folder.read("b"), folder.read("c"))
}

#[test]
fn a_right_port_passes() {
    let (status, json, junit, markdown) = checked(RIGHT);
    assert_eq!((status, &json["counts"]["passed"]), (0, &json!(40)));
    assert!(junit.contains(r#"tests="40" failures="0""#));
    assert!(markdown.starts_with("## Pig conformance: passed"));
}

#[test]
fn a_known_fault_is_named_in_every_report_and_no_other_game_is() {
    let (status, json, junit, markdown) = checked(KNOWN_FAULT);
    assert_eq!((status, &json["causes"][0]["fault"]), (1, &json!("one-counts")));
    assert!(junit.contains(r#"<failure message="one-counts">"#));
    assert!(markdown.contains("Fix (section 1): Score nothing."));
    let [schema, help] = ["report-schema", "--help"].map(|words| Folder::new().pig(words, &[]).1);
    let all = format!("{json}{junit}{markdown}{schema}{help}");
    assert!(["dfen", "Dice Chess", "Banqi", "budget"].iter().all(|word| !all.contains(word)), "{all}");
}

#[test]
fn an_unknown_fault_is_described_and_not_named() {
    let cause = &checked(UNKNOWN_FAULT).1["causes"][0];
    assert_eq!((&cause["fault"], &cause["summary"]), (&Value::Null, &json!("The score is wrong.")));
    assert_eq!(cause["shrunk"]["request"]["rolls"], json!([5]));
}

#[test]
fn a_campaign_shrinks_what_it_finds() {
    let folder = Folder::new();
    let statuses =
        [RIGHT, UNKNOWN_FAULT].map(|score| folder.pig("campaign --seed 1 --cases 60", &port(score)).0);
    let [file] = &Vec::from_iter(fs::read_dir(folder.0.path().join("findings")).unwrap().flatten())[..]
    else {
        panic!("there is one finding")
    };
    let found: Value = serde_json::from_slice(&fs::read(file.path()).unwrap()).unwrap();
    assert_eq!(
        (statuses, &found["request"]["rolls"], &found["expect"]),
        ([0, 1], &json!([5]), &json!({"score": 5}))
    );
}

#[test]
fn its_own_command_runs_and_its_faults_are_listed() {
    assert_eq!(Folder::new().pig("score 2 3", &[]), (0, "{\"score\":5}\n".to_owned()));
    assert!(Folder::new().pig("faults --game pig", &[]).1.starts_with("one-counts"));
}

#[test]
fn a_suite_is_written_labelled_and_verified() {
    let folder = Folder::new();
    assert_eq!(
        folder.pig("generate", &[]),
        (0, "Wrote 40 cases, suite version 1, to fixtures/pig\n".to_owned())
    );
    let written: Value = serde_json::from_str(&folder.read("fixtures/pig/turns.json")).unwrap();
    let mut witnesses = 0;
    for case in written["cases"].as_array().unwrap() {
        let rolls: Vec<u64> = serde_json::from_value(case["request"]["rolls"].clone()).unwrap();
        assert_eq!(case["expect"]["score"], if rolls.contains(&1) { 0 } else { rolls.iter().sum() });
        witnesses += usize::from(rolls.contains(&1) && case["faults"] == json!(["one-counts"]));
    }
    assert_eq!(witnesses, 3);
    assert!(folder.pig("verify fixtures", &[]).1.contains("40 passed"));
}

#[test]
fn nothing_is_written_if_the_engines_disagree() {
    let folder = Folder::new();
    let case = json!({ "request": { "op": "score", "rolls": vec![2; 51] }, "expect": { "score": 0 } });
    fs::write(folder.0.path().join("found.jsonl"), case.to_string()).unwrap();
    let (status, printed) = folder.pig("generate --append found.jsonl", &[]);
    assert!(status == 1 && printed.contains("score: expected 102, got 100"), "{printed}");
    assert_eq!(fs::read_dir(folder.0.path().join("fixtures/pig")).unwrap().count(), 0);
}

#[test]
fn it_has_matches_in_which_a_port_can_play() {
    let folder = Folder::new();
    let program = "import json, sys
for request in map(json.loads, sys.stdin):
    hello = dict(protocol=1, game='pig', name='mine', ops=['choose'], ordered=True)
    print(json.dumps(dict(id=request['id'], times='21') if 'id' in request else hello), flush=True)";
    fs::write(folder.0.path().join("port.py"), program).unwrap();
    let (status, printed) = folder.pig("arena roll:times=5 --games 4", &["port:python3 port.py".to_owned()]);
    assert!(
        status == 0 && printed.contains("won 4,") && printed.contains("forfeits: at most 20 rolls"),
        "{printed}"
    );
    assert!(folder.pig("arena roll:times=5 roll:times=20 --sprt", &[]).1.contains("SPRT passed"));
}
