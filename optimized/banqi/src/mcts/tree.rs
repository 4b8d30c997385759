//! The tree and its statistics. It holds no position: a simulation replays its actions.
//!
//! A node has an edge for each action. An edge that has been tried has a branch, which is the chance node:
//! its children are the outcomes met so far, or the one position after a move.

use std::ops::Range;

use crate::{Action, Piece, Recorded};

pub(super) const ROOT: u32 = 0;
const NONE: u32 = u32::MAX;

/// What is known of a node.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum State {
    New,
    /// It is a leaf whose evaluation has been asked for.
    Waiting,
    /// The game has ended with this value.
    Ended(f32),
    /// It was given this value, and has its edges.
    Open(f32),
}

#[derive(Clone, Debug)]
struct Node {
    state: State,
    edges: Range<u32>,
    visits: u32,
    /// The branch above, its next child, and what tells this child from the others.
    parent: u32,
    sibling: u32,
    revealed: Option<Piece>,
}

/// Most edges are never tried, so they are small.
#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) action: Action,
    pub(super) prior: f32,
    branch: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Branch {
    action: Action,
    parent: u32,
    child: u32,
    begun: u32,
    /// The visits that have their value. The outcomes of an enumerated flip each finish a part of one.
    pub(super) finished: f64,
    /// The sum of those values, for the player who takes the action.
    pub(super) total: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Tree {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    branches: Vec<Branch>,
}

impl Node {
    fn new(parent: u32, sibling: u32, revealed: Option<Piece>) -> Self {
        Self { state: State::New, edges: 0..0, visits: 0, parent, sibling, revealed }
    }

    fn edges(&self) -> Range<usize> {
        self.edges.start as usize..self.edges.end as usize
    }
}

impl Tree {
    pub(super) fn new() -> Self {
        Self { nodes: vec![Node::new(NONE, NONE, None)], edges: Vec::new(), branches: Vec::new() }
    }

    pub(super) fn bytes(&self) -> u64 {
        [size_of_val(&*self.nodes), size_of_val(&*self.edges), size_of_val(&*self.branches)]
            .map(|bytes| bytes as u64)
            .iter()
            .sum()
    }

    pub(super) fn state(&self, node: u32) -> State {
        self.nodes[node as usize].state
    }

    pub(super) fn set_state(&mut self, node: u32, state: State) {
        self.nodes[node as usize].state = state;
    }

    /// The edges of `node`, each with its branch if it has been tried.
    pub(super) fn edges(&self, node: u32) -> impl Iterator<Item = (&Edge, Option<&Branch>)> {
        let edges = &self.edges[self.nodes[node as usize].edges()];
        edges.iter().map(|edge| (edge, self.branches.get(edge.branch as usize)))
    }

    /// Gives a leaf its value and its edges. The weights are scaled to add up to 1, and all 0 means all alike.
    pub(super) fn open(&mut self, node: u32, weights: &[(Action, f32)], value: f32) -> &mut [Edge] {
        let sum: f64 = weights.iter().map(|&(_, weight)| f64::from(weight)).sum();
        let (scale, floor) = if sum > 0.0 { (sum.recip(), 0.0) } else { (0.0, 1.0 / weights.len() as f64) };
        let start = self.edges.len();
        self.edges.extend(weights.iter().map(|&(action, weight)| Edge {
            action,
            prior: (f64::from(weight) * scale + floor) as f32,
            branch: NONE,
        }));
        let node = &mut self.nodes[node as usize];
        (node.state, node.edges) = (State::Open(value), start as u32..self.edges.len() as u32);
        &mut self.edges[start..]
    }

    /// Begins a visit to the edge that PUCT prefers, and gives its action and branch. An edge that has not been
    /// tried counts as worth `untried`.
    pub(super) fn select(&mut self, node: u32, untried: f32, exploration: f64) -> (Action, u32) {
        self.nodes[node as usize].visits += 1;
        let reach = exploration * f64::from(self.nodes[node as usize].visits).sqrt();
        let mut best = (0, f64::NEG_INFINITY);
        for (index, (edge, branch)) in self.edges(node).enumerate() {
            let bonus = reach * f64::from(edge.prior);
            let score = branch.map_or(f64::from(untried) + bonus, |branch| {
                // An unfinished visit counts as a loss, which spreads a batch over the tree.
                let begun = f64::from(branch.begun);
                (branch.total - (begun - branch.finished)) / begun + bonus / (begun + 1.0)
            });
            if score > best.1 {
                best = (index, score);
            }
        }
        let edge = &mut self.edges[self.nodes[node as usize].edges().start + best.0];
        if edge.branch == NONE {
            edge.branch = self.branches.len() as u32;
            self.branches.push(Branch {
                action: edge.action,
                parent: node,
                child: NONE,
                begun: 0,
                finished: 0.0,
                total: 0.0,
            });
        }
        self.branches[edge.branch as usize].begun += 1;
        (edge.action, edge.branch)
    }

    /// The child of `branch` for this outcome, which is added if it is new.
    pub(super) fn child(&mut self, branch: u32, revealed: Option<Piece>) -> u32 {
        let first = &mut self.branches[branch as usize].child;
        let mut child = *first;
        while let Some(node) = self.nodes.get(child as usize) {
            if node.revealed == revealed {
                return child;
            }
            child = node.sibling;
        }
        self.nodes.push(Node::new(branch, *first, revealed));
        *first = self.nodes.len() as u32 - 1;
        *first
    }

    /// What was played from the root to `node`.
    pub(super) fn line(&self, mut node: u32) -> Vec<Recorded> {
        let mut line = Vec::new();
        while node != ROOT {
            let Node { parent, revealed, .. } = self.nodes[node as usize];
            let Branch { action, parent, .. } = self.branches[parent as usize];
            line.extend(
                revealed.map(|piece| Recorded::flip(action.from(), piece)).or(Recorded::of_move(action)),
            );
            node = parent;
        }
        line.reverse();
        line
    }

    /// Finishes the visits above `node` with its `value`. At the root this is only a `share` of a visit.
    pub(super) fn back_up(&mut self, mut node: u32, value: f32, share: f64) {
        let mut value = f64::from(value);
        while node != ROOT {
            let branch = &mut self.branches[self.nodes[node as usize].parent as usize];
            // The players alternate at every ply, also when the first flip decides their colours.
            (node, value) = (branch.parent, -value);
            let weight = if node == ROOT { share } else { 1.0 };
            branch.finished += weight;
            branch.total += weight * value;
        }
    }
}
