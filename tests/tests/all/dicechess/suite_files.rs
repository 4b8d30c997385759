//! Reading suites from disk: clean, as other systems save them, and damaged.

use std::fs;

use dicechess_protocol::Suite;
use tempfile::TempDir;

const LINE: &str = r#"{"request":{"op":"pack_flags","dfen":"8/8/8/8/8/8/8/8 b - -"},"expect":{"flags":1}}"#;

fn small_suite() -> Suite {
    let mut suite = Suite { cases: Vec::new(), seed: None };
    suite.cases = Suite::from_files(dicechess_fixtures::files())
        .unwrap()
        .cases
        .iter()
        .filter(|case| case.topic == "order")
        .cloned()
        .collect();
    suite
}

fn saved(edit: impl Fn(&str, String) -> String) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in small_suite().to_files("Dice Chess") {
        fs::write(folder.path().join(&name), edit(&name, text)).unwrap();
    }
    folder
}

fn as_on_windows(text: &str) -> String {
    format!("\u{feff}{}", text.replace('\n', "\r\n\r\n"))
}

fn read_lines(text: &str) -> Result<Suite, String> {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("cases.jsonl"), text).unwrap();
    Suite::read(folder.path()).map_err(|error| error.to_string())
}

#[test]
fn a_suite_reads_back_by_folder_manifest_or_topic_whatever_its_line_ends() {
    for folder in [saved(|_, text| text), saved(|_, text| as_on_windows(&text))] {
        for path in ["", "manifest.json", "order.json"] {
            assert_eq!(Suite::read(folder.path().join(path)).unwrap(), small_suite());
        }
    }
    assert_eq!(read_lines(&as_on_windows(&format!("\n{LINE}\n"))).unwrap(), read_lines(LINE).unwrap());
}

#[test]
fn damage_is_reported_with_the_file_and_the_cause() {
    type Edit = fn(String) -> String;
    let damages: [(&str, Edit, &str); 7] = [
        ("order.json", |text| text[..text.len() / 2].to_owned(), "EOF"),
        ("order.json", |text| text.replacen("c2c3", "c2c5", 1), "SHA-256"),
        ("order.json", |text| text.replacen(" 0 1 P\"", " 0 2 P\"", 1), "not that of its request"),
        ("order.json", |text| text.replacen("\"format\":1", "\"format\":3", 1), "newer"),
        ("manifest.json", |text| text.replacen("\"format\": 1", "\"format\": 3", 1), "newer"),
        ("manifest.json", |text| text.replacen("\"cases\": ", "\"cases\": 1", 1), "its files have"),
        ("manifest.json", |text| text.replacen("order.json", "../order.json", 1), "not the name of a file"),
    ];
    for (file, edit, cause) in damages {
        let folder = saved(|name, text| if name == file { edit(text) } else { text });
        let message = Suite::read(folder.path()).unwrap_err().to_string();
        assert!(message.contains(file) && message.contains(cause), "{message}");
    }
}

#[test]
fn an_array_of_cases_is_named_as_one() {
    let folder = TempDir::new().unwrap();
    for name in ["cases.json", "cases.jsonl"] {
        for text in [format!("[{LINE}]"), format!("[{LINE},{LINE}]"), format!("[\n  {LINE}\n]\n")] {
            fs::write(folder.path().join(name), &text).unwrap();
            let message = Suite::read(folder.path().join(name)).unwrap_err().to_string();
            assert!(message.contains("a JSON array, not an object"), "{text}: {message}");
        }
    }
}

#[test]
fn a_line_that_could_not_fail_is_refused() {
    let message = |from, to| read_lines(&format!("{LINE}\n\n{}", LINE.replace(from, to))).unwrap_err();
    assert!(message("\"flags\":1", "").contains("line 3: `expect` has nothing to compare"));
    assert!(message("\"flags\"", "\"flag\"").contains("line 3: unknown field `flag`"));
}

#[test]
fn no_part_of_an_expectation_is_dropped() {
    let read = |expect: &str| read_lines(&LINE.replace(r#""flags":1"#, expect));
    for (expect, cause) in [
        (
            r#""turns":[{"path":"","dfen":"","king_capture":true,"fen":""}]"#,
            "turns[0].fen` is an unknown key",
        ),
        (r#""paths":{"count":1,"sha256":"","sorted":""}"#, "paths.sorted` is an unknown key"),
        (r#""classes":[{"dice":"","weight":1,"w":1}]"#, "classes[0].w` is an unknown key"),
        (r#""flags":1,"dfen":null"#, "dfen` is null"),
        (r#""answers":[{"used":1,"paths":null}]"#, "answers[0].paths` is null"),
        (r#""message":"no""#, "nothing to compare"),
    ] {
        assert!(read(expect).unwrap_err().contains(cause), "{expect}");
    }
    assert!(read(r#""path":null,"error":null,"message":null"#).is_ok());
}

#[test]
fn no_file_of_cases_in_a_folder_is_passed_over() {
    let folder = TempDir::new().unwrap();
    for (name, number) in ["a.jsonl", "b.JSONL", "c.ndjson", "d.json"].into_iter().zip(1..) {
        // Files with the same cases count once.
        fs::write(folder.path().join(name), LINE.replace("b - -", &format!("b - - 0 {number}"))).unwrap();
    }
    fs::write(folder.path().join("report.json"), format!(r#"{{"failures":[{LINE}]}}"#)).unwrap();
    assert_eq!(Suite::read(folder.path()).unwrap().cases.len(), 4);

    let suite = saved(|_, text| text);
    fs::write(suite.path().join("mine.jsonl"), LINE).unwrap();
    // The release opened such a folder, so it still opens, and the commands name the file.
    assert!(Suite::read(suite.path()).is_ok());
    assert_eq!(oracle_wire::suite::unlisted(suite.path()).unwrap(), [suite.path().join("mine.jsonl")]);
}
