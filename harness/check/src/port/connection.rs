//! A port that is started again after it breaks down.

use std::thread;

use anyhow::Result;
use serde_json::Value;

use super::breakdown::{Breakdown, Parting, Symptom};
use super::exchange::{Launcher, Running};
use crate::game::{Case, Greeting};
use crate::hello::Hello;

/// Whatever answers requests: a process, or a function in a test.
pub trait Port<G: Greeting>: Send {
    /// What it said when it was first started.
    fn hello(&self) -> &Hello<G>;

    /// # Errors
    ///
    /// If there is no usable answer. The next request then starts it anew.
    fn ask(&mut self, case: &Case<G>) -> Result<Value, Breakdown>;

    /// What it was last asked, unless it has been restarted since.
    fn last_request(&self) -> Option<&G::Request>;

    /// Makes it forget all that it was asked.
    fn restart(&mut self);

    /// How often it has forgotten all, for whatever reason.
    fn restarts(&self) -> u64;
}

pub struct Connection<'a, G: Greeting> {
    launcher: &'a Launcher,
    hello: Hello<G>,
    running: Option<Running>,
    last_request: Option<G::Request>,
    restarts: u64,
}

impl<'a, G: Greeting> Connection<'a, G> {
    /// Starts and greets this many copies, all at once.
    pub fn open_many(launcher: &'a Launcher, copies: usize) -> Result<Vec<Connection<'a, G>>> {
        let open = || {
            let (running, hello) = launcher.start()?;
            Ok(Connection { launcher, hello, running: Some(running), last_request: None, restarts: 0 })
        };
        thread::scope(|scope| {
            let starting: Vec<_> = (0..copies).map(|_| scope.spawn(open)).collect();
            starting
                .into_iter()
                .map(|thread| thread.join().expect("starting a port does not panic"))
                .collect()
        })
    }

    /// Closes each copy's input, and tells how each ends.
    pub fn close_all(copies: &mut [Connection<G>]) -> Vec<Parting> {
        thread::scope(|scope| {
            let running = copies.iter_mut().filter_map(|copy| copy.running.take());
            let closing: Vec<_> = running.map(|running| scope.spawn(|| running.finish())).collect();
            closing.into_iter().map(|thread| thread.join().expect("closing a port does not panic")).collect()
        })
    }
}

impl<G: Greeting> Port<G> for Connection<'_, G> {
    fn hello(&self) -> &Hello<G> {
        &self.hello
    }

    fn ask(&mut self, case: &Case<G>) -> Result<Value, Breakdown> {
        let mut running = match self.running.take() {
            Some(running) => running,
            None => self.launcher.start::<G>().map_err(cannot_restart)?.0,
        };
        let answer = running.ask::<G>(case).inspect_err(|_| self.restarts += 1)?;
        self.running = Some(running);
        self.last_request = Some(case.request.clone());
        Ok(answer)
    }

    fn last_request(&self) -> Option<&G::Request> {
        self.last_request.as_ref().filter(|_| self.running.is_some())
    }

    fn restart(&mut self) {
        self.running = None;
        self.restarts += 1;
    }

    fn restarts(&self) -> u64 {
        self.restarts
    }
}

fn cannot_restart(error: anyhow::Error) -> Breakdown {
    let detail = crate::terminal::one_line(&format!("it could not be started again: {error:#}"));
    Breakdown { symptom: Symptom::Crash, detail, stderr: Vec::new() }
}
