//! Only a run that finished, or a campaign that Ctrl-C ended, may succeed.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use rustix::process::{Pid, Signal, kill_process};

use crate::{ORACLE, Scratch, repository};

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
fn a_campaign_succeeds_after_ctrl_c_alone_and_nohup_is_honoured() {
    let codes =
        [Signal::INT, Signal::TERM, Signal::QUIT].map(|signal| campaign_after(signal, &[], "100000000"));
    assert_eq!(codes, [0, 2, 2].map(Some));
    let default_hangup =
        "import os, signal, sys; signal.signal(1, signal.SIG_DFL); os.execv(sys.argv[1], sys.argv[1:])";
    assert_eq!(campaign_after(Signal::HUP, &["python3", "-c", default_hangup], "100000000"), Some(2));
    assert_eq!(campaign_after(Signal::HUP, &["nohup"], "1000"), Some(0));
}

#[test]
fn a_check_that_is_ended_or_killed_leaves_no_green_report() {
    for (signal, error) in [("15", "interrupted"), ("9", "the run did not finish")] {
        let scratch = Scratch::new();
        let json = scratch.write("json", r#"{"success": true}"#);
        let port = ["--", "python3", "cli/tests/misbehaving_port.py", ORACLE, "signal-the-oracle"];
        let mut command = Command::new(ORACLE);
        command.current_dir(repository()).env("SIGNAL", signal).args(["check", "--json", &json]).args(port);
        assert!(!command.output().unwrap().status.success());
        assert_eq!(
            (&scratch.json("json")["success"], &scratch.json("json")["errors"][0]),
            (&false.into(), &error.into())
        );
    }
}
