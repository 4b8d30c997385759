//! From the two players as they are given to the rules of their match, and to players for each thread.

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use oracle_harness::hello::CHOOSE;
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
    /// Called once for each thread.
    pub player: Box<dyn Fn() -> Box<dyn Player<Game>> + Send>,
}

impl<Game> Entrant<Game> {
    pub fn new<P: Player<Game> + 'static>(name: String, player: impl Fn() -> P + Send + 'static) -> Self {
        Entrant { name, command: Vec::new(), player: Box::new(move || Box::new(player())) }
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
    let [first, second] = contenders.map(|contender| match contender {
        Contender::Port(launcher) => {
            let (launcher, setup) = (Arc::new(launcher), setup.clone());
            let command = launcher.command.clone();
            Ok(Entrant::program(PORT, command, move || Port::<G>::new(Arc::clone(&launcher), setup.clone())))
        }
        Contender::Own(spec) => {
            G::entrant(&spec, options, &setup).with_context(|| format!("the player {}", spec.kind))
        }
        Contender::Ready(entrant) => Ok(entrant),
    });
    Ok((setup, [first?, second?]))
}

/// What to do about a player that has broken a rule.
pub fn advice<Game>(entrant: &Entrant<Game>) -> String {
    let words = entrant.command.iter().map(|word| word.to_string_lossy());
    match shlex::try_join(Vec::from_iter(words).iter().map(AsRef::as_ref)) {
        Ok(command) if Spec::new(&entrant.name).kind == PORT => {
            format!("To find which it has wrong, run: dicechess-oracle check --claim play -- {command}")
        }
        _ => "To find which it has wrong, make a port of it and run `dicechess-oracle check`; `init` writes the start of one"
            .to_owned(),
    }
}
