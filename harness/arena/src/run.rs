//! Playing a match's games on several threads.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use oracle_harness::files::Guard;
use oracle_harness::terminal::progress_bar;
use oracle_harness::{arguments, pool};

use crate::contender::{Contender, enter};
use crate::game::Arena;
use crate::referee::{Players, Referee};
use crate::saved::SavedGames;
use crate::sprt::Sprt;
use crate::standings::Standings;
use crate::summary::Summary;

const GAMES: u64 = 100;
const GAMES_OF_A_TEST: u64 = 100_000;
const MOST_GAMES: u64 = 1_000_000;

pub struct Settings {
    /// With a test, the most that are played.
    pub games: Option<u64>,
    pub sprt: Option<Sprt>,
    pub seed: u64,
    /// A program's time for all its moves of a game.
    pub clock: Duration,
    /// How long a program may take over any other reply.
    pub timeout: Duration,
    pub jobs: Option<NonZeroUsize>,
    pub save: Option<PathBuf>,
}

/// After a signal, the summary has the pairs that had ended.
pub fn play<G: Arena>(
    contenders: [Contender<G::Game>; 2],
    options: &G::Options,
    settings: &Settings,
) -> Result<Summary<G::Setup>> {
    let games = settings.games.unwrap_or(if settings.sprt.is_some() { GAMES_OF_A_TEST } else { GAMES });
    ensure!(
        (2..=MOST_GAMES).contains(&games) && games.is_multiple_of(2),
        "games come in pairs: expected an even number from 2 to {MOST_GAMES}"
    );
    let (setup, entrants) = enter::<G>(contenders, options)?;
    let mut guard = entrants.iter().fold(Guard::default(), |guard, entrant| guard.running(&entrant.command));
    let saved = settings.save.as_deref().map(|path| SavedGames::new(&mut guard, path)).transpose()?;
    let names = entrants.each_ref().map(|entrant| entrant.name.clone());
    let referee = Referee::<G> {
        setup: &setup,
        names: &names,
        settings,
        saved: saved.as_ref(),
        is_over: AtomicBool::new(false),
    };
    let jobs = arguments::jobs_or_cores(settings.jobs).get().min(games as usize);
    let tables = Vec::from_iter((0..jobs).map(|_| entrants.each_ref().map(|entrant| (entrant.player)())));

    let (mut standings, mut went, mut is_decided) = (Standings::default(), Ok(()), false);
    let bar = progress_bar(games as usize, "games");
    let (tables, after_a_signal) = pool::run(
        tables,
        |players: &mut Players<G>, index| {
            (index < games).then(|| referee.play(players, index).transpose())?
        },
        |played| {
            bar.inc(1);
            went = played.and_then(|played| standings.add(played, &names));
            is_decided = settings.sprt.is_some_and(|sprt| sprt.verdict(&standings.score).is_some());
            if went.is_ok() && !is_decided {
                return ControlFlow::Continue(());
            }
            referee.is_over.store(true, Ordering::Relaxed);
            ControlFlow::Break(())
        },
    );
    bar.finish_and_clear();
    drop(tables);
    for played in after_a_signal {
        went = went.and_then(|()| standings.add(played?, &names));
    }
    // The file is put in order even after an error.
    let played = standings.score.games();
    let last = if is_decided { played } else { games };
    went.and(saved.map_or(Ok(()), |saved| saved.finish(played > 0, last)))?;
    ensure!(played > 0, "the match was interrupted before any pair of games had ended");

    let advice = entrants.map(|entrant| entrant.advice);
    let is_interrupted = played < games && !is_decided;
    Ok(Summary::new::<G>(names, setup, settings, standings, advice, is_interrupted))
}
