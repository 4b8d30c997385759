//! The binary, run as a user runs it.

mod arena;
mod arena_ports;
mod ask;
mod banqi;
mod banqi_ask;
mod campaign;
mod check;
mod diagnosis;
#[cfg(unix)]
mod docs;
mod export;
mod fast_engines;
mod files;
mod first_guess;
mod flags;
mod generate;
mod init;
mod known;
mod mgtp;
mod real_engines;
mod replay;
mod reports;
mod serve;
#[cfg(unix)]
mod signals;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

const ORACLE: &str = env!("CARGO_BIN_EXE_dicechess-oracle");

struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().to_owned()
}

fn oracle<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>) -> Run {
    oracle_reading(arguments, "")
}

/// Runs the binary in the repository's root.
fn oracle_reading<S: AsRef<OsStr>>(arguments: impl IntoIterator<Item = S>, input: impl Into<Vec<u8>>) -> Run {
    let mut command = assert_cmd::Command::new(ORACLE);
    let output = command.current_dir(repository()).args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

/// Runs a command of the binary on our own engine, behind a wrapper with one bad habit. What follows the habit goes to
/// `serve`.
fn against(habit: &str, arguments: &[&str]) -> Run {
    let wrapper = ["--", "python3", "cli/tests/misbehaving_port.py", ORACLE];
    oracle(arguments.iter().copied().chain(wrapper).chain(habit.split(' ')))
}

/// A folder for a test's files.
struct Scratch(tempfile::TempDir);

impl Scratch {
    fn new() -> Scratch {
        Scratch(tempfile::TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    fn write(&self, name: &str, text: &str) -> String {
        std::fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    /// A suite of these requests, with the reference's answers.
    fn suite(&self, requests: &[serde_json::Value]) -> String {
        let line = |json| {
            let request = dicechess_protocol::Request::from_json(json).unwrap();
            let expect = dicechess_protocol::Engine::Reference.answer(&request);
            dicechess_protocol::Case::new(request, expect).to_line()
        };
        self.write("suite.jsonl", &requests.iter().map(line).collect::<String>())
    }
}

/// A test that needs Node passes without it, except in CI.
fn has_node() -> bool {
    let found = std::process::Command::new("node").arg("--version").output().is_ok();
    if !found {
        assert!(std::env::var_os("CI").is_none(), "CI needs Node");
        eprintln!("skipped: Node is not installed");
    }
    found
}

impl Run {
    /// Asserts the exit status, and that one of the two streams says `words`.
    #[track_caller]
    fn ends(&self, code: i32, words: &str) {
        let said = self.stdout.contains(words) || self.stderr.contains(words);
        assert!(self.code == code && said, "exit {}\n{}\n{}", self.code, self.stdout, self.stderr);
    }
}

#[test]
fn help() {
    let overview = oracle(["--help"]).stdout;
    let commands = overview.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands = commands.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let pages: Vec<String> = commands.map(|name| oracle([name, "--help"]).stdout).collect();
    insta::assert_snapshot!(format!("{overview}\n{}", pages.join("\n")));
}
