use std::fs;

use tempfile::TempDir;

use crate::{ORACLE, Run, against, has_node, oracle};

const SMALL_SUITE: &str = "fixtures/order.json";

/// Checks our own engine behind a wrapper that misbehaves in one way.
pub fn check_misbehaving(habit: &str, options: &[&str]) -> Run {
    against(habit, &[&["check", "--suite", SMALL_SUITE], options].concat())
}

#[test]
fn the_python_example_passes_the_quick_tier() {
    oracle(["check", "--tier", "quick", "--", "python3", "examples/python/port.py"])
        .ends(0, "0 failed, 0 skipped");
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn the_python_example_passes_the_whole_suite() {
    oracle(["check", "--timeout", "120", "--jobs", "2", "--", "python3", "examples/python/port.py"])
        .ends(0, "0 failed, 0 skipped");
}

#[test]
fn a_skip_is_never_a_pass() {
    check_misbehaving("paths-only", &[]).ends(1, "--claim");
    check_misbehaving("paths-only", &["--allow-skips"]).ends(0, "does not declare `turn_states`");
    check_misbehaving("no-ops", &["--allow-skips"]).ends(2, "checking nothing");
}

#[test]
fn a_port_that_breaks_after_hello_is_wrong() {
    let causes = [
        ("crash", "crashed"),
        ("crash", "the last words"),
        ("hang", "hung"),
        ("no-flush", "does not flush"),
        ("log", "not an answer"),
        ("wrong-id", "wrong id"),
        ("string-ids", "wrong id"),
        ("endless-line", "endless line"),
        ("goodbye", "after its last answer"),
    ];
    for (habit, cause) in causes {
        check_misbehaving(habit, &["--timeout", "3", "--fail-fast"]).ends(1, cause);
    }
}

#[test]
fn a_port_that_breaks_before_hello_is_not_judged() {
    oracle(["check", "--", "no-such-program"]).ends(2, "cannot start `no-such-program`");
    oracle(["check", "--", "python3", "-c", "exit('no engine')"]).ends(2, "| no engine");
    oracle(["check", "--", "python3", "-c", "print('starting')"]).ends(2, "`starting`");
    check_misbehaving("protocol-2", &[]).ends(2, "`protocol` is 2");
}

#[test]
fn writing_to_standard_error_is_no_failure() {
    check_misbehaving("chatty", &[]).ends(0, "0 failed");
}

#[test]
fn a_suite_version_must_exist() {
    oracle(["check", "--suite-version", "999", "--", ORACLE, "serve"]).ends(2, "no suite version 999");
}

#[test]
fn the_quick_tier_is_part_of_the_suite_and_catches_a_fault() {
    let quick =
        |fault: &[&str]| oracle([&["check", "--tier", "quick", "--", ORACLE, "serve"], fault].concat());
    quick(&[]).ends(0, "0 failed");
    quick(&["--fault", "ep-loose"]).ends(1, "FAIL");
    quick(&["--fault", "no-such-fault"]).ends(2, "no such fault");
}

#[test]
fn a_suite_version_pins_the_cases() {
    oracle(["check", "--suite-version", "1", "--", ORACLE, "serve"]).ends(0, "6672 passed");
}

#[test]
fn a_port_is_restarted_after_a_breakdown_and_given_up_after_nine() {
    for jobs in ["1", "3"] {
        check_misbehaving("crash-on-black", &["--jobs", jobs]).ends(1, "24 passed, 24 failed, 0 skipped\n");
        check_misbehaving("crash", &["--jobs", jobs]).ends(1, "0 passed, 9 failed, 0 skipped, 39 not run");
    }
    check_misbehaving("drop-a-turn", &["--fail-fast", "--jobs", "3"])
        .ends(1, "0 passed, 1 failed, 0 skipped, 47 not run");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_outlives_the_run() {
    let run = check_misbehaving("daemons", &["--fail-fast"]);
    let line = run.stdout.lines().find(|line| line.contains("| daemons")).unwrap();
    let pids: Vec<&str> = line.split_whitespace().skip(2).collect();
    assert_eq!(pids.len(), 2);
    assert!(pids.iter().all(|pid| !std::path::Path::new("/proc").join(pid).exists()), "{line}");
}

#[test]
fn cases_are_selected_by_op_tag_and_id() {
    let select = |options: &str| {
        oracle(format!("check --suite {SMALL_SUITE} {options}").split(' ').chain(["--", ORACLE, "serve"]))
    };
    select("--op turn_paths").ends(0, " 24 passed");
    select("--op turn_paths,turn_states --tag white").ends(0, " 24 passed");
    select("--op turn_paths --skip-tag white --skip-tag scala-differs").ends(0, " 12 passed");
    select("--id turn_paths-81f1208619a6").ends(0, " 1 passed");
    select("--op perft").ends(2, "no case is selected");
    select("--skip-tag scala-difers").ends(2, "no case has the tag");
    select("--id turn_paths-000000000000").ends(2, "no case with the id");
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn a_port_that_follows_the_scala_engine_passes_without_that_tag() {
    let faults = dicechess_faulty::SCALA;
    let port: Vec<&str> = ["--", ORACLE, "serve"]
        .into_iter()
        .chain(faults.iter().flat_map(|fault| ["--fault", fault.row().name]))
        .collect();
    let folder = TempDir::new().unwrap();
    for command in [
        &["check"][..],
        &["campaign", "--seed", "0", "--cases", "6000", "--out", folder.path().to_str().unwrap()],
    ] {
        oracle([command, &["--skip-tag", "scala-differs"], &port].concat()).ends(0, "0 failed");
    }
    oracle([&["check", "--tag", "scala-differs", "--skip-tag", "slow"][..], &port].concat()).ends(1, "FAIL");
}

#[test]
fn known_failures_are_written_excused_and_reported_when_they_pass() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("known.txt");
    let list = path.to_str().unwrap();
    check_misbehaving("drop-a-turn", &["--write-known-failures", list]).ends(1, "24 failed");
    check_misbehaving("drop-a-turn", &["--known-failures", list, "--fail-fast"])
        .ends(0, "0 failed, 0 skipped, 24 known failures");

    let mut lines: Vec<String> = fs::read_to_string(&path).unwrap().lines().map(str::to_owned).collect();
    lines[1] = "  parse-0123456789ab # not in this suite".to_owned();
    fs::write(&path, format!("\u{feff}{}", lines.join("\r\n\r\n"))).unwrap();
    check_misbehaving("drop-a-turn", &["--known-failures", list])
        .ends(1, "1 failed, 0 skipped, 23 known failures");
    check_misbehaving("none", &["--known-failures", list, "--write-known-failures", list])
        .ends(0, "NOW PASSING 23 known failures");
    assert_eq!(
        fs::read_to_string(&path).unwrap().lines().filter(|line| !line.is_empty()).collect::<Vec<_>>(),
        lines[..2]
    );

    fs::write(&path, "# fine\nFAIL parse-0123456789ab").unwrap();
    check_misbehaving("none", &["--known-failures", list]).ends(2, "known.txt: line 2");
}

#[test]
fn the_minimal_javascript_example_gets_a_verdict() {
    if !has_node() {
        return;
    }
    let run = oracle(["check", "--allow-skips", "--", "node", "examples/javascript/port.mjs"]);
    run.ends(0, "0 failed");
    run.ends(0, "the port says `budgets: false`");
}

#[test]
fn cases_beside_a_manifest_are_named_and_the_suite_still_opens() {
    let scratch = crate::Scratch::new();
    let suite = dicechess_protocol::Suite::read(crate::repository().join(SMALL_SUITE)).unwrap();
    for (name, text) in suite.to_files("Dice Chess") {
        scratch.write(&name, &text);
    }
    scratch.write("found.jsonl", &suite.cases[0].to_line());
    oracle(["verify", &scratch.path("")]).ends(0, "found.jsonl is not read");
}

#[cfg(unix)]
#[test]
fn a_signal_after_the_last_answer_fails_and_a_bad_status_is_reported() {
    for command in [&["check", "--tag", "order"][..], &["campaign", "--cases", "5", "--jobs", "1"]] {
        crate::against("killed-at-the-end", command)
            .ends(1, "after its last answer\n  its standard error ends with:\n  | double free");
        crate::against("fails-at-the-end", command).ends(0, "(exit status: 3) after its last answer");
    }
}

#[test]
fn a_port_of_an_unknown_game_is_not_checked() {
    check_misbehaving("xiangqi", &[]).ends(2, r#"`game` is "xiangqi""#);
    check_misbehaving("named-game", &[]).ends(0, "0 failed");
}

#[test]
fn no_line_is_a_command_to_a_ci_runner() {
    let runs = [
        check_misbehaving("commanding", &[]),
        check_misbehaving("colon", &[]),
        oracle(["check", "--tier", "x\n::error::forged"]),
        oracle(["verify", "x\n::error::forged"]),
    ];
    for run in runs {
        let output = run.stdout + &run.stderr;
        let is_command = |line: &str| line.trim_start().starts_with("::") || line.contains("##[");
        assert!(output.contains("\\u{3a}:") && !output.lines().any(is_command), "{output}");
    }
}

#[test]
fn any_selection_keeps_a_sequence_whole() {
    use dicechess_game::DiceChess;
    use oracle_wire::suite::Selection;

    oracle([
        "check",
        "--tag",
        "follows",
        "--fail-fast",
        "--",
        ORACLE,
        "serve",
        "--fault",
        "cache-forgets-clock",
    ])
    .ends(1, "FAIL");
    let suite = oracle_harness::suites::published::<DiceChess>().unwrap();
    let pairs = Vec::from_iter(suite.cases.windows(2).filter(|pair| pair[1].has_tag("follows")));
    let one = |word: &str| vec![word.to_owned()];
    let selections = [
        Selection { tags: one("black"), ..Selection::default() },
        Selection { skip_tags: one("black"), ..Selection::default() },
        Selection { ops: one("turn_paths"), ..Selection::default() },
        Selection { ids: one(&pairs[0][0].id), ..Selection::default() },
        Selection { ids: one(&pairs[0][1].id), ..Selection::default() },
        Selection { is_quick: true, ..Selection::default() },
    ];
    for selection in selections {
        let cases =
            oracle_harness::check::select::<DiceChess>(&selection, &[&suite.cases], &&suite.cases).unwrap();
        let has = |case| cases.iter().any(|taken| std::ptr::eq(*taken, case));
        assert!(pairs.iter().all(|pair| has(&pair[0]) == has(&pair[1])), "{selection:?}");
        assert!(pairs.iter().any(|pair| has(&pair[0])), "{selection:?}");
        assert!(cases.iter().all(|case| !selection.skip_tags.iter().any(|tag| case.has_tag(tag))));
    }
}
