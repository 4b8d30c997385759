//! Talking to a port, and naming the cause when the talk breaks down.

use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use oracle_wire::suite::SLOW;
use oracle_wire::{to_json, to_text};
use serde_json::{Value, json};

use super::answer::{MOST_BYTES, advice, as_object, has_too_many_values};
use super::breakdown::{Breakdown, Parting, Symptom};
use super::process::{Output, Process};
use crate::game::{Case, Engine, Greeting};
use crate::hello::Hello;
use crate::terminal::{excerpt, warn};

/// Added to the timeout for `hello`, for runtimes that are slow to start.
const START_UP: Duration = Duration::from_secs(20);
const SLOW_CASE_FACTOR: u32 = 10;
/// How long a port gets to end once its input is closed.
const GRACE: Duration = Duration::from_secs(1);
/// How much longer after its last answer, since a crash may take seconds to dump its core.
const LAST_WAIT: Duration = Duration::from_secs(4);

/// How to start a port.
pub struct Launcher {
    pub command: Vec<OsString>,
    timeout: Duration,
    /// The copy that was started to learn the game, with its greeting. It is the first to be used.
    first: Mutex<Option<Result<(Running, Value)>>>,
}

/// A running port. Dropping it ends the process and all that the process started.
pub struct Running {
    process: Process,
    usual_timeout: Duration,
    /// That of the request under way.
    timeout: Duration,
}

impl Launcher {
    pub fn new(command: Vec<OsString>, timeout: Duration) -> Launcher {
        Launcher { command, timeout, first: Mutex::new(None) }
    }

    /// The greeting of the first copy, to tell the game by. If there is none, the cause shows when the port is used.
    pub fn greeting(&mut self) -> Option<Value> {
        self.command.first()?;
        let greeted = self.greet();
        let greeting = greeted.as_ref().ok().map(|(_, greeting)| greeting.clone());
        self.first = Mutex::new(Some(greeted));
        greeting
    }

    /// What the first copy says of itself. That copy is kept for use.
    pub fn hello<G: Greeting>(&mut self) -> Result<Hello<G>> {
        let (port, answer) = self.greeted()?;
        let hello = read_hello(&answer)?;
        self.first = Mutex::new(Some(Ok((port, answer))));
        Ok(hello)
    }

    /// Starts the port and greets it.
    pub fn start<G: Greeting>(&self) -> Result<(Running, Hello<G>)> {
        let (port, answer) = self.greeted()?;
        Ok((port, read_hello(&answer)?))
    }

    fn greeted(&self) -> Result<(Running, Value)> {
        let first = self.first.lock().unwrap_or_else(PoisonError::into_inner).take();
        first.unwrap_or_else(|| self.greet())
    }

    fn greet(&self) -> Result<(Running, Value)> {
        let process = Process::spawn(&self.command)?;
        let mut port = Running { process, usual_timeout: self.timeout, timeout: self.timeout + START_UP };
        let answer = port.exchange(&json!({ "op": "hello" }), String::new);
        anyhow::ensure!(!crate::interrupt::requested(), "interrupted");
        Ok((port, answer.map_err(|breakdown| anyhow!("no answer to `hello`: {breakdown}"))?))
    }
}

fn read_hello<G: Greeting>(answer: &Value) -> Result<Hello<G>> {
    Hello::from_json(answer)
        .map_err(anyhow::Error::msg)
        .with_context(|| format!("bad answer to `hello`, {}", excerpt(&answer.to_string(), 200)))
}

impl Running {
    /// Sends a request that has no one right answer, and waits so long for it.
    pub fn ask_within(&mut self, request: &Value, time: Duration) -> Result<Value, Breakdown> {
        self.timeout = time;
        self.exchange(request, String::new)
    }

    /// Gives it a moment to end by itself, whatever it then does.
    pub fn dismiss(mut self) {
        self.process.close_input();
        self.process.status(GRACE);
    }

    /// Sends a case's request, and waits for the answer.
    pub fn ask<G: Greeting>(&mut self, case: &Case<G>) -> Result<Value, Breakdown> {
        let mut json = to_json(&case.request);
        json["id"] = wire_id(&case.id);
        self.timeout = self.usual_timeout * if case.has_tag(SLOW) { SLOW_CASE_FACTOR } else { 1 };
        let answer = self.exchange(&json, || to_text(&G::answer(Engine::Optimized, &case.request)));
        answer.map_err(|breakdown| match breakdown.symptom.costs_a_timeout() && case.has_tag(SLOW) {
            true => {
                let detail = format!("no answer within {} s; raise --timeout", self.timeout.as_secs_f64());
                Breakdown { symptom: Symptom::Slow, detail, ..breakdown }
            }
            false => breakdown,
        })
    }

    pub fn finish(mut self) -> Parting {
        self.process.close_input();
        match self.process.next_output(Instant::now() + GRACE) {
            Output::Line(line) => {
                return Parting::Broken(self.stray(&line, "after its last answer it printed"));
            }
            Output::EndlessLine => return Parting::Broken(self.endless_line()),
            Output::Ended | Output::Silence => {}
        }
        let status = match self.process.status(LAST_WAIT) {
            Some(status) if status.success() => return Parting::Clean,
            Some(status) => status,
            None => {
                return Parting::BadExit(
                    self.broke(Symptom::Hang, "it did not end after its last answer".to_owned()),
                );
            }
        };
        let breakdown = self.broke(Symptom::Crash, format!("it ended ({status}) after its last answer"));
        // A signal leaves no code, and an exception on Windows a negative one.
        if status.code().is_none_or(|code| code < 0) {
            Parting::Broken(breakdown)
        } else {
            Parting::BadExit(breakdown)
        }
    }

    fn exchange(
        &mut self,
        request: &Value,
        right_answer: impl FnOnce() -> String,
    ) -> Result<Value, Breakdown> {
        const PATIENCE: Duration = Duration::from_secs(5);
        self.process.send(format!("{request}\n"));
        let sent = Instant::now();
        let mut output = self.process.next_output(sent + PATIENCE.min(self.timeout));
        if matches!(output, Output::Silence) {
            if request.get("id").is_none() && !crate::interrupt::requested() {
                warn("Still waiting for the port to answer `hello`. Does it flush each line?");
            }
            output = self.process.next_output(sent + self.timeout);
        }
        let line = match output {
            Output::Line(line) => line,
            Output::EndlessLine => return Err(self.endless_line()),
            Output::Ended => {
                let ending = self.process.ending(GRACE);
                return Err(self.broke(Symptom::Crash, format!("{ending} before it answered")));
            }
            Output::Silence => return Err(self.silent()),
        };
        if has_too_many_values(&line, right_answer) {
            let detail =
                format!("a line of {} KiB; is a list kept from one request to the next?", line.len() >> 10);
            return Err(self.broke(Symptom::Oversized, detail));
        }
        let Some(answer) = as_object(&line) else {
            return Err(self.stray(&line, "instead of a JSON object it printed"));
        };
        match (request.get("id"), answer.get("id")) {
            (Some(sent), None) => {
                let detail = format!("there is no `id`, which should be {sent}, in {}", quoted(&line));
                Err(self.broke(Symptom::WrongId, detail))
            }
            (Some(sent), Some(echoed)) if !same_id(sent, echoed) => {
                let detail = format!("expected {sent}, got {}", excerpt(&echoed.to_string(), 80));
                Err(self.broke(Symptom::WrongId, detail))
            }
            _ => Ok(answer),
        }
    }

    /// A port that only buffers gives up its answer when it sees the end of its input; one that hangs does not.
    fn silent(&mut self) -> Breakdown {
        let waited = format!("no answer within {} s", self.timeout.as_secs_f64());
        // Without this pause, an answer that is merely late would look like one that was held back.
        if matches!(self.process.next_output(Instant::now() + GRACE / 2), Output::Line(_)) {
            return self.broke(Symptom::Hang, format!("{waited}; it came just after, so raise --timeout"));
        }
        self.process.close_input();
        match self.process.next_output(Instant::now() + GRACE / 2) {
            Output::Line(_) => {
                let advice = "end each answer with a line feed and flush it; if the port is only slow, raise --timeout";
                self.broke(
                    Symptom::NoFlush,
                    format!("{waited}, then one as soon as its input was closed: {advice}"),
                )
            }
            _ => self.broke(Symptom::Hang, format!("{waited}; if the port is only slow, raise --timeout")),
        }
    }

    fn stray(&mut self, line: &[u8], when: &str) -> Breakdown {
        let start = &line[..line.len().min(4096)];
        let advice =
            if as_object(start).is_some() { "write one answer for each request" } else { advice(start) };
        self.broke(Symptom::StrayOutput, format!("{when} {}; {advice}", quoted(line)))
    }

    fn endless_line(&mut self) -> Breakdown {
        self.broke(Symptom::EndlessLine, format!("no line feed within {} MiB", MOST_BYTES >> 20))
    }

    fn broke(&mut self, symptom: Symptom, detail: String) -> Breakdown {
        Breakdown { symptom, detail, stderr: self.process.kill_and_read_stderr() }
    }
}

fn same_id(sent: &Value, echoed: &Value) -> bool {
    sent == echoed || (sent.is_number() && sent.as_f64() == echoed.as_f64())
}

fn quoted(line: &[u8]) -> String {
    let start = &line[..line.len().min(1000)];
    format!("`{}`", excerpt(String::from_utf8_lossy(start).trim_end(), 160))
}

/// The `id` under which a case is sent. A port must echo both kinds, so some cases get an integer.
fn wire_id(case_id: &str) -> Value {
    let tail =
        case_id.get(case_id.len().saturating_sub(6)..).and_then(|tail| u32::from_str_radix(tail, 16).ok());
    tail.filter(|number| number % 4 == 0).map_or_else(|| case_id.into(), Value::from)
}
