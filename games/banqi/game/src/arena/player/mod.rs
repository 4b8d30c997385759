//! Who plays, as it is written on a command line.

mod own;
mod pursuit;
mod repetition;

use std::ffi::OsString;
use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Error, Result, bail, ensure};
use banqi_optimized::Evaluation;

pub use own::{Method, Own};

#[derive(Clone, Debug, PartialEq)]
pub enum Player {
    Own(Own),
    /// The command of a program that speaks MGTP.
    Program(Vec<OsString>),
}

impl FromStr for Player {
    type Err = Error;

    /// `KIND[:OPTION=VALUE,...]`, or `mgtp:COMMAND`.
    fn from_str(text: &str) -> Result<Player> {
        let (kind, options) = text.split_once(':').unwrap_or((text, ""));
        let expectimax = |evaluation| Method::Expectimax { evaluation, depth: None };
        let method = match kind.trim().to_lowercase().as_str() {
            "static" => expectimax(Evaluation::Static),
            "dynamic" | "expectimax" => expectimax(Evaluation::Dynamic),
            "mcts" => Method::Mcts { simulations: None },
            "random" => Method::Random,
            "mgtp" => return program(options),
            _ => bail!("a player is static, dynamic, mcts, random, or mgtp:COMMAND"),
        };
        let mut own = Own { method, time: None };
        for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            set(&mut own, option)
                .with_context(|| format!("{option:?}"))
                .map_err(|error| Error::msg(format!("{error:#}")))?;
        }
        Ok(Player::Own(own))
    }
}

fn program(command: &str) -> Result<Player> {
    // A backslash separates folders on Windows, and escapes nothing.
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    let words = shlex::split(&command).context("a quote of the command is not closed")?;
    ensure!(!words.is_empty(), "write the program after the colon, as in mgtp:./engine");
    Ok(Player::Program(words.into_iter().map(OsString::from).collect()))
}

fn set(own: &mut Own, option: &str) -> Result<()> {
    let (name, value) = option.split_once('=').unwrap_or((option, ""));
    let count = |most: u32| {
        let count = value.parse().ok().filter(|count| (1..=most).contains(count));
        count.with_context(|| format!("expected a number from 1 to {most}"))
    };
    let was_set = match (&mut own.method, name) {
        (Method::Expectimax { depth, .. }, "depth") => depth.replace(count(own::DEEPEST)?).is_some(),
        (Method::Mcts { simulations }, "simulations") => {
            simulations.replace(count(own::MOST_SIMULATIONS)?).is_some()
        }
        (Method::Expectimax { .. } | Method::Mcts { .. }, "time") => {
            let seconds = value.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 86_400.0);
            let seconds = seconds.context("expected a number of seconds above 0, and at most a day")?;
            own.time.replace(Duration::from_secs_f64(seconds)).is_some()
        }
        (Method::Expectimax { .. }, _) => bail!("this player's options are depth=N and time=SECONDS"),
        (Method::Mcts { .. }, _) => bail!("this player's options are simulations=N and time=SECONDS"),
        (Method::Random, _) => bail!("this player has no options"),
    };
    ensure!(!was_set, "the option is given twice");
    Ok(())
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let own = match self {
            Player::Own(own) => own,
            Player::Program(words) => return write!(f, "mgtp:{}", words.join(" ".as_ref()).display()),
        };
        let (kind, limit) = match own.method {
            Method::Expectimax { evaluation, depth } => (
                if evaluation == Evaluation::Static { "static" } else { "dynamic" },
                depth.map(|depth| format!("depth={depth}")),
            ),
            Method::Mcts { simulations } => ("mcts", simulations.map(|count| format!("simulations={count}"))),
            Method::Random => ("random", None),
        };
        let time = own.time.map(|time| format!("time={}", time.as_secs_f64()));
        let options: Vec<String> = limit.into_iter().chain(time).collect();
        write!(f, "{kind}{}{}", if options.is_empty() { "" } else { ":" }, options.join(","))
    }
}
