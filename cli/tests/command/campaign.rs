use std::collections::BTreeMap;
use std::fs;

use dicechess_fixture_gen::case::piece_count;
use dicechess_protocol::Suite;
use tempfile::TempDir;

use crate::{ORACLE, Run, oracle};

const FAULTY: [&str; 5] = ["--", ORACLE, "serve", "--fault", "ep-loose"];

fn campaign(options: &[&str], port: &[&str]) -> (Run, TempDir) {
    let folder = TempDir::new().unwrap();
    let seed = if options.contains(&"--seed") { &[][..] } else { &["--seed", "0"] };
    let mut run =
        oracle([&["campaign", "--out", folder.path().to_str().unwrap()], seed, options, port].concat());
    run.stdout = run.stdout.replace(folder.path().to_str().unwrap(), "OUT");
    (run, folder)
}

fn files(folder: &TempDir) -> BTreeMap<std::ffi::OsString, String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name(), fs::read_to_string(entry.path()).unwrap())).collect()
}

/// The number before `word` in the summary.
fn count(run: &Run, word: &str) -> u64 {
    let summary = run.stdout.lines().find(|line| line.starts_with("Seed")).unwrap();
    summary.split(word).next().unwrap().split_whitespace().last().unwrap().parse().unwrap()
}

#[test]
fn our_engines_and_a_right_port_give_no_finding() {
    let (run, folder) = campaign(&["--cases", "5000"], &[]);
    run.ends(0, "5000 passed, 0 failed");
    assert!(files(&folder).is_empty());
    campaign(&["--cases", "300"], &["--", "python3", "examples/python/port.py"]).0.ends(0, "300 passed");
    campaign(&["--seconds", "0.5"], &[]).0.ends(0, "0 failed");
}

#[test]
fn findings_are_small_merged_and_readable_as_a_suite() {
    let (run, folder) = campaign(&["--cases", "3000"], &FAULTY);
    run.ends(1, "FINDING");
    let found = Suite::read(folder.path()).unwrap().cases;
    assert!(found.iter().all(|case| piece_count(&case.request) <= 6));
    assert!((found.len() as u64) < count(&run, " failed"));
    let path = folder.path().to_str().unwrap();
    oracle(["verify", path]).ends(0, "0 failed");
    oracle([&["check", "--suite", path][..], &FAULTY].concat()).ends(1, " 0 passed");
}

#[test]
fn a_finding_can_be_replayed_alone() {
    let (run, folder) = campaign(&["--seed", "3", "--cases", "3000", "--max-failures", "1"], &FAULTY);
    let replay = run.stdout.split("replay: ").nth(1).unwrap().split(';').next().unwrap();
    let (again, again_folder) = campaign(&replay.split(' ').collect::<Vec<_>>(), &FAULTY);
    again.ends(1, "1 case:");
    assert_eq!(files(&again_folder), files(&folder));
}

#[test]
fn the_outcome_is_the_same_on_any_number_of_threads() {
    let [one, three] = ["1", "3"]
        .map(|jobs| campaign(&["--cases", "9000", "--max-failures", "20", "--jobs", jobs], &FAULTY));
    one.0.ends(1, "--max-failures was reached");
    assert_eq!((one.0.stdout, files(&one.1)), (three.0.stdout, files(&three.1)));
}

#[test]
fn shards_share_out_the_cases_of_the_whole() {
    let failures = |shard| {
        let (run, _) = campaign(&["--cases", "2000", "--shard", shard], &FAULTY);
        [count(&run, " passed"), count(&run, " failed")]
    };
    let shards = ["1/3", "2/3", "3/3"].map(failures);
    assert_eq!([0, 1].map(|column| shards.iter().map(|shard| shard[column]).sum::<u64>()), failures("1/1"));
    campaign(&["--shard", "0/3"], &[]).0.ends(2, "from 1 to N");
}

/// Shrinking starts the port hundreds of times, which is too many for Python.
#[cfg(unix)]
#[test]
fn a_port_that_keeps_crashing_is_a_finding_and_ends_the_campaign() {
    let greet_then_crash = r#"read -r line; echo "$line" | "$0" serve; read -r line; exit 1"#;
    let (run, folder) =
        campaign(&["--jobs", "1", "--cases", "100"], &["--", "sh", "-c", greet_then_crash, ORACLE]);
    run.ends(1, "keeps breaking down");
    assert!(!files(&folder).is_empty());
}

#[cfg(unix)]
#[test]
fn findings_are_on_disk_at_once_and_ctrl_c_leaves_a_summary() {
    use std::process::{Command, Stdio};

    let folder = TempDir::new().unwrap();
    let mut command = Command::new(ORACLE);
    command
        .args(["campaign", "--seed", "0", "--seconds", "600", "--max-failures", "999999", "--out"])
        .arg(folder.path())
        .args(FAULTY);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while Suite::read(folder.path()).is_err() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::INT)
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stdout).unwrap().contains("Interrupted."));
}

#[test]
fn a_finding_that_cannot_be_saved_is_printed() {
    let scratch = crate::Scratch::new();
    scratch.write("findings", "a file in the folder's place");
    let mut command = assert_cmd::Command::new(ORACLE);
    let output = command
        .current_dir(scratch.path(""))
        .args(["campaign", "--seed", "0", "--cases", "3000"])
        .args(FAULTY)
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let line =
        stdout.lines().find_map(|line| line.strip_prefix("FINDING that could not be saved: ")).unwrap();
    assert_eq!(output.status.code(), Some(2));
    oracle(["verify", &scratch.write("found.jsonl", line)]).ends(0, "1 passed");
}

fn reported(options: &[&str], port: &[&str]) -> (Run, serde_json::Value, TempDir) {
    let scratch = crate::Scratch::new();
    let (run, folder) = campaign(&[options, &["--json", &scratch.path("json")]].concat(), port);
    (run, scratch.json("json"), folder)
}

#[test]
fn it_is_aimed_by_op_and_tag_and_draws_only_what_the_port_takes() {
    let aim = ["--cases", "200", "--op", "turn_paths,perft", "--tag", "castling", "--skip-tag", "promotion"];
    let counts = &reported(&aim, &[]).1["campaign"];
    let requests = counts["by_op"].as_object().unwrap();
    assert!(requests.keys().eq(["perft", "turn_paths"]));
    assert_eq!(
        counts["by_rule"]["castling"],
        requests.values().map(|count| count.as_u64().unwrap()).sum::<u64>()
    );
    assert_eq!(counts["by_rule"]["promotion"], 0);

    let narrow = ["--", "python3", "cli/tests/misbehaving_port.py", ORACLE, "paths-only"];
    campaign(&["--cases", "200"], &narrow).0.ends(0, "200 passed, 0 failed, 0 skipped");
    campaign(&["--op", "perft"], &narrow).0.ends(2, "does not declare `perft`");
    campaign(&["--op", "parse", "--tag", "castling"], &[]).0.ends(2, "no request fits");
    campaign(&["--skip-tag", "casling"], &[]).0.ends(2, "cannot compute the tag");
}

#[test]
fn a_rule_that_is_left_out_cannot_fail_and_one_aimed_at_does() {
    for (fault, tag) in [("no-en-passant", "en-passant"), ("queen-only-promotion", "promotion")] {
        let port = ["--", ORACLE, "serve", "--fault", fault];
        campaign(&["--cases", "1500", "--skip-tag", &format!("{tag},budget")], &port).0.ends(0, "0 failed");
        campaign(&["--cases", "10", "--tag", tag], &port).0.ends(1, fault);
    }
}

#[test]
fn it_names_the_fault_in_every_report_and_says_how_to_resume() {
    let scratch = crate::Scratch::new();
    let options = [
        "--cases",
        "3000",
        "--from",
        "10",
        "--shard",
        "2/3",
        "--junit",
        &scratch.path("xml"),
        "--markdown",
        &scratch.path("md"),
    ];
    let (run, json, _) = reported(&options, &FAULTY);
    run.ends(1, "To resume: --seed 0 --from 3010 --shard 2/3\n");
    assert_eq!((&json["causes"][0]["fault"], json["causes"].get(1)), (&"ep-loose".into(), None));
    assert!(jsonschema::is_valid(&serde_json::from_str(&oracle(["report-schema"]).stdout).unwrap(), &json));
    assert!(
        scratch.read("xml").contains(r#"<failure message="ep-loose">"#)
            && scratch.read("md").contains("(ep-loose) |")
    );
}

#[test]
fn a_finding_may_be_a_sequence_which_is_shrunk_and_replayed_as_one() {
    let port = ["--", "python3", "cli/tests/misbehaving_port.py", ORACLE, "cache-without-clock"];
    let (run, folder) = campaign(
        &["--cases", "2000", "--op", "turn_states", "--skip-tag", "budget,refusal", "--max-failures", "1"],
        &port,
    );
    run.ends(1, "after 1 earlier request");
    let found = Suite::read(folder.path()).unwrap().cases;
    assert!(
        found.len() == 2 && found[1].has_tag("follows") && piece_count(&found[1].request) <= 2,
        "{found:?}"
    );
    let check = ["check", "--jobs", "2", "--suite", folder.path().to_str().unwrap(), "--id", &found[1].id];
    oracle([&check[..], &port].concat()).ends(1, "1 passed, 1 failed");
}

#[test]
fn the_findings_of_shards_merge() {
    let scratch = crate::Scratch::new();
    let line = |side| {
        format!(
            r#"{{"request":{{"op":"perft","dfen":"8/8/8/8/8/8/8/8 {side} - -","depth":1}},"expect":{{"nodes":56}}}}"#
        )
    };
    for (folder, name, side) in
        [("all/1", "a", "w"), ("all/2/deep", "a", "w"), ("all/2", "b", "b"), ("more", "b", "b")]
    {
        fs::create_dir_all(scratch.path(folder)).unwrap();
        scratch.write(&format!("{folder}/{name}.jsonl"), &line(side));
    }
    oracle([
        "check",
        "--suite",
        &scratch.path("more"),
        "--suite",
        &scratch.path("all"),
        "--",
        ORACLE,
        "serve",
    ])
    .ends(0, " 2 passed");
    oracle(["verify", &scratch.path("all")]).ends(0, " 2 passed");
}

#[test]
fn output_after_the_last_answer_fails_it() {
    crate::against("goodbye", &["campaign", "--cases", "5"]).ends(1, "after its last answer");
}

#[test]
fn with_no_seed_a_new_one_is_drawn_and_shown() {
    let [one, other] = [(); 2].map(|()| oracle(["campaign", "--cases", "3"]));
    let seed = one.stderr.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert_ne!(one.stdout, other.stdout);
    assert_eq!(oracle(["campaign", "--cases", "3", "--seed", seed]).stdout, one.stdout);
    oracle(["campaign", "--cases", "3", "--shard", "1/2"]).ends(2, "--seed");
}
