//! A child process that can be waited on with a deadline, whatever it does with its three streams.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};
use std::io::{self, BufReader, Read, Write};
use std::path::Path;
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use oracle_wire::text::{Line, read_line};

use super::answer::{MOST_BYTES, stderr_tail};
use super::family::Family;
use crate::interrupt;
use crate::terminal::excerpt;

const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };
const STDERR_BYTES_KEPT: usize = 64 << 10;
/// How often a wait looks for Ctrl-C, and for a process that ended while a child of its own holds its output.
const POLL: Duration = Duration::from_millis(100);

pub enum Output {
    /// A line that is not blank.
    Line(Vec<u8>),
    EndlessLine,
    Ended,
    /// The deadline passed, or Ctrl-C was pressed.
    Silence,
}

pub struct Process {
    child: Family,
    input: Option<Sender<String>>,
    output: Receiver<Output>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    stderr_reader: JoinHandle<()>,
    is_killed: bool,
}

impl Process {
    pub fn spawn(command: &[OsString]) -> Result<Process> {
        let mut child = Family::spawn(command).map_err(|error| cannot_start(&command[0], &error))?;
        let (mut stdin, stdout, stderr) = child.take_streams().expect("all three streams are piped");

        // Each stream has a thread, since any of them can block for ever.
        let (input, requests) = mpsc::channel::<String>();
        thread::spawn(move || requests.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (lines, output) = mpsc::sync_channel(0);
        thread::spawn(move || read_lines(stdout, &lines));
        let tail = Arc::new(Mutex::new(VecDeque::new()));
        let kept = Arc::clone(&tail);
        let stderr_reader = thread::spawn(move || keep_tail(stderr, &kept));
        Ok(Process { child, input: Some(input), output, stderr: tail, stderr_reader, is_killed: false })
    }

    /// A process that has stopped reading shows in its output, so a failed write is not reported.
    pub fn send(&self, line: String) {
        if let Some(input) = &self.input {
            let _ = input.send(line);
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn next_output(&mut self, deadline: Instant) -> Output {
        let mut has_ended = false;
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.output.recv_timeout(left.min(POLL)) {
                Ok(output) => return output,
                Err(RecvTimeoutError::Disconnected) => return Output::Ended,
                Err(RecvTimeoutError::Timeout) if left <= POLL || interrupt::requested() => {
                    return Output::Silence;
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if self.child.status().is_some_and(|status| !status.success()) {
                if has_ended {
                    return Output::Ended;
                }
                // Its last line may still be on its way.
                has_ended = true;
            }
        }
    }

    /// `None` if it has not ended in that time.
    pub fn status(&mut self, patience: Duration) -> Option<ExitStatus> {
        wait_until(patience, || self.child.status().is_some() || interrupt::requested());
        self.child.status()
    }

    /// How a process whose output has ended came to that.
    pub fn ending(&mut self, patience: Duration) -> String {
        match self.status(patience) {
            Some(status) => format!("it ended ({status})"),
            None => "it closed its standard output".to_owned(),
        }
    }

    /// The last lines of its standard error, as printable text.
    pub fn kill_and_read_stderr(&mut self) -> Vec<String> {
        self.kill();
        wait_until(POLL * 5, || self.stderr_reader.is_finished());
        let bytes: Vec<u8> =
            self.stderr.lock().map(|tail| tail.iter().copied().collect()).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        stderr_tail(&text).into_iter().map(|line| excerpt(line, 200)).collect()
    }

    fn kill(&mut self) {
        if !std::mem::replace(&mut self.is_killed, true) {
            self.child.kill();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn cannot_start(program: &OsStr, error: &io::Error) -> anyhow::Error {
    let (path, name) = (Path::new(program), program.display());
    let advice = match path.extension().and_then(OsStr::to_str) {
        _ if !path.is_file() && program.to_string_lossy().contains(' ') => {
            "; give the program and each of its arguments as a word apart".to_owned()
        }
        _ if !path.is_file() => String::new(),
        Some("py") => format!("; name its interpreter too, as in `{PYTHON} {name}`"),
        Some("js" | "mjs" | "cjs") => format!("; name its interpreter too, as in `node {name}`"),
        _ if error.kind() == io::ErrorKind::NotFound && path.file_name() == Some(program) => {
            format!("; for the file in this folder, write `./{name}`")
        }
        _ => "; if it is a script, name its interpreter too".to_owned(),
    };
    anyhow!("cannot start `{name}`: {error}{advice}")
}

fn wait_until(patience: Duration, mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + patience;
    while !is_done() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
}

fn read_lines(stdout: impl Read, lines: &SyncSender<Output>) -> Option<()> {
    let mut stdout = BufReader::with_capacity(1 << 16, stdout);
    loop {
        match read_line(&mut stdout, MOST_BYTES).ok()?? {
            Line::TooLong => return lines.send(Output::EndlessLine).ok(),
            Line::Whole(line) if line.trim_ascii().is_empty() => {}
            Line::Whole(line) => lines.send(Output::Line(line)).ok()?,
        }
    }
}

fn keep_tail(mut stderr: impl Read, tail: &Mutex<VecDeque<u8>>) {
    let mut chunk = [0; 8 << 10];
    while let (Ok(length @ 1..), Ok(mut tail)) = (stderr.read(&mut chunk), tail.lock()) {
        tail.extend(&chunk[..length]);
        let excess = tail.len().saturating_sub(STDERR_BYTES_KEPT);
        tail.drain(..excess);
    }
}
