//! A match, whose players may be the caller's functions.
//!
//! It is played on other threads. The caller's own makes the calls, and lets Python handle signals meanwhile.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::{Context, anyhow};
use oracle_arena::{Arena, Contender, Entrant, Player, Random, Settings, Sprt};
use oracle_bindings::game::MOST_SEED;
use oracle_harness::{arguments, interrupt};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyString;
use rand::Rng;

use crate::convert::{Object, whole};
use crate::errors::invalid;
use crate::game::Given;
use crate::learning::Learning;
use crate::limits::{Raised, SIGNAL_INTERVAL};

/// The keywords that both games' `arena` has.
#[derive(FromPyObject)]
pub struct Keywords(Option<i128>, Option<(f64, f64)>, i128, f64, f64, Option<i128>, Option<PathBuf>);

impl Keywords {
    fn settings(self) -> PyResult<Settings> {
        let Keywords(games, sprt, seed, clock, timeout, jobs, save) = self;
        let seconds = |name, seconds: f64| {
            arguments::seconds(&seconds.to_string()).map_err(|cause| invalid(format!("{name}: {cause}")))
        };
        let count = |jobs: i128| {
            arguments::jobs(&jobs.to_string()).map_err(|cause| invalid(format!("jobs: {cause}")))
        };
        Ok(Settings {
            games: games.map(|games| whole(games, "games")).transpose()?,
            sprt: sprt.map(|(elo0, elo1)| Sprt::new(elo0, elo1)).transpose().map_err(invalid)?,
            seed: whole(seed, "seed")?,
            clock: seconds("clock", clock)?,
            timeout: seconds("timeout", timeout)?,
            jobs: jobs.map(count).transpose()?,
            save,
        })
    }
}

/// Makes the game that a function is given, with a seed that is not the match's.
pub type Shown<Game> = fn(&Game, u64) -> oracle_bindings::Result<Box<dyn Learning>>;

struct Call {
    function: Arc<Py<PyAny>>,
    game: Box<dyn Learning>,
    reply: Sender<String>,
}

struct Function<Game> {
    function: Arc<Py<PyAny>>,
    shown: Shown<Game>,
    calls: Sender<Call>,
}

impl<Game> Player<Game> for Function<Game> {
    fn choose(&mut self, game: &Game, random: &mut Random) -> anyhow::Result<String> {
        let game =
            (self.shown)(game, random.next_u64() & MOST_SEED).map_err(|error| anyhow!(error.message))?;
        let (reply, replied) = mpsc::channel();
        self.calls.send(Call { function: Arc::clone(&self.function), game, reply }).ok();
        replied.recv().context("a player raised an exception")
    }
}

/// A function that gives one micro-move is asked again, until its turn is whole.
fn ask(py: Python<'_>, function: &Py<PyAny>, mut game: Box<dyn Learning>) -> PyResult<String> {
    let mut turn = Vec::new();
    loop {
        let given = function.bind(py).call1((game.copied().into_object(py)?,))?;
        let wrong_type = |_| {
            PyTypeError::new_err(format!("a player must return an action, and {function} gave {given:?}"))
        };
        let text =
            Given::read(&given).map_err(wrong_type)?.text(&*game).unwrap_or_else(|_| given.to_string());
        let goes_on = game.play_if_partial(&text);
        turn.push(text);
        if !goes_on {
            return Ok(turn.join(" "));
        }
    }
}

fn contender<Game: 'static>(
    given: &Object<'_>,
    shown: Shown<Game>,
    calls: &Sender<Call>,
    timeout: Duration,
) -> PyResult<Contender<Game>> {
    if given.is_instance_of::<PyString>() {
        return Contender::read(given.extract()?, timeout).map_err(invalid);
    }
    if !given.is_callable() {
        return Err(PyTypeError::new_err("a player is text, such as \"random\", or a function of the game"));
    }
    let name = given.getattr("__name__").or_else(|_| given.get_type().getattr("__name__"))?.to_string();
    let (function, calls) = (Arc::new(given.clone().unbind()), calls.clone());
    let player = move || Function { function: Arc::clone(&function), shown, calls: calls.clone() };
    Ok(Contender::Ready(Entrant::new(name, player)))
}

/// The summary, as JSON and in words.
pub fn run<G: Arena<Options: Send>>(
    players: [&Object<'_>; 2],
    options: G::Options,
    keywords: Keywords,
    shown: Shown<G::Game>,
) -> PyResult<(String, String)> {
    let (py, mut settings, (calls, inbox)) = (players[0].py(), keywords.settings()?, mpsc::channel());
    // A function with a state of its own then meets the games in the same order on every run.
    if players.iter().any(|player| player.is_callable()) {
        settings.jobs = settings.jobs.or(Some(NonZeroUsize::MIN));
    }
    let [first, second] = players.map(|player| contender(player, shown, &calls, settings.timeout));
    let (contenders, raised) = ([first?, second?], Raised::default());

    let serving = &raised;
    let played = py.detach(move || {
        thread::scope(|scope| {
            let playing = scope.spawn(move || {
                let _until_the_end = calls;
                oracle_arena::play::<G>(contenders, &options, &settings)
            });
            let mut is_signalled = false;
            loop {
                match inbox.recv_timeout(SIGNAL_INTERVAL) {
                    Ok(Call { function, game, reply }) => {
                        let turn =
                            serving.call(|py| py.check_signals().and_then(|()| ask(py, &function, game)));
                        turn.and_then(|turn| reply.send(turn).ok());
                    }
                    Err(RecvTimeoutError::Timeout) if serving.call(|py| py.check_signals()).is_none() => {
                        is_signalled = true;
                        interrupt::pass_on_ctrl_c();
                    }
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
            }
            if is_signalled {
                interrupt::forget_ctrl_c();
            }
            playing.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    });
    raised.pass_on(py)?;
    let summary = played.map_err(|error| invalid(format!("{error:#}")))?;
    if summary.is_interrupted {
        return Err(invalid("the match was interrupted"));
    }
    Ok((serde_json::to_string(&summary).map_err(invalid)?, summary.to_string()))
}
