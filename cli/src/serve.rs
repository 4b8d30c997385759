//! `serve`: our engines as a port.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result};
use oracle_games::Served;
use oracle_harness::{Conclusion, Engine, Fault, named_fault};
use oracle_wire::line::MAX_LINE_BYTES;

#[derive(clap::Args)]
pub struct Options {
    /// The engine that answers
    #[arg(long, value_enum, default_value_t = EngineName::Optimized)]
    engine: EngineName,

    /// Answer wrongly, with a third implementation that has this fault. It may be repeated
    #[arg(long, value_name = "NAME", conflicts_with = "engine")]
    fault: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum EngineName {
    Reference,
    Optimized,
}

impl Options {
    /// Whether faults are named, and all are the game's.
    pub fn names_faults_of<G: Served>(&self) -> bool {
        !self.fault.is_empty() && self.fault.iter().all(|name| Fault::named::<G>(name).is_some())
    }
}

pub fn run<G: Served>(options: &Options) -> Result<Conclusion> {
    let engine = match options.engine {
        EngineName::Reference => Engine::Reference,
        EngineName::Optimized => Engine::Optimized,
    };
    let faults =
        options.fault.iter().map(|name| named_fault::<G>("--fault", name)).collect::<Result<Vec<Fault>>>()?;
    let mut previous: Option<G::Request> = None;
    let served = if faults.is_empty() {
        serve(|line| G::answer_line(line, |request| G::answer(engine, request)))
    } else {
        serve(|line| {
            G::answer_line(line, |request| {
                let is_stale = |before: &G::Request| {
                    G::stale_faults(before, request).iter().any(|fault| faults.contains(fault))
                };
                let stale = previous.replace(request.clone()).filter(is_stale);
                G::served_answer(stale.as_ref().unwrap_or(request), &faults)
            })
        })
    };
    match served {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Conclusion::Success),
        served => served.map(|()| Conclusion::Success).context("cannot read a request or write its answer"),
    }
}

fn serve(mut reply_to: impl FnMut(&[u8]) -> Option<String>) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    // One byte past the limit is enough to refuse a line; the rest of it is never held in memory.
    while input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let is_whole = line.pop_if(|last| *last == b'\n').is_some();
        if let Some(reply) = reply_to(&line) {
            output.write_all((reply + "\n").as_bytes())?;
            output.flush()?;
        }
        if !is_whole {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
