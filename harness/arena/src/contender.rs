//! From the two players as they are given to the rules of their match, and to players for each thread.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use oracle_harness::hello::{CHOOSE, Hello};
use oracle_harness::port::Launcher;
use oracle_harness::terminal::{excerpt, one_line};

use crate::game::{Arena, Lineup};
use crate::player::Player;
use crate::port::Port;
use crate::spec::Spec;

const PORT: &str = "port";

/// A player before the rules are settled.
pub enum Contender<Game> {
    Port(Launcher),
    /// One of the game's own kinds.
    Own(Spec),
    Ready(Entrant<Game>),
}

pub struct Entrant<Game> {
    pub name: String,
    /// That of a program, or else nothing.
    pub command: Vec<OsString>,
    /// What to do if it breaks a rule.
    pub advice: String,
    /// Called once for each thread.
    pub player: Box<dyn Fn() -> Box<dyn Player<Game>> + Send>,
}

impl<Game> Entrant<Game> {
    pub fn new<P: Player<Game> + 'static>(name: String, player: impl Fn() -> P + Send + 'static) -> Self {
        let advice =
            "make a port of it and run `dicechess-oracle check`; `init` writes the start of one".to_owned();
        Entrant { name, command: Vec::new(), advice, player: Box::new(move || Box::new(player())) }
    }

    pub fn program<P: Player<Game> + 'static>(
        kind: &str,
        command: Vec<OsString>,
        player: impl Fn() -> P + Send + 'static,
    ) -> Self {
        Entrant { command: command.clone(), ..Entrant::new(program_name(kind, &command), player) }
    }
}

fn program_name(kind: &str, command: &[OsString]) -> String {
    format!("{kind}:{}", command.join(" ".as_ref()).display())
}

impl<Game> Contender<Game> {
    /// `timeout` is for a port's greeting.
    pub fn read(text: &str, timeout: Duration) -> Result<Self> {
        let spec = Spec::new(text);
        if spec.kind != PORT {
            return Ok(Contender::Own(spec));
        }
        Ok(Contender::Port(Launcher::new(spec.command()?, timeout)))
    }

    /// The same for another game. A port that has been started stays so.
    pub fn for_game<Other>(self) -> Option<Contender<Other>> {
        match self {
            Contender::Port(launcher) => Some(Contender::Port(launcher)),
            Contender::Own(spec) => Some(Contender::Own(spec)),
            Contender::Ready(_) => None,
        }
    }
}

type Entrants<G> = [Entrant<<G as Arena>::Game>; 2];

pub fn enter<G: Arena>(
    mut contenders: [Contender<G::Game>; 2],
    options: &G::Options,
) -> Result<(G::Setup, Entrants<G>)> {
    let mut lineup = Lineup { ports: Vec::new(), kinds: Vec::new() };
    for contender in &mut contenders {
        match contender {
            Contender::Port(launcher) => {
                let name = one_line(&program_name(PORT, &launcher.command));
                let hello = launcher.hello::<G>().context(name.clone())?;
                ensure!(
                    hello.plays,
                    "{name} cannot play: the `ops` of its `hello` lack `{CHOOSE}`, which asks for a move"
                );
                lineup.ports.push((name, hello));
            }
            Contender::Own(Spec { kind, .. }) if G::KINDS.contains(&kind.as_str()) => {
                lineup.kinds.push(kind.clone())
            }
            Contender::Own(Spec { kind, .. }) => {
                bail!(
                    "{} has no player {:?}. A player is {}; or {PORT}:COMMAND",
                    G::TITLE,
                    excerpt(kind, 60),
                    G::PLAYERS
                )
            }
            Contender::Ready(_) => {}
        }
    }
    let setup = G::setup(options, &lineup)?;
    let mut greetings = lineup.ports.iter().map(|(_, hello)| hello);
    let [first, second] = contenders.map(|contender| match contender {
        Contender::Port(launcher) => {
            let (launcher, setup) = (Arc::new(launcher), setup.clone());
            let command = launcher.command.clone();
            let advice = advice(&command, greetings.next().expect("each port has greeted"));
            let player = move || Port::<G>::new(Arc::clone(&launcher), setup.clone());
            Ok(Entrant { advice, ..Entrant::program(PORT, command, player) })
        }
        Contender::Own(spec) => {
            G::entrant(&spec, options, &setup).with_context(|| format!("the player {}", spec.kind))
        }
        Contender::Ready(entrant) => Ok(entrant),
    });
    Ok((setup, [first?, second?]))
}

fn advice<G: Arena>(command: &[OsString], hello: &Hello<G>) -> String {
    let words = Vec::from_iter(command.iter().map(|word| word.to_string_lossy()));
    let command = shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default();
    let lacking = G::LISTING.map(|listing| listing.op).filter(|op| !hello.ops.contains(op));
    let first = lacking.map_or(String::new(), |op| format!("let it answer `{op}` too, and "));
    format!("{first}run: dicechess-oracle check --claim play -- {command}")
}
