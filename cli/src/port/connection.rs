//! A port that is started again after it breaks down.

use anyhow::Result;
use dicechess_protocol::{Case, Hello};
use serde_json::Value;

use super::{Breakdown, Launcher, Port, Symptom};

/// A run gives up on a port after breakdowns in a row whose [`Symptom::strikes`] add up to this. Related cases
/// stand together in a suite, up to eight of them, and one bug should not end the run there.
pub const MOST_STRIKES: usize = 9;

pub struct Connection<'a> {
    launcher: &'a Launcher,
    hello: Hello,
    port: Option<Port>,
}

impl<'a> Connection<'a> {
    /// Starts and greets this many copies, all at once.
    pub fn open_many(launcher: &'a Launcher, copies: usize) -> Result<Vec<Connection<'a>>> {
        let open = || launcher.start().map(|(port, hello)| Connection { launcher, hello, port: Some(port) });
        std::thread::scope(|scope| {
            let starting: Vec<_> = (0..copies).map(|_| scope.spawn(open)).collect();
            starting
                .into_iter()
                .map(|thread| thread.join().expect("starting a port does not panic"))
                .collect()
        })
    }

    /// What the port said when it was first started.
    pub fn hello(&self) -> &Hello {
        &self.hello
    }

    pub fn ask(&mut self, case: &Case) -> Result<Value, Breakdown> {
        let restarted = || {
            self.launcher.start().map(|(port, _)| port).map_err(|error| Breakdown {
                symptom: Symptom::Crash,
                detail: format!("it could not be started again: {error:#}"),
                stderr: Vec::new(),
            })
        };
        let mut port = self.port.take().map_or_else(restarted, Ok)?;
        let answer = port.ask(case)?;
        self.port = Some(port);
        Ok(answer)
    }

    /// Closes the port's input, and makes sure that it has nothing more to say.
    pub fn close(self) -> Result<(), Breakdown> {
        self.port.map_or(Ok(()), Port::finish)
    }
}
