//! `perft`: counting sequences of turns.

use std::ops::ControlFlow;

use anyhow::{Result, anyhow};
use dicechess_optimized::{Position, Roll};
use dicechess_protocol::{Engine, Request};
use dicechess_words::overview::listable;
use serde::Serialize;

use oracle_harness::terminal::say_answer;

use super::given::Input;
use oracle_harness::Conclusion;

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
    // Asking through the protocol brings its limits, and within those the branches are affordable too.
    let answer =
        Engine::Optimized.answer(&Request::Perft { dfen: position.to_string(), depth: options.depth.into() });
    let nodes = answer.nodes.ok_or_else(|| anyhow!(answer.message.unwrap_or_default()))?;
    let count =
        Count { nodes, divide: options.divide.then(|| branches(&position, options.depth)).transpose()? };
    say_answer(options.input.json, &count, || {
        let line = |Branch { dice, path, nodes }: &Branch| match path.as_deref() {
            Some("") => format!("pass: {nodes}"),
            path => format!("{}: {nodes}", path.unwrap_or(dice)),
        };
        count.divide.iter().flatten().map(line).chain([format!("nodes: {nodes}")]).collect()
    })?;
    Ok(Conclusion::Success)
}

fn branches(position: &Position, depth: u32) -> Result<Vec<Branch>> {
    if position.dice().is_empty() {
        let of_roll = |roll: Roll| Branch {
            dice: roll.to_string(),
            path: None,
            nodes: position.with_dice(roll.dice()).perft(depth),
        };
        return Ok(Roll::ALL.map(of_roll).into());
    }
    listable(position, u64::MAX)?;
    let branch = |path, nodes| Branch { dice: position.dice().to_string(), path: Some(path), nodes };
    let (branches, _) = position.fold_turns(Vec::new(), |mut branches, turn| {
        let nodes = turn.next_position().map_or(u64::from(depth == 1), |next| next.perft(depth - 1));
        branches.push(branch(turn.path().to_string(), nodes));
        ControlFlow::Continue(branches)
    });
    Ok(if branches.is_empty() { vec![branch(String::new(), position.perft(depth))] } else { branches })
}
