use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{ORACLE, oracle, repository};

#[test]
fn a_known_fault_is_named_once_for_all_its_failures() {
    let run = oracle(["check", "--suite-version", "3", "--", ORACLE, "serve", "--fault", "ep-loose"]);
    insta::assert_snapshot!(run.stdout);
    let shown = run.stdout.split("--verbose").next().unwrap().trim_end();
    assert!(
        fs::read_to_string(repository().join("README.md")).unwrap().contains(shown),
        "the README's diagnosis is stale"
    );
}

#[test]
fn a_port_that_runs_out_too_soon_is_asked_what_it_counts() {
    let folder = TempDir::new().unwrap();
    let suite = folder.path().join("one.jsonl");
    let request = r#"{"op":"turn_paths","dfen":"4k3/8/8/8/8/8/8/4K3 w - - 0 1 K","budget":11}"#;
    fs::write(&suite, format!(r#"{{"request":{request},"expect":{{"status":"complete","used":11}}}}"#))
        .unwrap();
    let port = ["--", ORACLE, "serve", "--fault", "exact-limit-exhausts"];
    oracle([&["check", "--suite", suite.to_str().unwrap()][..], &port].concat())
        .ends(1, "under a large budget it counts 11 too");
}

/// The bugs were planted in the Python example with no sight of the catalogue. Each has the name of the fault whose
/// summary says the same, or none.
#[test]
fn bugs_from_outside_the_catalogue_are_caught_and_never_misnamed() {
    let bugs: Vec<Value> = serde_json::from_str(include_str!("../planted_bugs.json")).unwrap();
    for bug in &bugs {
        let text = |key: &str| bug[key].as_str().unwrap();
        let folder = TempDir::new().unwrap();
        for file in fs::read_dir(repository().join("examples/python"))
            .unwrap()
            .map(Result::unwrap)
            .filter(|file| file.path().is_file())
        {
            let mut source = fs::read_to_string(file.path()).unwrap();
            if file.file_name() == text("file") {
                assert_eq!(source.matches(text("old")).count(), 1, "{}", text("bug"));
                source = source.replace(text("old"), text("new"));
            }
            fs::write(folder.path().join(file.file_name()), source).unwrap();
        }
        let (port, op) = (folder.path().join("port.py"), bug["shows_in"]["op"].as_str().unwrap());
        let report = folder.path().join("report.json");
        let options = [
            "check",
            "--op",
            op,
            "--suite-version",
            "6",
            "--skip-tag",
            "slow,play",
            "--timeout",
            "120",
            "--json",
        ];
        let run = oracle(
            [&options[..], &[report.to_str().unwrap(), "--", "python3", port.to_str().unwrap()]].concat(),
        );
        assert!(run.code == 1 && run.stdout.lines().count() < 100, "{}: {}", text("bug"), run.stdout);
        let report: Value = serde_json::from_str(&fs::read_to_string(report).unwrap()).unwrap();
        for cause in report["causes"].as_array().unwrap() {
            assert_eq!(cause["fault"], bug["name"], "{}", text("bug"));
        }
    }
}
