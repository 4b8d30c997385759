//! The server's tree of legal turns: a key is a move, a leaf ends a turn, and `{}` alone is the pass.

use std::collections::{BTreeMap, BTreeSet};

use dicechess_optimized::Position;
use dicechess_words::overview::{TooManyTurns, listable};
use dicechess_words::reading;
use oracle_wire::words::{shortened, some_of};
use serde::Serialize;

use oracle_records::audit::{Status, Stop};
use oracle_records::input::Json;

/// Its keys are sorted.
#[derive(Default, Serialize)]
pub struct Tree(BTreeMap<String, Tree>);

impl Tree {
    pub fn of(position: &Position) -> Result<Tree, TooManyTurns> {
        listable(position, u64::MAX)?;
        let mut tree = Tree::default();
        for path in position.turn_paths() {
            path.moves().iter().fold(&mut tree, |node, one| node.0.entry(one.to_string()).or_default());
        }
        Ok(tree)
    }
}

pub(super) fn check(position: &Position, listed: &str) -> Result<(), Stop> {
    listable(position, u64::MAX).map_err(Stop::unreadable)?;
    let legal: String = position.turn_paths().iter().map(|path| format!("{path}\n")).collect();
    let (legal, listed) = (BTreeSet::from_iter(legal.lines()), BTreeSet::from_iter(listed.lines()));
    let lacking = |all: &BTreeSet<&str>, other| {
        let paths: Vec<String> = all.difference(other).map(|path| format!("`{path}`")).collect();
        (!paths.is_empty()).then(|| some_of(&paths, 8))
    };
    let reason = match (lacking(&legal, &listed), lacking(&listed, &legal)) {
        (None, None) => return Ok(()),
        (Some(missing), None) => format!("it lacks {missing}"),
        (None, Some(extra)) => format!("it has {extra} extra"),
        (Some(missing), Some(extra)) => format!("it lacks {missing}, and has {extra} extra"),
    };
    Err(Stop(Status::WrongTree, reason))
}

/// Its turns, one on each line.
pub(super) fn paths(tree: &Json) -> Result<Box<str>, Stop> {
    let mut paths = String::new();
    leaves(tree, "", &mut paths)
        .map_err(|cause| Stop::unreadable(format!("the tree of legal turns: {cause}")))?;
    Ok(paths.into())
}

fn leaves(node: &Json, path: &str, paths: &mut String) -> Result<(), String> {
    let branches = node.entries().ok_or_else(|| format!("a node is an object, not {}", node.excerpt()))?;
    // No turn has a fourth move, so what follows one cannot make it less wrong.
    if branches.is_empty() || path.split_whitespace().count() > 3 {
        paths.extend(path.strip_prefix(' ').map(|path| format!("{path}\n")));
        return Ok(());
    }
    branches.iter().try_for_each(|(key, node)| match reading::moves(key).map_err(|cause| cause.0)?[..] {
        [one] => leaves(node, &format!("{path} {one}"), paths),
        _ => Err(format!("a key is one move, not {:?}", shortened(key, 40))),
    })
}
