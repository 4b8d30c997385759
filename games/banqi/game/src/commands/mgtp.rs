//! `mgtp`: our own Banqi player as a tournament engine.

use std::io::{self, BufRead, Write};

use anyhow::{Context, Result};
use banqi_protocol::Rules;
use oracle_arena::Spec;
use oracle_harness::Conclusion;
use oracle_harness::terminal::{printable, unless_reader_left};
use oracle_wire::text::{Line, read_line};

use crate::arena::own::Own;
use crate::mgtp::Engine;

const LONGEST_LINE: usize = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// strong, static, dynamic, mcts or random, with options as for `arena`. It also minds the referee's clock
    #[arg(default_value = "strong")]
    player: String,

    /// The rules that it plans by: a preset, or the six options as JSON. Only the referee ends a game
    #[arg(long, default_value = "olympiad", value_parser = banqi_words::reading::rules)]
    rules: Rules,

    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let player = Own::read(&Spec::new(&options.player))?;
    let engine = Engine::new(player, options.rules.into(), options.seed);
    unless_reader_left(converse(engine)).context("cannot read a command or write its reply")?;
    Ok(Conclusion::Success)
}

fn converse(mut engine: Engine) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    while !engine.has_quit() {
        let reply = match read_line(&mut input, LONGEST_LINE)? {
            None => break,
            Some(Line::Whole(line)) => engine.reply(&String::from_utf8_lossy(&line)),
            Some(Line::TooLong) => {
                input.skip_until(b'\n')?;
                Some(format!("? a line has at most {LONGEST_LINE} bytes"))
            }
        };
        if let Some(reply) = reply {
            writeln!(output, "{}", printable(&reply))?;
            output.flush()?;
        }
    }
    Ok(())
}
