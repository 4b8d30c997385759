use std::collections::BTreeMap;
use std::fs;

use dicechess_fixture_gen::dicechess::case::piece_count;
use dicechess_protocol::Suite;
use tempfile::TempDir;

use crate::{ORACLE, Run, oracle};

const FAULTY: [&str; 5] = ["--", ORACLE, "serve", "--fault", "ep-loose"];

fn campaign(options: &[&str], port: &[&str]) -> (Run, TempDir) {
    let folder = TempDir::new().unwrap();
    let mut run = oracle([&["campaign", "--out", folder.path().to_str().unwrap()], options, port].concat());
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
        .args(["campaign", "--seconds", "600", "--max-failures", "999999", "--out"])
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
        .args(["campaign", "--cases", "3000"])
        .args(FAULTY)
        .output()
        .unwrap();
    let stdout = String::from_utf8(output.stdout).unwrap();
    let line =
        stdout.lines().find_map(|line| line.strip_prefix("FINDING that could not be saved: ")).unwrap();
    assert_eq!(output.status.code(), Some(2));
    oracle(["verify", &scratch.write("found.jsonl", line)]).ends(0, "1 passed");
}
