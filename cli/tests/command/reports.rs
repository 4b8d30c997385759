use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::check::check_misbehaving;
use crate::{Run, Scratch, oracle};

/// The run, and its JSON, JUnit and Markdown reports.
fn with_reports(habit: &str, options: &[&str]) -> (Run, [String; 3]) {
    let folder = TempDir::new().unwrap();
    let paths =
        ["a.json", "b.xml", "new/c.md"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    let run = check_misbehaving(
        habit,
        &[options, &["--json", &paths[0], "--junit", &paths[1], "--markdown", &paths[2]]].concat(),
    );
    (run, paths.map(|path| fs::read_to_string(path).unwrap()))
}

fn elements(xml: &str, name: &str) -> usize {
    roxmltree::Document::parse(xml).unwrap().descendants().filter(|node| node.has_tag_name(name)).count()
}

#[test]
fn the_three_reports_of_one_failure() {
    let (run, reports) = with_reports("drop-a-turn", &["--id", "turn_paths-81f1208619a6"]);
    insta::assert_snapshot!(format!("{}\n{}", run.stdout, reports.join("\n")));
}

#[test]
fn every_report_obeys_the_published_schema_and_counts_alike() {
    let schema = oracle(["report-schema"]).stdout;
    let published = fs::read_to_string(crate::repository().join("docs/report.schema.json")).unwrap();
    assert!(
        schema == published,
        "refresh it with: cargo run -p dicechess-oracle -- report-schema > docs/report.schema.json"
    );
    let schema = jsonschema::validator_for(&serde_json::from_str(&schema).unwrap()).unwrap();
    assert!(!schema.is_valid(&json!({"format": 1})));
    for habit in ["none", "drop-a-turn", "paths-only", "crash", "goodbye"] {
        let (run, [json, junit, _]) = with_reports(habit, &[]);
        let report: Value = serde_json::from_str(&json).unwrap();
        assert!(schema.is_valid(&report), "{habit}");
        assert_eq!(report["success"], run.code == 0, "{habit}");
        assert_eq!(report["counts"]["failed"], elements(&junit, "failure"), "{habit}");
        assert_eq!(elements(&junit, "failure") + elements(&junit, "error") == 0, run.code == 0, "{habit}");
    }
}

#[test]
fn junit_has_what_its_readers_need_and_nothing_that_jenkins_refuses() {
    let scratch = crate::Scratch::new();
    let path = scratch.path("report.xml");
    for words in [
        ["check", "--tag", "order", crate::ORACLE],
        ["campaign", "--cases", "9", crate::ORACLE],
        ["check", "--tier", "quick", "false"],
    ] {
        oracle([&words[..1], &["--junit", &path], &words[1..], &["serve"]].concat());
        let text = scratch.read("report.xml");
        assert!(elements(&text, "testcase") > 0 && text.contains("\"campaign\"") == (words[0] == "campaign"));
        for node in roxmltree::Document::parse(&text).unwrap().descendants() {
            let name = node.tag_name().name();
            assert_eq!(node.has_attribute("time"), name.starts_with("test"), "{name}");
            assert!(name != "testsuites" || !node.has_attribute("skipped"));
            assert!(name != "properties" || node.parent().unwrap().has_tag_name("testsuite"));
        }
    }
}

#[test]
fn whatever_a_port_prints_stays_text() {
    let (run, [json, junit, markdown]) = with_reports("hostile", &["--verbose"]);
    for report in [&run.stdout, &json, &junit, &markdown] {
        assert!(
            report.contains("u{1b}[2J") && !report.contains(|c: char| c.is_control() && c != '\n'),
            "{report}"
        );
    }
    assert_eq!((elements(&junit, "failure"), elements(&junit, "b")), (48, 0));
    let (outside, block) = markdown.split_once("````text\n").unwrap();
    assert!(!outside.contains("<b>") && block.matches("````").count() == 1 && block.ends_with("\n````\n"));
}

#[cfg(target_os = "linux")]
#[test]
fn colour_appears_only_on_a_terminal_and_not_under_no_color() {
    let has_colour = |no_color: &str| {
        let on_a_terminal = "import pty, sys; pty.spawn(sys.argv[1:])";
        let check = [crate::ORACLE, "check", "--tag", "order", "--", crate::ORACLE, "serve"];
        let mut command = assert_cmd::Command::new("python3");
        command.args(["-c", on_a_terminal]).args(check).env("TERM", "xterm").env("NO_COLOR", no_color);
        String::from_utf8(command.output().unwrap().stdout).unwrap().contains("\x1b[32m")
    };
    assert_eq!(["", "1"].map(has_colour), [true, false]);
    assert!(!check_misbehaving("none", &[]).stdout.contains('\x1b'));
}

#[test]
fn files_of_format_1_still_open() {
    const STORED: &str = "tests/data/format-1";
    oracle(["verify", &format!("{STORED}/suite"), &format!("{STORED}/finding.jsonl")]).ends(0, "2 passed");
    let known = format!("{STORED}/known-failures.txt");
    check_misbehaving("none", &["--known-failures", &known]).ends(0, "NOW PASSING 1");
    let report = fs::read_to_string(crate::repository().join(STORED).join("report.json")).unwrap();
    let schema = serde_json::from_str(&oracle(["report-schema"]).stdout).unwrap();
    assert!(jsonschema::is_valid(&schema, &serde_json::from_str(&report).unwrap()));
}

#[test]
fn a_run_without_a_verdict_says_so_in_every_report() {
    let schema = serde_json::from_str(&oracle(["report-schema"]).stdout).unwrap();
    let causes = [
        ("protocol-2", "--verbose", "`protocol` is 2"),
        ("none", "--tag=nonsense", "no case has the tag"),
        ("no-ops", "--allow-skips", "checking nothing"),
    ];
    for (habit, option, cause) in causes {
        let (run, reports) = with_reports(habit, &[option]);
        assert!(run.code == 2 && reports.iter().all(|report| report.contains(cause)), "{reports:?}");
        let json: Value = serde_json::from_str(&reports[0]).unwrap();
        assert!(
            json["success"] == false
                && jsonschema::is_valid(&schema, &json)
                && elements(&reports[1], "error") == 1
        );
    }
}

#[test]
fn one_unwritable_report_costs_no_other_and_a_step_summary_is_appended_to() {
    let scratch = Scratch::new();
    let summary = scratch.write("summary", "an earlier step\n");
    let mut command = assert_cmd::Command::new(crate::ORACLE);
    command.env("GITHUB_STEP_SUMMARY", &summary).args(["check", "--tag", "order", "--markdown", &summary]);
    command.args([
        "--json",
        &scratch.path("json"),
        "--junit",
        &scratch.path("summary/xml"),
        "--",
        crate::ORACLE,
        "serve",
    ]);
    command.assert().code(2);
    assert!(scratch.read("summary").starts_with("an earlier step\n## Dice Chess conformance: no verdict"));
    assert!(scratch.json("json")["success"] == false && scratch.json("json")["counts"]["passed"] != 0);
}

#[test]
fn junit_marks_the_right_one_of_two_cases_with_one_request() {
    let scratch = Scratch::new();
    let line = |flags| {
        format!(
            r#"{{"request":{{"op":"pack_flags","dfen":"8/8/8/8/8/8/8/8 b - -"}},"expect":{{"flags":{flags}}}}}"#
        )
    };
    let suite = scratch.write("twice.jsonl", &[line(1), line(2)].join("\n"));
    oracle(["check", "--suite", &suite, "--junit", &scratch.path("xml"), "--", crate::ORACLE, "serve"])
        .ends(1, "1 passed");
    let xml = scratch.read("xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let cases = document.descendants().filter(|node| node.has_tag_name("testcase"));
    assert_eq!(Vec::from_iter(cases.map(|case| case.first_element_child().is_some())), [false, true]);
}
