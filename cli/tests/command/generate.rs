use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use dicechess_protocol::{Case, Suite};
use tempfile::TempDir;

use crate::{ORACLE, oracle, repository};

fn json_files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let names = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    names
        .filter(|name| name.ends_with(".json"))
        .map(|name| (name.clone(), fs::read(folder.join(name)).unwrap()))
        .collect()
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn it_reproduces_the_published_files_and_leaves_others_alone() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    fs::write(folder.path().join("moves.json"), r#"{"format":1,"topic":"moves","cases":[]}"#).unwrap();
    oracle(["generate", "--out", folder.path().to_str().unwrap()]).ends(0, "Wrote");
    assert!(
        json_files(folder.path()) == json_files(&repository().join("fixtures")),
        "fixtures/ is stale; refresh it with: cargo run -p dicechess-oracle -- generate"
    );
    assert_eq!(fs::read_to_string(folder.path().join("notes.txt")).unwrap(), "mine");
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn it_reproduces_the_published_banqi_files_and_has_nothing_to_add() {
    let folder = TempDir::new().unwrap();
    oracle(["generate", "--game", "banqi", "--append", "--out", folder.path().to_str().unwrap()])
        .ends(0, "Wrote");
    assert!(
        json_files(folder.path()) == json_files(&repository().join("fixtures/banqi")),
        "fixtures/banqi/ is stale; refresh it with: cargo run -p dicechess-oracle -- generate --game banqi --append"
    );
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn a_private_suite_is_new_and_the_same_on_any_number_of_threads() {
    let [one, two] = ["1", "2"].map(|threads| {
        let folder = TempDir::new().unwrap();
        let mut command = assert_cmd::Command::new(ORACLE);
        command.env("RAYON_NUM_THREADS", threads).args(["generate", "--seed", "7", "--out"]);
        command.arg(folder.path()).assert().success();
        folder
    });
    assert!(json_files(one.path()) == json_files(two.path()));
    let published = Suite::read(repository().join("fixtures")).unwrap().cases;
    let private = Suite::read(one.path()).unwrap();
    let new = private.cases.iter().filter(|case| published.iter().all(|old| old.id != case.id));
    assert!(private.seed == Some(7) && new.count() > 3000);
}

#[test]
#[ignore = "slow: .ci/full runs it"]
fn appending_adds_a_version_with_our_answer_and_changes_no_old_case() {
    let folder = TempDir::new().unwrap();
    let found = folder.path().join("found.jsonl");
    let line = r#"{"request":{"op":"pack_flags","dfen":"8/8/8/8/8/8/8/8 b - - 0 77"},"expect":{"flags":99}}"#;
    fs::write(&found, line).unwrap();
    oracle(["generate", "--append", found.to_str().unwrap(), "--out", folder.path().to_str().unwrap()])
        .ends(0, "Wrote");
    let published = Suite::read(repository().join("fixtures")).unwrap();
    let cases = Suite::read(folder.path()).unwrap().cases;
    let (old, new): (Vec<_>, Vec<_>) = cases.into_iter().partition(|case| case.since <= published.version());
    // The witnesses and the quick tier are chosen afresh, and the new case may displace an old one.
    let unlabelled = |mut case: Case| {
        case.faults.clear();
        case.tags.retain(|tag| tag != "quick");
        case
    };
    assert!(old.into_iter().map(unlabelled).eq(published.cases.into_iter().map(unlabelled)));
    assert_eq!(new.iter().map(|case| case.expect.flags).collect::<Vec<_>>(), [Some(1)]);
}

#[test]
fn verify_tells_right_from_wrong_from_unreadable() {
    let folder = TempDir::new().unwrap();
    let verify = |text: &str| {
        let path = folder.path().join("mine.jsonl");
        fs::write(&path, text).unwrap();
        oracle(["verify", path.to_str().unwrap()])
    };
    let line = r#"{"request":{"op":"perft","dfen":"8/8/8/8/8/8/8/8 b - -","depth":1},"expect":{"nodes":56}}"#;
    verify(line).ends(0, "1 passed, 0 failed");
    insta::assert_snapshot!(verify(&line.replace("56", "216")).stdout);
    verify(&line.replace("56", "216")).ends(1, "FAIL");
    verify(&line.replace(":1}", ":9}")).ends(2, "could not be judged");
    verify("\n").ends(2, "no cases");
    verify("{").ends(2, "mine.jsonl: line 1");
}
