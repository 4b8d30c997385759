//! No command costs a user a file.

use std::fs;

use crate::{ORACLE, Run, Scratch, oracle, repository};

const CHECK: &str = "check --id turn_paths-81f1208619a6";
const CAMPAIGN: &str = "campaign --seed 1 --cases 2 --jobs 1";
const WRITERS: [(&str, &str); 8] = [
    (CHECK, "--json"),
    (CHECK, "--junit"),
    (CHECK, "--markdown"),
    (CHECK, "--write-known-failures"),
    (CAMPAIGN, "--json"),
    (CAMPAIGN, "--junit"),
    (CAMPAIGN, "--markdown"),
    ("arena random random --games 2", "--save"),
];

fn run(command: &str, options: &[&str]) -> Run {
    let port = if command.starts_with("arena") { &[][..] } else { &["--", ORACLE, "serve"] };
    oracle(command.split(' ').chain(options.iter().chain(port).copied()))
}

fn stored(name: &str) -> String {
    fs::read_to_string(repository().join("tests/data").join(name)).unwrap()
}

#[test]
fn only_an_empty_file_or_one_of_the_kind_is_replaced() {
    let scratch = Scratch::new();
    let written = WRITERS.map(|(command, flag)| {
        run(command, &[flag, &scratch.write("file", "")]).ends(0, "");
        run(command, &[flag, &scratch.path(flag)]).ends(0, "");
        (flag, scratch.read(flag))
    });
    let others = [
        "#!/bin/sh\nexec ./engine\n",
        "{\"success\": true, \"format\": 1}",
        "## Notes\n```\nmine\n```\n",
        "<testsuites name=\"pytest\"><testsuite><testcase name=\"test_moves\"/></testsuite></testsuites>",
    ];
    let mut files = Vec::from_iter(others.map(|text| ("", text.to_owned())));
    files.extend(
        written[..4].iter().chain(&written[7..]).map(|(_, text)| ("", format!("{text}My own notes.\n"))),
    );
    files.push(("", format!("{0}My own notes.\n{0}", written[2].1)));
    files.extend(written);
    for (command, flag) in WRITERS {
        for (kind, text) in &files {
            let ran = run(command, &[flag, &scratch.write("file", text)]);
            if *kind == flag {
                ran.ends(0, "");
            } else {
                ran.ends(2, "cannot write");
                assert!(ran.stdout.is_empty() && scratch.read("file") == *text, "{command} {flag}: {text}");
            }
        }
    }
}

#[test]
fn files_of_every_release_are_of_their_kind_however_they_were_saved() {
    let scratch = Scratch::new();
    let files = [
        (0, "format-1/report.json"),
        (0, "format-2/report.json"),
        (3, "format-1/known-failures.txt"),
        (3, "format-2/known-failures.txt"),
        (7, "format-2/games.jsonl"),
        (7, "format-2/dicechess-games.jsonl"),
    ];
    for (writer, name) in files {
        let (command, flag) = WRITERS[writer];
        for text in [stored(name), format!("\u{feff}{}", stored(name).replace('\n', "\r\n"))] {
            run(command, &[flag, &scratch.write("file", &text)]).ends(0, "");
        }
    }
}

#[test]
fn an_input_is_never_an_output_by_any_name() {
    let scratch = Scratch::new();
    let report = stored("format-1/report.json");
    let (file, alias) = (scratch.write("file", &report), scratch.path("alias"));
    fs::hard_link(&file, &alias).unwrap();
    let (value, engine) = (format!("--book={file}"), format!("mgtp:engine '{file}'"));
    let runs = [
        run(CHECK, &["--json", &alias, "--known-failures", &file]),
        run(CHECK, &["--json", &alias, "--suite", &file]),
        run(CAMPAIGN, &["--json", &alias, "--known-failures", &file]),
        oracle(["check", "--json", &alias, "--", "python3", &file]),
        oracle(["check", "--write-known-failures", &alias, "--", "python3", &file]),
        oracle(["campaign", "--json", &alias, "--", "engine", &value]),
        oracle(["check", "--json", &alias, "--", "sh", "-c", &format!("engine <'{file}'")]),
        run(CHECK, &["--json", &scratch.write("empty.jsonl", ""), "--suite", &scratch.path("")]),
        oracle(["arena", &engine, "--save", &alias]),
    ];
    runs.iter().for_each(|run| run.ends(2, "this run also reads it"));
    assert_eq!(scratch.read("alias"), report);
    run(CHECK, &["--json", &scratch.path("new"), "--junit", &scratch.path("./new")]).ends(2, "two outputs");
}

#[test]
fn a_command_line_that_does_not_parse_writes_nothing() {
    let scratch = Scratch::new();
    oracle(["check", "--json", &scratch.path("new")]).ends(2, "required");
    assert!(!fs::exists(scratch.path("new")).unwrap());
}

#[test]
fn generate_refuses_a_folder_in_which_it_would_lose_a_file() {
    let manifests = [r#"{"name": "my app", "files": []}"#.to_owned(), stored("format-2/suite/manifest.json")];
    for manifest in manifests {
        let scratch = Scratch::new();
        scratch.write("manifest.json", &manifest);
        oracle(["generate", "--out", &scratch.path("")]).ends(2, "manifest.json: the file there is not");
        assert!(
            scratch.read("manifest.json") == manifest && fs::read_dir(scratch.path("")).unwrap().count() == 1
        );
    }
    let scratch = Scratch::new();
    scratch.write("order.json", &stored("format-1/suite/order.json"));
    oracle(["generate", "--out", &scratch.path(""), "--append", &scratch.path("")]).ends(2, "also reads it");
}

#[test]
fn a_finding_that_would_replace_another_file_is_printed_instead() {
    let scratch = Scratch::new();
    let campaign =
        ["campaign", "--seed", "1", "--cases", "5", "--op", "turn_paths", "--out", &scratch.path("")];
    crate::against("drop-a-turn", &campaign).ends(1, "FINDING");
    crate::against("drop-a-turn", &campaign).ends(1, "FINDING");
    let finding = fs::read_dir(scratch.path("")).unwrap().next().unwrap().unwrap().path();
    fs::write(&finding, "my notes").unwrap();
    crate::against("drop-a-turn", &campaign).ends(2, "FINDING that could not be saved");
    assert_eq!(fs::read_to_string(finding).unwrap(), "my notes");
}
