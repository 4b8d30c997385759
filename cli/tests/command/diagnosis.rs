use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{ORACLE, Scratch, oracle, repository};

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
/// answers it gives, or none.
fn is_caught_and_never_misnamed(number: usize) {
    let bugs: [Value; 10] = serde_json::from_str(include_str!("../planted_bugs.json")).unwrap();
    let (bug, folder) = (&bugs[number], Scratch::new());
    let text = |key: &str| bug[key].as_str().unwrap();
    for file in fs::read_dir(repository().join("examples/python")).unwrap().flatten() {
        let Ok(mut source) = fs::read_to_string(file.path()) else { continue };
        if file.file_name() == text("file") {
            assert_eq!(source.matches(text("old")).count(), 1, "{}", text("bug"));
            source = source.replace(text("old"), text("new"));
        }
        folder.write(file.file_name().to_str().unwrap(), &source);
    }
    let options = "check --suite-version 6 --skip-tag slow,play --timeout 120 --op".split(' ');
    let (op, report, port) =
        (bug["shows_in"]["op"].as_str().unwrap(), folder.path("report"), folder.path("port.py"));
    let run = oracle(options.chain([op, "--json", &report, "--", "python3", &port]));
    assert!(run.code == 1 && run.stdout.lines().count() < 100, "{}: {}", text("bug"), run.stdout);
    for cause in folder.json("report")["causes"].as_array().unwrap() {
        assert_eq!(cause["fault"], bug["name"], "{}", text("bug"));
    }
}

macro_rules! planted_bugs {
    ($($test:ident $number:literal)*) => {$(
        #[test]
        fn $test() {
            is_caught_and_never_misnamed($number);
        }
    )*};
}

planted_bugs!(bug_0 0 bug_1 1 bug_2 2 bug_3 3 bug_4 4 bug_5 5 bug_6 6 bug_7 7 bug_8 8 bug_9 9);
