//! Lists of known failures.

use crate::check::check_misbehaving;
use crate::{ORACLE, Scratch, against, oracle};

#[test]
fn a_listed_case_that_fails_in_a_new_way_fails_the_run_unless_it_has_no_pin() {
    let scratch = Scratch::new();
    let list = scratch.path("known.txt");
    check_misbehaving("drop-a-turn", &["--write-known-failures", &list]).ends(1, "24 failed");
    check_misbehaving("drop-the-first-turn", &["--known-failures", &list]).ends(1, "fails in a new way");

    let ids: String = scratch
        .read("known.txt")
        .lines()
        .map(|line| format!("{}\n", line.split(' ').next().unwrap()))
        .collect();
    scratch.write("known.txt", &ids);
    check_misbehaving("drop-the-first-turn", &["--known-failures", &list]).ends(0, "24 known failures");
}

#[test]
fn a_list_of_format_2_still_excuses_what_it_did() {
    let options = ["--known-failures", "tests/data/format-2/known-failures.txt"];
    check_misbehaving("drop-a-turn", &options).ends(0, "24 known failures");
    check_misbehaving("drop-the-first-turn", &options).ends(1, "24 failed");
}

#[test]
fn a_run_with_no_pass_fails_and_listed_breakdowns_are_reported() {
    let scratch = Scratch::new();
    let list = scratch.path("known.txt");
    let black = ["--op", "turn_paths", "--known-failures", &list];
    check_misbehaving("crash-on-black", &["--op", "turn_paths", "--write-known-failures", &list])
        .ends(1, "12 failed");
    check_misbehaving("crash-on-black", &black).ends(0, "BREAKDOWN on 12 known failures: the port crashed");
    check_misbehaving("crash-on-black", &[&black[..], &["--tag", "black"]].concat())
        .ends(1, "no case passed");
}

#[cfg(unix)]
#[test]
fn writing_keeps_a_link_a_mode_and_what_another_run_wrote() {
    use std::fs;
    use std::os::unix::fs::{PermissionsExt, symlink};

    let scratch = Scratch::new();
    let (real, link) = (scratch.write("real.txt", "# ours\n"), scratch.path("link.txt"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.txt", &link).unwrap();
    std::thread::scope(|scope| {
        for side in ["white", "black"] {
            let link = &link;
            scope.spawn(move || {
                check_misbehaving("drop-a-turn", &["--tag", side, "--write-known-failures", link])
            });
        }
    });
    assert_eq!(scratch.read("real.txt").lines().count(), 1 + 24);
    assert!(fs::symlink_metadata(&link).unwrap().is_symlink());
    assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_campaign_excuses_the_fault_behind_a_list_and_no_other() {
    let scratch = Scratch::new();
    let (list, out) = (scratch.path("known.txt"), scratch.path("found"));
    let port = ["--", ORACLE, "serve", "--fault", "no-castling"];
    oracle([&["check", "--tier", "quick", "--write-known-failures", &list][..], &port].concat())
        .ends(1, "no-castling");
    let campaign = ["campaign", "--seed", "0", "--cases", "1500", "--known-failures", &list, "--out", &out];
    oracle([&campaign[..], &port].concat()).ends(0, "known failures; 0 findings");
    oracle([&campaign[..], &port, &["--fault", "ep-loose"]].concat()).ends(1, "FINDING");
}

#[test]
fn a_campaign_excuses_its_own_listed_findings() {
    let scratch = Scratch::new();
    let (list, out) = (scratch.path("known.txt"), scratch.path("found"));
    let campaign = [
        "campaign",
        "--seed",
        "0",
        "--cases",
        "30",
        "--op",
        "turn_paths",
        "--tag",
        "castling",
        "--out",
        &out,
    ];
    against("no-long-castling", &campaign).ends(1, "FINDING");
    against("no-long-castling", &["check", "--suite", &out, "--write-known-failures", &list])
        .ends(1, " 0 passed");
    against("no-long-castling", &[&campaign[..], &["--known-failures", &list]].concat())
        .ends(0, "0 findings");
}
