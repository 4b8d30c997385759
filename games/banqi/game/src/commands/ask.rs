//! Questions about one position: `show`, `explain`, `perft` and `search`.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{
    Action, Budget, Control, Evaluation, Game, Position, Recorded, Rules, Size, SystemClock, Value,
};
use banqi_protocol::{Engine, Request, SEARCH_UNITS};
use banqi_words::legality::{Ruling, ruling};
use banqi_words::{board, ending, reading};
use oracle_harness::terminal::say_answer;
use oracle_harness::{Conclusion, arguments};
use oracle_wire::words::counted;
use serde_json::json;

const DEFAULT_DEPTH: u32 = 3;

#[derive(clap::Args)]
pub struct Input {
    /// A BFEN, a state array, test:SEED/REVEALED or `start`
    position: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The rules: standard, olympiad, ntu, openspiel, or the six options as JSON [default: standard]
    #[arg(long, value_parser = reading::rules)]
    rules: Option<banqi_protocol::Rules>,
    /// Actions to play first
    #[arg(long, value_name = "ACTIONS")]
    played: Option<String>,
    /// The board of a state array, such as 4x3, if it is not 8x4
    #[arg(long, value_parser = reading::size)]
    size: Option<Size>,
}

#[derive(clap::Args)]
pub struct SearchOptions {
    /// How many plies to look ahead [default: as deep as --budget or --time allow, or else 3]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=64))]
    depth: Option<u32>,
    /// Stop after this many units of work
    #[arg(long, value_name = "UNITS")]
    budget: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "SECONDS", value_parser = arguments::time_limit)]
    time: Option<Duration>,
    /// Picks among equals
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// static or dynamic
    #[arg(long, default_value = "dynamic", value_parser = |name: &str| name.to_lowercase().parse::<Evaluation>())]
    evaluation: Evaluation,
}

/// The game after `--played`.
fn game(input: &Input) -> Result<Game> {
    let start = reading::position(&input.position, input.size)?;
    let mut game = Game::new(start, input.rules.unwrap_or_default().into());
    let played =
        reading::actions(input.played.as_deref().unwrap_or_default(), start.size()).context("--played")?;
    if let Ruling { number: Some(number), reason: Some(reason), .. } = ruling(&mut game, &played) {
        bail!("--played: action {number}, {reason}");
    }
    if let Some(blind) = played.get(game.history().len()) {
        bail!("--played: the flip {blind} must say what it revealed");
    }
    Ok(game)
}

pub fn show(input: &Input) -> Result<Conclusion> {
    let game = game(input)?;
    let (position, why_ended) = (game.position(), ending::why_ended(&game));
    let actions: Vec<String> = game.actions().map(|action| action.to_string()).collect();
    let [fixed, dynamic] =
        [Evaluation::Static, Evaluation::Dynamic].map(|kind| position.evaluate(kind).to_string());
    let overview = json!({
        "bfen": position.to_string(),
        "outcome": ending::outcome(&game),
        "ending": why_ended,
        "actions": actions,
        "static": fixed,
        "dynamic": dynamic,
    });
    say_answer(input.json, &overview, || {
        let mut lines = board::draw(position);
        lines.extend([String::new(), position.to_string()]);
        lines.push(format!("evaluation for the mover: static {fixed}, dynamic {dynamic}"));
        lines.push(
            why_ended.map_or(counted(actions.len(), "action"), |why| format!("The game is over ({why}).")),
        );
        lines.extend(actions.chunks(12).map(|row| format!("  {}", row.join(" "))));
        lines
    })?;
    Ok(Conclusion::Success)
}

pub fn explain(input: &Input, text: &str) -> Result<Conclusion> {
    let mut game = game(input)?;
    let (actions, earlier) = (reading::actions(text, game.position().size())?, game.history().len());
    let ruling = ruling(&mut game, &actions);
    say_answer(input.json, &ruling, || {
        let standing = ruling
            .ending
            .as_ref()
            .map_or("The game goes on.".to_owned(), |why| format!("The game is over ({why})."));
        match (&ruling.reason, actions.get(game.history().len() - earlier)) {
            (Some(reason), _) if actions.len() == 1 => vec![format!("Illegal: {reason}.")],
            (Some(reason), _) => {
                vec![
                    format!("Illegal: action {}, {reason}.", ruling.number.unwrap_or(1)),
                    format!("Before it: {}", ruling.bfen),
                ]
            }
            (None, Some(flip)) => {
                let tiles = game.position().tiles();
                let chance = |(piece, count): (banqi_optimized::Piece, u32)| {
                    format!("{} with chance {count}/{tiles}", piece.letter())
                };
                let outcomes: Vec<String> = game.position().outcomes().map(chance).collect();
                vec![format!("Legal: {flip} reveals {}.", outcomes.join(", "))]
            }
            (None, None) if actions.is_empty() => vec![standing],
            (None, None) => vec![format!("Legal: it leads to {}", ruling.bfen), standing],
        }
    })?;
    Ok(Conclusion::of(ruling.legal))
}

pub fn perft(input: &Input, depth: u32, divide: bool) -> Result<Conclusion> {
    let position = *game(input)?.position();
    // Asking through the protocol brings its limits, and within those the branches are affordable too.
    let answer = Engine::Optimized.answer(&Request::perft(position.to_string(), depth.into()));
    let nodes = answer.nodes.ok_or_else(|| anyhow!(answer.message.unwrap_or_default()))?;
    let branches = if divide { branches(&position, depth)? } else { Vec::new() };
    let mut count = json!({ "nodes": nodes });
    if divide {
        count["divide"] = branches
            .iter()
            .map(|(action, nodes)| json!({ "action": action.to_string(), "nodes": nodes }))
            .collect();
    }
    say_answer(input.json, &count, || {
        branches
            .iter()
            .map(|(action, nodes)| format!("{action}: {nodes}"))
            .chain([format!("nodes: {nodes}")])
            .collect()
    })?;
    Ok(Conclusion::Success)
}

fn branches(position: &Position, depth: u32) -> Result<Vec<(Recorded, u64)>> {
    let records = position.actions().flat_map(|action| match Recorded::of_move(action) {
        Some(recorded) => vec![recorded],
        None => position.outcomes().map(|(piece, _)| Recorded::flip(action.from(), piece)).collect(),
    });
    records
        .map(|recorded| Ok((recorded, position.play(recorded, &Rules::STANDARD)?.perft(depth - 1)?)))
        .collect()
}

/// With a limit on work or time, the best action of the deepest search that finishes; or else every score.
pub fn search(input: &Input, limits: &SearchOptions) -> Result<Conclusion> {
    let game = game(input)?;
    if let Some(why) = ending::why_ended(&game) {
        bail!("the game is over ({why})");
    }
    let mut search = Search::new(game.rules(), limits.evaluation).parallel();
    let is_open = limits.budget.is_none() && limits.time.is_none();
    let mut budget = Budget::new(limits.budget.unwrap_or(if is_open { SEARCH_UNITS } else { u64::MAX }));
    let mut control = Control::new().with_budget(&mut budget);
    if let Some(time) = limits.time {
        control = control.with_timeout(&SystemClock, time);
    }
    let (depth, mut scores) = if is_open {
        let depth = limits.depth.unwrap_or(DEFAULT_DEPTH);
        let scores = search.scores(game.position(), depth, &mut control).map_err(|error| match error {
            SearchError::Cancelled => {
                anyhow!("it needs more than {SEARCH_UNITS} units; give --time or --budget")
            }
            error => error.into(),
        });
        (depth, scores?)
    } else {
        let best = search.best(game.position(), limits.depth.unwrap_or(u32::MAX), &mut control)?;
        (best.depth(), vec![(best.action(), best.value())])
    };
    scores.sort_by_key(|(_, score)| Reverse(*score));
    let value = scores[0].1;
    let ties = scores.iter().filter(|(_, score)| *score == value).count() as u64;
    let action = scores[(limits.seed % ties) as usize].0;

    let mut answer = json!({ "action": action.to_string(), "value": value.to_string(), "depth": depth, "used": control.used() });
    if is_open {
        answer["scores"] =
            scores.iter().map(|(action, score)| (action.to_string(), score.to_string())).collect();
    }
    say_answer(input.json, &answer, || {
        let mut lines = vec![
            format!("action: {action}"),
            format!("value: {value}, about {:.2}", value.to_f64()),
            format!("depth: {depth}"),
        ];
        let row = |(action, score): &(Action, Value)| format!("  {action} {:8.2}  {score}", score.to_f64());
        lines.extend(scores.iter().filter(|_| is_open).map(row));
        lines
    })?;
    Ok(Conclusion::Success)
}
