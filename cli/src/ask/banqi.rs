//! The same questions about a Banqi position.

use anyhow::{Context, Result, anyhow, bail};
use banqi_explain::legality::{Ruling, ruling};
use banqi_explain::{board, ending, reading};
use banqi_optimized::search::Search;
use banqi_optimized::{Budget, Control, Evaluation, Game, Position, Recorded, Rules};
use banqi_protocol::{Engine, Request};
use oracle_harness::Conclusion;
use oracle_wire::words::counted;
use serde_json::json;

use super::PositionOptions;
use crate::game::{GameName, refuse_flags};

/// The game after `--played`.
fn game(input: &PositionOptions) -> Result<Game> {
    refuse_flags(GameName::Banqi, &[("--dice", input.dice.is_some())])?;
    let start = reading::position(&input.position, input.size)?;
    let mut game = Game::new(start, input.rules.unwrap_or_default().into());
    let played = reading::actions(input.played.as_deref().unwrap_or_default(), start.size()).context("--played")?;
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
    let [fixed, dynamic] = [Evaluation::Static, Evaluation::Dynamic].map(|kind| position.evaluate(kind).to_string());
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
        lines.push(why_ended.map_or(counted(actions.len(), "action"), |why| format!("The game is over ({why}).")));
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
        let standing = ruling.ending.as_ref().map_or("The game goes on.".to_owned(), |why| format!("The game is over ({why})."));
        match (&ruling.reason, actions.get(game.history().len() - earlier)) {
            (Some(reason), _) if actions.len() == 1 => vec![format!("Illegal: {reason}.")],
            (Some(reason), _) => {
                vec![format!("Illegal: action {}, {reason}.", ruling.number.unwrap_or(1)), format!("Before it: {}", ruling.bfen)]
            }
            (None, Some(flip)) => {
                let chance = |(piece, count): (banqi_optimized::Piece, u32)| format!("{} {count}", piece.letter());
                let outcomes: Vec<String> = game.position().outcomes().map(chance).collect();
                let tiles = counted(game.position().tiles(), "tile");
                vec![format!("Legal: {flip} flips one of {tiles}: {}.", outcomes.join(", "))]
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
        count["divide"] = branches.iter().map(|(action, nodes)| json!({ "action": action.to_string(), "nodes": nodes })).collect();
    }
    input.print(&count, || branches.iter().map(|(action, nodes)| format!("{action}: {nodes}")).chain([format!("nodes: {nodes}")]).collect())?;
    Ok(Conclusion::Success)
}

fn branches(position: &Position, depth: u32) -> Result<Vec<(Recorded, u64)>> {
    let records = position.actions().flat_map(|action| match Recorded::of_move(action) {
        Some(recorded) => vec![recorded],
        None => position.outcomes().map(|(piece, _)| Recorded::flip(action.from(), piece)).collect(),
    });
    records.map(|recorded| Ok((recorded, position.play(recorded, &Rules::STANDARD)?.perft(depth - 1)?))).collect()
}

pub fn search(input: &PositionOptions, depth: u32, evaluation: Evaluation) -> Result<Conclusion> {
    let game = game(input)?;
    if let Some(why) = ending::why_ended(&game) {
        bail!("the game is over ({why})");
    }
    let mut budget = Budget::new(100_000_000);
    let scores = Search::new(game.rules(), evaluation).scores(game.position(), depth, &mut Control::new().with_budget(&mut budget))?;
    input.print(&json!({}), || scores.iter().map(|(action, score)| format!("{action} {score}")).collect())?;
    Ok(Conclusion::Success)
}
