//! `perft`: counting sequences of turns.

use std::ops::ControlFlow;

use anyhow::{Context, Result};
use dicechess_optimized::{Budget, Position, Roll};
use dicechess_protocol::perft_budget;
use dicechess_words::overview::listable;
use oracle_harness::Conclusion;
use oracle_harness::progress::{self, Progress};
use oracle_harness::terminal::say_answer;
use serde::Serialize;

use super::given::Input;

const TOO_LARGE: &str = "this count is too large to finish soon; --no-limit runs it however long it takes";

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    input: Input,

    /// The number of turns or plies, from 1
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    depth: u32,

    /// Also count each first turn apart, or each roll if the position has no dice
    #[arg(long)]
    divide: bool,

    /// Count however long it takes
    #[arg(long)]
    no_limit: bool,
}

#[derive(Serialize)]
struct Count {
    nodes: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    divide: Option<Vec<Branch>>,
}

#[derive(Serialize)]
struct Branch {
    dice: String,
    /// Absent when the count is that of a whole roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<String>,
    nodes: u64,
}

pub fn run(options: &Options) -> Result<Conclusion> {
    let position = options.input.position()?;
    if options.divide && !position.dice().is_empty() {
        listable(&position, u64::MAX)?;
    }
    let budget = if options.no_limit {
        Some(Budget::new(u64::MAX))
    } else {
        perft_budget(&position, options.depth).ok()
    };
    let count = progress::showing("counting", |progress| count(&position, options, &mut budget?, progress))
        .context(TOO_LARGE)?;
    say_answer(options.input.json, &count, || {
        let line = |Branch { dice, path, nodes }: &Branch| match path.as_deref() {
            Some("") => format!("pass: {nodes}"),
            path => format!("{}: {nodes}", path.unwrap_or(dice)),
        };
        count.divide.iter().flatten().map(line).chain([format!("nodes: {}", count.nodes)]).collect()
    })?;
    Ok(Conclusion::Success)
}

/// `None` if the budget runs out.
fn count(position: &Position, options: &Options, budget: &mut Budget, progress: &Progress) -> Option<Count> {
    let (depth, has_dice) = (options.depth, !position.dice().is_empty());
    let rolls = if has_dice { vec![position.dice()] } else { Roll::ALL.map(Roll::dice).into() };
    let splits_turns = options.divide && has_dice;
    let (mut branches, mut done, total) = (Vec::new(), 0, position.perft(1));
    for dice in rolls {
        let rolled = position.with_dice(dice);
        let branch = |path, nodes| Branch { dice: dice.to_string(), path, nodes };
        if rolled.count_turns() == 0 || (depth == 1 && !splits_turns) {
            branches.push(branch(has_dice.then(String::new), rolled.perft_within(depth, budget).complete()?));
            done += rolled.perft(1);
            continue;
        }
        let mut of_roll = 0;
        let summary = rolled.visit_turns(|turn| {
            let below = |next: Position| next.perft_within(depth - 1, budget).complete();
            let Some(nodes) = turn.next_position().map_or(Some(u64::from(depth == 1)), below) else {
                return ControlFlow::Break(());
            };
            branches.extend(splits_turns.then(|| branch(Some(turn.path().to_string()), nodes)));
            (of_roll, done) = (of_roll + nodes, done + 1);
            progress.set(done, total);
            ControlFlow::Continue(())
        });
        if summary.stopped_early() {
            return None;
        }
        branches.extend((!splits_turns).then(|| branch(None, of_roll)));
    }
    Some(Count {
        nodes: branches.iter().map(|branch| branch.nodes).sum(),
        divide: options.divide.then_some(branches),
    })
}
