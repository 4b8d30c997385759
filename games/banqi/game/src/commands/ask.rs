//! A position on the command line, and the questions `show`, `explain` and `perft`.

use anyhow::{Context, Result, bail, ensure};
use banqi_optimized::{Evaluation, Game, PerftError, PieceSet, Position, Recorded, Rules, Size};
use banqi_protocol::is_countable;
use banqi_words::legality::{Ruling, ruling};
use banqi_words::{board, ending, reading};
use oracle_harness::terminal::say_answer;
use oracle_harness::{Conclusion, progress};
use oracle_wire::words::counted;
use serde_json::json;

#[derive(clap::Args)]
pub struct Input {
    /// A BFEN, a state array, test:SEED/REVEALED or `start`; for `show`, also a case id
    position: String,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// The rules: standard, olympiad, ntu, openspiel, or the six options as JSON [default: standard]
    #[arg(long, value_parser = reading::rules)]
    rules: Option<banqi_protocol::Rules>,
    /// Actions to play first
    #[arg(long, value_name = "ACTIONS")]
    played: Option<String>,
    /// The board of `start`, a test position or a state array, such as 4x3, if it is not 8x4
    #[arg(long, value_parser = reading::size)]
    size: Option<Size>,
    /// Each colour's pieces, such as KGCPPP or K1G1C1P3, if they are not the standard set
    #[arg(long, value_parser = reading::pieces)]
    pieces: Option<PieceSet>,
}

/// The game after `--played`.
pub fn game(input: &Input) -> Result<Game> {
    let start = reading::position_with(&input.position, input.size, input.pieces)?;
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

pub fn perft(input: &Input, depth: u32, divide: bool, no_limit: bool) -> Result<Conclusion> {
    let position = *game(input)?.position();
    ensure!(
        no_limit || is_countable(&position, depth),
        "this count is too large to finish soon; --no-limit runs it however long it takes"
    );
    let mut branches = branches(&position, depth)?;
    let nodes = branches.iter().try_fold(0_u64, |sum, (_, nodes)| sum.checked_add(*nodes));
    let nodes = nodes.ok_or(PerftError::Overflow)?;
    branches.retain(|_| divide);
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

fn children(position: &Position) -> Result<Vec<(Recorded, Position)>> {
    let records = position.actions().flat_map(|action| match Recorded::of_move(action) {
        Some(recorded) => vec![recorded],
        None => position.outcomes().map(|(piece, _)| Recorded::flip(action.from(), piece)).collect(),
    });
    records.map(|recorded| Ok((recorded, position.play(recorded, &Rules::STANDARD)?))).collect()
}

/// It counts from the second ply, since the first has too few branches to show progress by.
fn branches(position: &Position, depth: u32) -> Result<Vec<(Recorded, u64)>> {
    let (mut done, total) = (0, position.perft(2)?);
    progress::showing("counting", |progress| {
        let mut branches = Vec::new();
        for (recorded, child) in children(position)? {
            let mut nodes = u64::from(depth == 1);
            for (_, grandchild) in if depth > 1 { children(&child)? } else { Vec::new() } {
                nodes = nodes.checked_add(grandchild.perft(depth - 2)?).ok_or(PerftError::Overflow)?;
                done += 1;
                progress.set(done, total);
            }
            branches.push((recorded, nodes));
        }
        Ok(branches)
    })
}
