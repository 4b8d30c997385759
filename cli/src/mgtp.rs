//! `mgtp`: our own Banqi player as a tournament engine.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, bail};
use banqi_arena::mgtp::engine::Engine;
use banqi_arena::player::Player;
use banqi_protocol::Rules;
use oracle_harness::Conclusion;
use oracle_harness::terminal::printable;

const LONGEST_LINE: u64 = 4096;

#[derive(clap::Args)]
pub struct Options {
    /// static, dynamic, mcts or random, with options as for `arena`. It also minds the referee's clock
    #[arg(default_value = "dynamic")]
    player: Player,

    /// The rules that it plans by: a preset, or the six options as JSON. Only the referee ends a game
    #[arg(long, default_value = "olympiad", value_parser = banqi_explain::reading::rules)]
    rules: Rules,

    /// Decides every random choice
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let Player::Own(player) = options.player else { bail!("`mgtp` runs only our own players") };
    match converse(Engine::new(player, options.rules.into(), options.seed)) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Conclusion::Success),
        ended => ended.map(|()| Conclusion::Success).context("cannot read a command or write its reply"),
    }
}

fn converse(mut engine: Engine) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    let mut line = Vec::new();
    while !engine.has_quit() && input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? > 0 {
        let reply = if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Some(format!("? a line has at most {LONGEST_LINE} bytes"))
        } else {
            engine.reply(&String::from_utf8_lossy(&line))
        };
        if let Some(reply) = reply {
            writeln!(output, "{}", printable(&reply))?;
            output.flush()?;
        }
        line.clear();
    }
    Ok(())
}
