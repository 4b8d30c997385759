//! Our own players.

use std::time::Duration;

use anyhow::{Result, ensure};
use dicechess_optimized::search::{Control, Material, Searcher, SystemClock};
use dicechess_optimized::{Budget, Game};
use oracle_arena::{Entrant, Player, Random, Spec};
use oracle_harness::interrupt;

const DEEPEST: u32 = 5;
const DEEPEST_WITHOUT_LIMIT: u32 = 3;

pub fn entrant(spec: &Spec, default_depth: u32) -> Result<Entrant<Game>> {
    if spec.kind == "random" {
        spec.limits(&[])?;
        return Ok(Entrant::new(spec.kind.clone(), || AnyTurn));
    }
    let limits = spec.limits(&["depth=N", "budget=UNITS", "time=SECONDS"])?;
    let (mut depth, budget, time) =
        (limits.count("depth", DEEPEST)?, limits.count("budget", u32::MAX)?, limits.time()?);
    if budget.is_none() && time.is_none() {
        ensure!(
            *depth.get_or_insert(default_depth) <= DEEPEST_WITHOUT_LIMIT,
            "a depth above {DEEPEST_WITHOUT_LIMIT} needs a time or a budget, as in search:depth=4,time=1"
        );
    }
    let name = oracle_arena::name(&spec.kind, &[("depth", depth), ("budget", budget)], time);
    Ok(Entrant::new(name, move || Search { depth: depth.unwrap_or(DEEPEST), budget, time }))
}

struct AnyTurn;

impl Player<Game> for AnyTurn {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Result<String> {
        Ok(game.position().begin_turn().finish_randomly(random).path().to_string())
    }
}

/// The limits are for each turn.
struct Search {
    depth: u32,
    budget: Option<u32>,
    time: Option<Duration>,
}

impl Player<Game> for Search {
    fn choose(&mut self, game: &Game, random: &mut Random) -> Result<String> {
        let mut budget = Budget::new(self.budget.map_or(u64::MAX, u64::from));
        let mut control = Control::new().with_budget(&mut budget).with_stop(&interrupt::requested);
        if let Some(time) = self.time {
            control = control.with_timeout(&SystemClock, time);
        }
        let (searcher, position) = (Searcher::new(&Material), game.position());
        let result = match (self.budget, self.time) {
            (None, None) => searcher.search(position, self.depth, &mut control)?,
            _ => searcher.deepen(position, self.depth, &mut control)?,
        };
        Ok(result.choose(random).to_string())
    }
}
