//! `search`: the best actions, and what lies behind their values.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{
    Action, Budget, Control, Evaluation, Game, Position, Recorded, Rules, SystemClock, Value,
};
use banqi_protocol::SEARCH_UNITS;
use banqi_words::ending;
use oracle_harness::progress::{self, Progress};
use oracle_harness::terminal::say_answer;
use oracle_harness::{Conclusion, arguments};
use oracle_wire::words::counted;
use serde::Serialize;
use serde_json::json;

use super::ask::{self, Input};

const DEFAULT_DEPTH: u32 = 3;

#[derive(clap::Args)]
#[group(id = "search")]
pub struct Options {
    /// How many plies to look ahead [default: as deep as --budget or --time allow, or else 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    depth: Option<u32>,
    /// Stop after this many units of work
    #[arg(long, value_name = "UNITS")]
    budget: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::time_limit)]
    time: Option<Duration>,
    /// Search however long it takes
    #[arg(long, conflicts_with_all = ["budget", "time"])]
    no_limit: bool,
    /// Also value each piece that a flip can reveal
    #[arg(long, conflicts_with_all = ["budget", "time"])]
    divide: bool,
    /// Picks among equals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// static or dynamic
    #[arg(long, default_value = "dynamic", value_parser = |name: &str| name.to_lowercase().parse::<Evaluation>())]
    evaluation: Evaluation,
}

impl Options {
    /// Such a search gives only the best action of the deepest search that finishes, and any other every score.
    fn deepens(&self) -> bool {
        self.budget.is_some() || self.time.is_some()
    }

    fn search(&self, rules: Rules) -> Search {
        Search::new(rules, self.evaluation).parallel()
    }
}

struct Found {
    depth: u32,
    /// From the best down.
    scores: Vec<(Action, Value)>,
    used: u64,
}

/// One piece that a flip can reveal.
#[derive(Serialize)]
struct Outcome {
    action: String,
    /// How many of the tiles it is.
    count: u32,
    /// For the side that flips.
    value: String,
    #[serde(skip)]
    rounded: f64,
    #[serde(skip)]
    flip: Action,
}

pub fn run(input: &Input, options: &Options) -> Result<Conclusion> {
    let game = ask::game(input)?;
    if let Some(why) = ending::why_ended(&game) {
        bail!("the game is over ({why})");
    }
    let Found { depth, scores, used } =
        progress::showing("searching", |progress| find(&game, options, progress))?;
    let value = scores[0].1;
    let ties = scores.iter().filter(|(_, score)| *score == value).count() as u64;
    let action = scores[(options.seed % ties) as usize].0;
    let line = progress::showing("finding the line", |_| line(&game, action, depth, options))?;
    let line = Vec::from_iter(line.iter().map(Recorded::to_string));
    let outcomes = if options.divide { outcomes(&game, depth, options)? } else { Vec::new() };

    let mut answer = json!({ "action": action.to_string(), "value": value.to_string(), "depth": depth, "used": used, "line": line });
    if !options.deepens() {
        answer["scores"] =
            scores.iter().map(|(action, score)| (action.to_string(), score.to_string())).collect();
    }
    if options.divide {
        answer["divide"] = json!(outcomes);
    }
    say_answer(input.json, &answer, || {
        let note = if line.concat().contains('=') { ", if each flip reveals a likeliest piece" } else { "" };
        let mut lines = vec![
            format!("action: {action}"),
            format!("value: {value}, about {:.2}", value.to_f64()),
            format!("depth: {depth}"),
            format!("line: {}{note}", line.join(" ")),
        ];
        lines.extend(options.budget.map(|_| format!("{} in all", counted(used, "unit"))));
        let tiles = game.position().tiles();
        for (action, score) in scores.iter().filter(|_| !options.deepens()) {
            lines.push(format!("  {action} {:8.2}  {score}", score.to_f64()));
            for Outcome { action, count, value, rounded, .. } in
                outcomes.iter().filter(|one| one.flip == *action)
            {
                lines.push(format!("    {action} {rounded:8.2}  {value}, with chance {count}/{tiles}"));
            }
        }
        lines
    })?;
    Ok(Conclusion::Success)
}

fn limited(budget: &mut Budget, time: Option<Duration>) -> Control<'_> {
    let control = Control::new().with_budget(budget);
    if let Some(time) = time { control.with_timeout(&SystemClock, time) } else { control }
}

fn find(game: &Game, options: &Options, progress: &Progress) -> Result<Found> {
    let (position, mut search) = (game.position(), options.search(game.rules()));
    let (began, actions) = (Instant::now(), position.actions().count() as u64);
    let watch = |control: &Control| {
        if !progress.set_by_limits(began, options.time, control.used(), options.budget) {
            progress.set(control.stats().candidates_valued(), actions);
        }
    };
    let most = if options.deepens() || options.no_limit { u64::MAX } else { SEARCH_UNITS };
    let mut budget = Budget::new(options.budget.unwrap_or(most));
    let mut control = limited(&mut budget, options.time).with_watcher(&watch);
    if options.deepens() {
        let best = search.best(position, options.depth.unwrap_or(u32::MAX), &mut control)?;
        return Ok(Found {
            depth: best.depth(),
            scores: vec![(best.action(), best.value())],
            used: control.used(),
        });
    }
    let depth = options.depth.unwrap_or(DEFAULT_DEPTH);
    let mut scores = match search.scores(position, depth, &mut control) {
        Err(SearchError::Cancelled) => {
            bail!("this search is too large to finish soon; give --time, --budget or --no-limit")
        }
        scores => scores?,
    };
    scores.sort_by_key(|(_, score)| Reverse(*score));
    Ok(Found { depth, scores, used: control.used() })
}

/// Best play from `first` on. It may cost a tenth of the search's limits again, and is shorter if that is too little.
fn line(game: &Game, first: Action, depth: u32, options: &Options) -> Result<Vec<Recorded>> {
    let mut budget = Budget::new(options.budget.map_or(u64::MAX, |units| units / 10));
    let mut control = limited(&mut budget, options.time.map(|time| time / 10));
    let (rules, mut position, mut action, mut line) = (game.rules(), *game.position(), first, Vec::new());
    for left in (0..depth).rev() {
        let likeliest = position.outcomes().min_by_key(|(_, count)| Reverse(*count));
        let flip = likeliest.map(|(piece, _)| Recorded::flip(action.from(), piece));
        let recorded = Recorded::of_move(action).or(flip).context("a flip has no piece to reveal")?;
        line.push(recorded);
        position = position.play(recorded, &rules)?;
        if left == 0 || position.ending(&rules).is_some() {
            break;
        }
        action = options.search(rules).best(&position, left, &mut control)?.action();
        if control.is_cancelled() {
            break;
        }
    }
    Ok(line)
}

fn outcomes(game: &Game, depth: u32, options: &Options) -> Result<Vec<Outcome>> {
    let (position, rules) = (game.position(), game.rules());
    let value_after = |after: &Position| -> Result<(String, f64)> {
        Ok(match after.ending(&rules).map(|ending| ending.winner()) {
            Some(Some(_)) => ("1000".to_owned(), 1000.0),
            Some(None) => ("0".to_owned(), 0.0),
            None => {
                let value = -options.search(rules).value(after, depth - 1, &mut Control::new())?;
                (value.to_string(), value.to_f64())
            }
        })
    };
    progress::showing("valuing each piece", |progress| {
        let mut outcomes = Vec::new();
        for (flip, done) in position.actions().filter(|action| action.is_flip()).zip(1..) {
            for (piece, count) in position.outcomes() {
                let recorded = Recorded::flip(flip.from(), piece);
                let (value, rounded) = value_after(&position.play(recorded, &rules)?)?;
                outcomes.push(Outcome { action: recorded.to_string(), count, value, rounded, flip });
            }
            progress.set(done, position.tiles().into());
        }
        Ok(outcomes)
    })
}
