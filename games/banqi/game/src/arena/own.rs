//! Our own players.

use std::time::Duration;

use anyhow::{Result, bail, ensure};
use banqi_optimized::mcts::{Session, Settings};
use banqi_optimized::search::Search;
use banqi_optimized::{Action, Budget, Control, Evaluation, Game, SystemClock, player};
use oracle_arena::{Player, Random, Spec};
use oracle_harness::interrupt;
use rand::RngExt;
use rand::seq::IteratorRandom;

const DEEPEST: u32 = 64;
/// One ply more takes a minute for each of the first flips.
const DEEPEST_WITHOUT_TIME: u32 = 5;
const MOST_SIMULATIONS: u32 = 1_000_000;
const DEFAULT_SIMULATIONS: u32 = 1_000;
const MOST_UNITS: u32 = 1_000_000_000;
const DEFAULT_UNITS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Strong { budget: Option<u32> },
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
    pub fn read(spec: &Spec) -> Result<Own> {
        let expectimax = |evaluation| {
            let limits = spec.limits(&["depth=N", "time=SECONDS"])?;
            let method = Method::Expectimax { evaluation, depth: limits.count("depth", DEEPEST)? };
            Ok(Own { method, time: limits.time()? })
        };
        match spec.kind.as_str() {
            "strong" => {
                let limits = spec.limits(&["budget=UNITS", "time=SECONDS"])?;
                let method = Method::Strong { budget: limits.count("budget", MOST_UNITS)? };
                Ok(Own { method, time: limits.time()? })
            }
            "static" => expectimax(Evaluation::Static),
            "dynamic" | "expectimax" => expectimax(Evaluation::Dynamic),
            "mcts" => {
                let limits = spec.limits(&["simulations=N", "time=SECONDS"])?;
                let method = Method::Mcts { simulations: limits.count("simulations", MOST_SIMULATIONS)? };
                Ok(Own { method, time: limits.time()? })
            }
            "random" => spec.limits(&[]).map(|_| Own { method: Method::Random, time: None }),
            _ => bail!("our own players are strong, static, dynamic, mcts and random"),
        }
    }

    /// With a limit, if it has none of its own and no time.
    pub fn limited(mut self, default_depth: u32) -> Result<Own> {
        match (&mut self.method, self.time) {
            (Method::Expectimax { depth, .. }, None) => ensure!(
                *depth.get_or_insert(default_depth) <= DEEPEST_WITHOUT_TIME,
                "a depth above {DEEPEST_WITHOUT_TIME} needs a time, as in dynamic:depth=6,time=1"
            ),
            (Method::Mcts { simulations }, None) => drop(simulations.get_or_insert(DEFAULT_SIMULATIONS)),
            (Method::Strong { budget }, None) => drop(budget.get_or_insert(DEFAULT_UNITS)),
            _ => {}
        }
        Ok(self)
    }

    pub fn name(&self) -> String {
        let (kind, limit) = match self.method {
            Method::Strong { budget } => ("strong", ("budget", budget)),
            Method::Expectimax { evaluation: Evaluation::Static, depth } => ("static", ("depth", depth)),
            Method::Expectimax { depth, .. } => ("dynamic", ("depth", depth)),
            Method::Mcts { simulations } => ("mcts", ("simulations", simulations)),
            Method::Random => ("random", ("", None)),
        };
        oracle_arena::name(kind, &[limit], self.time)
    }

    /// For a game that goes on.
    pub fn action(&self, game: &Game, random: &mut Random) -> Result<Action> {
        let mut control = Control::new().with_stop(&interrupt::requested);
        if let Some(time) = self.time {
            control = control.with_timeout(&SystemClock, time);
        }
        let has_a_choice = game.actions().nth(1).is_some();
        Ok(match self.method {
            Method::Strong { budget } if has_a_choice => {
                let mut budget = Budget::new(budget.map_or(u64::MAX, u64::from));
                player::choose(game, DEEPEST, &mut control.with_budget(&mut budget))?.action
            }
            Method::Expectimax { evaluation, depth } if has_a_choice => Search::new(game.rules(), evaluation)
                .best_in(game, depth.unwrap_or(DEEPEST), &mut control)?
                .action(),
            Method::Mcts { simulations } if has_a_choice => {
                let mut settings = Settings::default();
                (settings.simulations, settings.seed) = (simulations.unwrap_or(u32::MAX), random.random());
                Session::of_game(game, settings)?.run(&mut control)?.best()
            }
            _ => game.position().actions().choose(random).expect("the game goes on"),
        })
    }
}

impl Player<Game> for Own {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Result<String> {
        Ok(self.action(game, random)?.to_string())
    }
}
