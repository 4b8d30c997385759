//! Our own players.

use std::time::Duration;

use anyhow::{Result, ensure};
use banqi_optimized::mcts::{Session, Settings};
use banqi_optimized::search::Search;
use banqi_optimized::{Action, Clock, Control, Evaluation, Game, Position, Rules, SystemClock};
use oracle_harness::interrupt;
use rand::RngExt;
use rand::seq::IteratorRandom;

use super::pursuit::retreat;
use super::repetition::Past;
use oracle_fixture_gen::Random;

pub(super) const DEEPEST: u32 = 64;
/// One ply more takes a minute for each of the first flips.
const DEEPEST_WITHOUT_TIME: u32 = 5;
pub(super) const MOST_SIMULATIONS: u32 = 1_000_000;
const DEFAULT_SIMULATIONS: u32 = 1_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Expectimax { evaluation: Evaluation, depth: Option<u32> },
    Mcts { simulations: Option<u32> },
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Own {
    pub method: Method,
    /// For each action.
    pub time: Option<Duration>,
}

impl Own {
    /// With a limit, if it has none of its own and no time.
    pub fn limited(mut self, default_depth: u32) -> Result<Own> {
        match (&mut self.method, self.time) {
            (Method::Expectimax { depth, .. }, None) => ensure!(
                *depth.get_or_insert(default_depth) <= DEEPEST_WITHOUT_TIME,
                "a depth above {DEEPEST_WITHOUT_TIME} needs a time, as in dynamic:depth=6,time=1"
            ),
            (Method::Mcts { simulations }, None) => drop(simulations.get_or_insert(DEFAULT_SIMULATIONS)),
            _ => {}
        }
        Ok(self)
    }

    /// An action for the game's position, which has one and has not ended under `rules`.
    pub(crate) fn choose(&self, game: &Game, rules: Rules, random: &mut Random) -> Action {
        let position = game.position();
        if self.method == Method::Random || position.actions().nth(1).is_none() {
            return position.actions().choose(random).expect("there is an action");
        }
        let past = Past::of(game);
        let may_repeat = position.actions().any(|action| past.repeats(action) || past.risks_a_draw(action));
        let time = self.time.map(|time| if may_repeat { time / 2 } else { time });
        let mut best_among =
            |mask: &dyn Fn(Action) -> bool| self.best_among(position, rules, mask, time, random);

        // A search knows nothing of repetition, so a player who is ahead looks for another way.
        let (best, value) = best_among(&|_| true).expect("the game goes on");
        let other = if value <= 0.0 {
            None
        } else if past.risks_a_draw(best) {
            best_among(&|action| !past.risks_a_draw(action)).filter(|(_, other)| *other > 0.0)
        } else if past.repeats(best) {
            let is_new = |action| !past.repeats(action) && !past.risks_a_draw(action);
            best_among(&is_new).filter(|(_, other)| *other >= value)
        } else {
            None
        };
        other.map_or(best, |(action, _)| action)
    }

    /// The action and its value, unless the mask allows none.
    fn best_among(
        &self,
        position: &Position,
        rules: Rules,
        mask: &dyn Fn(Action) -> bool,
        time: Option<Duration>,
        random: &mut Random,
    ) -> Option<(Action, f64)> {
        // A signal puts the clock past every deadline. With no time, it otherwise stands still.
        let clock = || match time {
            _ if interrupt::requested() => Duration::MAX,
            Some(_) => SystemClock.now(),
            None => Duration::ZERO,
        };
        let within = |share: f64| {
            Control::new().with_timeout(&clock, time.map_or(Duration::MAX, |time| time.mul_f64(share)))
        };
        match self.method {
            Method::Expectimax { evaluation, depth } => {
                let mut search = Search::new(rules, evaluation);
                let best =
                    search.best_among(position, depth.unwrap_or(DEEPEST), mask, &mut within(0.8)).ok()?;
                // Of equal actions, the one that closes in most.
                let closer = |action: &Action| retreat(position, *action) < retreat(position, best.action());
                let mut rivals: Vec<Action> =
                    position.actions().filter(|one| mask(*one)).filter(closer).collect();
                rivals.sort_by_key(|action| retreat(position, *action));
                let mut control = within(0.2);
                let is_as_good = |rival: &Action| {
                    let scores =
                        search.scores_among(position, best.depth(), |one| one == *rival, &mut control);
                    scores.is_ok_and(|scores| scores[0].1 == best.value())
                };
                Some((rivals.into_iter().find(is_as_good).unwrap_or(best.action()), best.value().to_f64()))
            }
            Method::Mcts { simulations } => {
                let mut settings = Settings::default();
                (settings.simulations, settings.seed) = (simulations.unwrap_or(u32::MAX), random.random());
                let report =
                    Session::among(position, rules, settings, mask).ok()?.run(&mut within(1.0)).ok()?;
                Some((report.best(), report.value().into()))
            }
            Method::Random => Some((position.actions().filter(|action| mask(*action)).choose(random)?, 0.0)),
        }
    }
}
