//! The same questions about a Banqi position.

use std::cmp::Reverse;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use banqi_explain::legality::{Ruling, ruling};
use banqi_explain::{board, ending, reading};
use banqi_optimized::search::{Search, SearchError};
use banqi_optimized::{
    Action, Budget, Control, Evaluation, Game, Position, Recorded, Rules, SystemClock, Value,
};
use banqi_protocol::SEARCH_UNITS;
use banqi_protocol::{Engine, Request};
use oracle_harness::Conclusion;
use oracle_wire::words::counted;
use serde_json::json;

use super::PositionOptions;
use crate::game::{GameName, refuse_flags};

const DEFAULT_DEPTH: u32 = 3;

pub struct Limits {
    pub depth: Option<u32>,
    pub budget: Option<u64>,
    pub time: Option<Duration>,
    /// Picks one of the best actions.
    pub seed: u64,
}

/// The game after `--played`.
fn game(input: &PositionOptions) -> Result<Game> {
    refuse_flags(GameName::Banqi, &[("--dice", input.dice.is_some())])?;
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

pub fn show(input: &PositionOptions) -> Result<Conclusion> {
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
    input.print(&overview, || {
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

pub fn explain(input: &PositionOptions, text: &str) -> Result<Conclusion> {
    let mut game = game(input)?;
    let (actions, earlier) = (reading::actions(text, game.position().size())?, game.history().len());
    let ruling = ruling(&mut game, &actions);
    input.print(&ruling, || {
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
    Ok(if ruling.legal { Conclusion::Success } else { Conclusion::Disagreement })
}

pub fn perft(input: &PositionOptions, depth: u32, divide: bool) -> Result<Conclusion> {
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
    input.print(&count, || {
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
pub fn search(input: &PositionOptions, limits: Limits, evaluation: Evaluation) -> Result<Conclusion> {
    let game = game(input)?;
    if let Some(why) = ending::why_ended(&game) {
        bail!("the game is over ({why})");
    }
    let mut search = Search::new(game.rules(), evaluation).parallel();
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
    input.print(&answer, || {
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
