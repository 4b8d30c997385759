//! The whole harness on a game that it has never heard of.

mod pig;

use std::fs;
use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Duration;

use oracle_harness::certify::{Uncertified, agreed_answer};
use oracle_harness::files::{Guard, Kind};
use oracle_harness::port::Launcher;
use oracle_harness::report::{self, Outputs};
use oracle_harness::{Conclusion, Suite, campaign, check};
use pig::{Pig, Turn};
use serde_json::{Value, json};
use tempfile::TempDir;

const RIGHT: &str = "0 if 1 in rolls else sum(rolls)";
const KNOWN_FAULT: &str = "sum(rolls)";
const UNKNOWN_FAULT: &str = "0 if 1 in rolls or 5 in rolls else sum(rolls)";

/// A port that scores by this Python expression.
fn port(score: &str) -> Launcher {
    let program = format!(
        "import json, sys
for request in map(json.loads, sys.stdin):
    rolls = request.get('rolls', [])
    hello = dict(protocol=1, name='piglet', ops=['score'], ordered=True)
    print(json.dumps(dict(id=request.get('id'), score={score}, **hello)), flush=True)"
    );
    Launcher::new(["python3", "-c", &program].map(Into::into).into(), Duration::from_secs(60))
}

/// With the JSON, JUnit and Markdown reports.
fn checked(score: &str) -> (Conclusion, Value, String, String) {
    let folder = TempDir::new().unwrap();
    let [json, junit, markdown] = ["json", "xml", "md"].map(|name| folder.path().join(name));
    let output = |path, kind| Some(Guard::default().output(path, kind).unwrap());
    let settings = check::Settings {
        launcher: port(score),
        jobs: NonZeroUsize::new(2).unwrap(),
        selection: check::Selection::default(),
        fail_fast: false,
        allow_skips: false,
        known_failures: None,
        write_known_failures: None,
        house_rules: Vec::new(),
        outputs: Outputs {
            verbose: false,
            json: output(&json, Kind::JsonReport),
            junit: output(&junit, Kind::JunitReport),
            markdown: output(&markdown, Kind::MarkdownReport),
        },
    };
    let conclusion = check::run::<Pig>(&settings).unwrap();
    let [json, junit, markdown] = [json, junit, markdown].map(|path| fs::read_to_string(path).unwrap());
    (conclusion, serde_json::from_str(&json).unwrap(), junit, markdown)
}

#[test]
fn a_right_port_passes() {
    let (conclusion, json, junit, markdown) = checked(RIGHT);
    assert_eq!((conclusion, &json["counts"]["passed"]), (Conclusion::Success, &json!(40)));
    assert!(junit.contains(r#"tests="40" skipped="0" failures="0""#));
    assert!(markdown.starts_with("## Pig conformance: passed"));
}

#[test]
fn a_known_fault_is_named_in_every_report() {
    let (conclusion, json, junit, markdown) = checked(KNOWN_FAULT);
    assert_eq!((conclusion, &json["causes"][0]["fault"]), (Conclusion::Disagreement, &json!("one-counts")));
    assert!(junit.contains(r#"<failure message="one-counts">"#));
    assert!(markdown.contains("Fix (section 1): Score nothing."));
}

#[test]
fn an_unknown_fault_is_described_and_not_named() {
    let cause = &checked(UNKNOWN_FAULT).1["causes"][0];
    assert_eq!((&cause["fault"], &cause["summary"]), (&Value::Null, &json!("the score is wrong")));
    assert_eq!(cause["shrunk"]["request"]["rolls"], json!([5]));
}

#[test]
fn no_report_speaks_of_another_game() {
    let (_, json, junit, markdown) = checked(KNOWN_FAULT);
    let all = format!("{json}{junit}{markdown}{}", report::schema::<Pig>());
    assert!(["dfen", "Dice Chess", "budget"].iter().all(|word| !all.contains(word)), "{all}");
}

#[test]
fn a_campaign_shrinks_what_it_finds() {
    let folder = TempDir::new().unwrap();
    let run = |score| {
        campaign::run::<Pig>(&campaign::Settings {
            launcher: port(score),
            jobs: NonZeroUsize::new(2).unwrap(),
            seed: 1,
            cases: NonZeroU64::new(60),
            seconds: Duration::ZERO,
            from: 0,
            shard: "1/1".parse().unwrap(),
            out: Some(folder.path().to_owned()),
            guard: Guard::default(),
            aim: campaign::Aim::default(),
            outputs: Outputs::default(),
            max_failures: NonZeroU64::MAX,
            house_rules: Vec::new(),
            known_failures: None,
        })
    };
    assert_eq!(
        [RIGHT, UNKNOWN_FAULT].map(|score| run(score).unwrap()),
        [Conclusion::Success, Conclusion::Disagreement]
    );
    let found = Suite::<Pig>::read(folder.path()).unwrap().cases;
    assert_eq!(
        Vec::from_iter(found.iter().map(|case| (&case.request.rolls, &case.expect))),
        [(&vec![5], &json!({"score": 5}))]
    );
}

#[test]
fn a_disagreement_of_the_engines_is_never_certified() {
    let refused = agreed_answer::<Pig>(&Turn { rolls: vec![2; 51] }).unwrap_err();
    assert!(
        matches!(refused, Uncertified::Disagreement { difference, .. } if difference == "score: expected 102, got 100")
    );
}
