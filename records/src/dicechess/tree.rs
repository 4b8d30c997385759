//! The server's tree of legal turns: a key is a move, a leaf ends a turn, and `{}` alone is the pass.

use std::collections::{BTreeMap, BTreeSet};

use dicechess_explain::overview::{TooManyTurns, listable};
use dicechess_explain::reading;
use dicechess_optimized::Position;
use oracle_wire::words::some_of;
use serde::Serialize;
use serde_json::Value;

use crate::audit::{Status, Stop};
use crate::fields::excerpt;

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

pub(super) fn check(position: &Position, tree: &Value) -> Result<(), Stop> {
    listable(position, u64::MAX).map_err(Stop::unreadable)?;
    let legal: BTreeSet<String> = position.turn_paths().iter().map(ToString::to_string).collect();
    let mut listed = BTreeSet::new();
    leaves(tree, "", &mut listed)
        .map_err(|cause| Stop::unreadable(format!("the tree of legal turns: {cause}")))?;
    let lacking = |all: &BTreeSet<String>, other| {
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

fn leaves(node: &Value, path: &str, paths: &mut BTreeSet<String>) -> Result<(), String> {
    let branches = node.as_object().ok_or_else(|| format!("a node is an object, not {}", excerpt(node)))?;
    if branches.is_empty() && !path.is_empty() {
        paths.insert(path.trim_start().to_owned());
    }
    branches.iter().try_for_each(|(key, node)| match reading::moves(key).map_err(|cause| cause.0)?[..] {
        [one] => leaves(node, &format!("{path} {one}"), paths),
        _ => Err(format!("a key is one move, not {}", excerpt(&key.as_str().into()))),
    })
}
