//! Only a run that finished may succeed.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::{ORACLE, Scratch, oracle, repository};

/// The exit status of a campaign that gets this signal once it has checked some cases.
fn campaign_after(signal: Signal, wrapper: &[&str], cases: &str) -> Option<i32> {
    let scratch = Scratch::new();
    let fifo = scratch.path("fifo");
    assert!(Command::new("mkfifo").arg(&fifo).status().unwrap().success());
    let port = format!(r#"tee {fifo} | "$0" serve"#);
    let words =
        [wrapper, &[ORACLE, "campaign", "--jobs", "1", "--cases", cases, "--", "sh", "-c", &port, ORACLE]]
            .concat();
    let mut child =
        Command::new(words[0]).args(&words[1..]).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut requests = BufReader::new(std::fs::File::open(fifo).unwrap()).lines().skip(10);
    requests.next();
    kill_process(Pid::from_child(&child), signal).unwrap();
    requests.for_each(drop);
    child.wait().unwrap().code()
}

#[test]
fn no_signal_leaves_a_campaign_a_success_and_nohup_is_honoured() {
    let codes =
        [Signal::INT, Signal::TERM, Signal::QUIT].map(|signal| campaign_after(signal, &[], "100000000"));
    assert_eq!(codes, [2, 2, 2].map(Some));
    let default_hangup =
        "import os, signal, sys; signal.signal(1, signal.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])";
    assert_eq!(campaign_after(Signal::HUP, &["python3", "-c", default_hangup], "100000000"), Some(2));
    assert_eq!(campaign_after(Signal::HUP, &["nohup"], "1000"), Some(0));
}

#[test]
fn a_check_that_is_ended_or_killed_leaves_no_green_report() {
    for (signal, error) in [("15", "interrupted"), ("9", "the run did not finish")] {
        let scratch = Scratch::new();
        let json = scratch.path("json");
        oracle(["check", "--tag", "order", "--json", &json, "--", ORACLE, "serve"]).ends(0, "0 failed");
        let port = ["--", "python3", "cli/tests/misbehaving_port.py", ORACLE, "signal-the-oracle"];
        let mut command = Command::new(ORACLE);
        command.current_dir(repository()).env("SIGNAL", signal).args(["check", "--json", &json]).args(port);
        assert!(!command.output().unwrap().status.success());
        assert_eq!(
            (&scratch.json("json")["success"], &scratch.json("json")["errors"][0]),
            (&false.into(), &error.into())
        );
        if error == "interrupted" {
            let line = &scratch.json("json")["scorecard"][0];
            assert_eq!(line["summary"], "the run was interrupted, and did not diagnose");
        }
    }
}

/// Sends the signal to a match once `is_due` holds of the games that it has saved, and returns those.
fn arena_until(signal: Signal, players: [&str; 2], is_due: impl Fn(&str) -> bool) -> (Option<i32>, String) {
    let scratch = Scratch::new();
    let games = scratch.write("games", "");
    let mut command = Command::new(ORACLE);
    command.arg("arena").args(players).args(["--jobs", "2", "--clock", "100000", "--save", &games]);
    let mut child = command.env("MARK", scratch.path("mark")).stderr(Stdio::null()).spawn().unwrap();
    while !(std::path::Path::new(&scratch.path("mark")).exists() && is_due(&scratch.read("games"))) {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), signal).unwrap();
    (child.wait().unwrap().code(), scratch.read("games"))
}

/// A program that marks that it is asked for an action, or told one, and then does `instead` of answering.
fn marking(command: &str, instead: &str) -> String {
    format!(
        r#"mgtp:sh -c 'while read id rest; do [ $id = {command} ] && touch $MARK && {instead}; echo =$id; done'"#
    )
}

#[test]
fn a_signal_does_not_wait_for_a_search_or_a_program() {
    let (before_play, flooding) = (marking("14", "true"), marking("12", "yes"));
    let matches = [
        (Signal::INT, ["static:time=3600", &before_play]),
        (Signal::TERM, ["mcts:time=3600", &before_play]),
        (Signal::TERM, ["random", &flooding]),
    ];
    for (signal, players) in matches {
        assert_eq!(arena_until(signal, players, |_| true).0, Some(2), "{players:?}");
    }
}

#[test]
fn a_game_is_on_disk_as_soon_as_it_ends_though_an_earlier_one_goes_on() {
    // It resigns when it is to flip first, which is in every second game, and otherwise waits for its input to end.
    let resigning =
        marking("12", r#"if [ "$rest" = "genmove unknown" ]; then echo =12 resign; else cat; fi"#);
    let (code, games) = arena_until(Signal::KILL, ["random", &resigning], |games| games.ends_with('\n'));
    assert!(code.is_none() && games.contains(r#""id":2,"#) && games.lines().count() == 1, "{games}");
}
