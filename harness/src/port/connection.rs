//! A port that is started again after it breaks down.

use std::thread;

use anyhow::Result;
use serde_json::Value;

use super::breakdown::{Breakdown, Parting, Symptom};
use super::exchange::{Launcher, Running};
use crate::game::{Case, Game};
use crate::hello::Hello;

/// Whatever answers requests: a process, or a function in a test.
pub trait Port<G: Game> {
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

pub struct Connection<'a, G: Game> {
    launcher: &'a Launcher,
    copies: usize,
    hello: Hello<G>,
    running: Option<Running>,
    last_request: Option<G::Request>,
    restarts: u64,
}

impl<'a, G: Game> Connection<'a, G> {
    /// Starts and greets this many copies, all at once.
    pub fn open_many(launcher: &'a Launcher, copies: usize) -> Result<Vec<Connection<'a, G>>> {
        let open = || {
            let (running, hello) = launcher.start(copies)?;
            Ok(Connection {
                launcher,
                copies,
                hello,
                running: Some(running),
                last_request: None,
                restarts: 0,
            })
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

impl<G: Game> Port<G> for Connection<'_, G> {
    fn hello(&self) -> &Hello<G> {
        &self.hello
    }

    fn ask(&mut self, case: &Case<G>) -> Result<Value, Breakdown> {
        let restarted = || {
            self.launcher.start::<G>(self.copies).map(|(running, _)| running).map_err(|error| Breakdown {
                symptom: Symptom::Crash,
                detail: crate::terminal::one_line(&format!("it could not be started again: {error:#}")),
                stderr: Vec::new(),
            })
        };
        let mut running = self.running.take().map_or_else(restarted, Ok)?;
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
