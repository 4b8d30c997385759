//! `serve`: our engines as a port.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use oracle_arena::Arena;
use oracle_harness::terminal::unless_reader_left;
use oracle_harness::{Conclusion, Engine, Fault, Faulty, named_fault};
use oracle_wire::line::{MAX_LINE_BYTES, too_long};
use oracle_wire::text::{Line, read_line};

use crate::choosing;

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
    pub fn names_faults_of<G: Faulty>(&self) -> bool {
        !self.fault.is_empty() && self.fault.iter().all(|name| G::fault_named(name).is_some())
    }
}

pub fn run<G: Faulty + Arena>(options: &Options) -> Result<Conclusion> {
    let engine = match options.engine {
        EngineName::Reference => Engine::Reference,
        EngineName::Optimized => Engine::Optimized,
    };
    let faults =
        options.fault.iter().map(|name| named_fault::<G>("--fault", name)).collect::<Result<Vec<Fault>>>()?;
    let mut previous: Option<G::Request> = None;
    let served = if faults.is_empty() {
        serve::<G>(|line| G::answer_line(line, |request| G::answer(engine, request)))
    } else {
        serve::<G>(|line| {
            G::answer_line(line, |request| {
                let is_stale = |before: &G::Request| {
                    G::stale_faults(before, request).iter().any(|fault| faults.contains(fault))
                };
                let stale = previous.replace(request.clone()).filter(is_stale);
                G::served_answer(stale.as_ref().unwrap_or(request), &faults)
            })
        })
    };
    unless_reader_left(served).context("cannot read a request or write its answer")?;
    Ok(Conclusion::Success)
}

fn serve<G: Arena>(mut reply_to: impl FnMut(&[u8]) -> Option<String>) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut input, MAX_LINE_BYTES)? {
        let reply = match &line {
            Line::Whole(line) => choosing::reply::<G>(line, &mut reply_to),
            Line::TooLong => Some(too_long()),
        };
        if let Some(reply) = reply {
            output.write_all((reply + "\n").as_bytes())?;
            output.flush()?;
        }
        if let Line::TooLong = line {
            input.skip_until(b'\n')?;
        }
    }
    Ok(())
}
