//! A port that is started again after it breaks down.

use std::sync::Arc;
use std::thread;

use anyhow::Result;
use serde_json::Value;

use super::breakdown::{Breakdown, Symptom};
use super::exchange::{Launcher, Port};
use crate::game::{Case, Game};
use crate::hello::Hello;

pub struct Connection<'a, G: Game> {
    launcher: &'a Launcher,
    hello: Arc<Hello<G>>,
    port: Option<Port>,
}

impl<'a, G: Game> Connection<'a, G> {
    /// Starts and greets this many copies, all at once.
    pub fn open_many(launcher: &'a Launcher, copies: usize) -> Result<Vec<Connection<'a, G>>> {
        let open = || {
            launcher.start().map(|(port, hello)| Connection {
                launcher,
                hello: Arc::new(hello),
                port: Some(port),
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

    /// What the port said when it was first started.
    pub fn hello(&self) -> &Arc<Hello<G>> {
        &self.hello
    }

    pub fn ask(&mut self, case: &Case<G>) -> Result<Value, Breakdown> {
        let restarted = || {
            self.launcher.start::<G>().map(|(port, _)| port).map_err(|error| Breakdown {
                symptom: Symptom::Crash,
                detail: format!("it could not be started again: {error:#}"),
                stderr: Vec::new(),
            })
        };
        let mut port = self.port.take().map_or_else(restarted, Ok)?;
        let answer = port.ask::<G>(case)?;
        self.port = Some(port);
        Ok(answer)
    }

    /// Closes each copy's input, and makes sure that it has nothing more to say.
    pub fn close_all(copies: Vec<Connection<G>>) -> Result<(), Breakdown> {
        thread::scope(|scope| {
            let ports = copies.into_iter().filter_map(|copy| copy.port);
            let closing: Vec<_> = ports.map(|port| scope.spawn(|| port.finish())).collect();
            closing.into_iter().try_for_each(|thread| thread.join().expect("closing a port does not panic"))
        })
    }
}
