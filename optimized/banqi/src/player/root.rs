//! The choice at the root.
//!
//! A flip costs up to 14 searches, so it cannot be searched as deeply as a move, and scores from different depths do not
//! compare. So each tile is compared with a pass at a depth that flips can afford, and the pass, with the best tile's
//! gain added, is compared with the moves at theirs.

use std::cmp::Reverse;

use super::node::{Node, PASS, SURE};
use super::tree::{Tree, WIN};
use crate::bits::members;
use crate::meter::Stopped;
use crate::search::step::Step;

pub(super) struct Root {
    node: Node,
    /// The moves and the pass, the best first.
    steps: Vec<Step>,
    /// The tiles that are still in the running, the best first, and what that one gains over a pass.
    tiles: Vec<usize>,
    gain: i32,
    flip_depth: i32,
    flip_nodes: u64,
    pub(super) score: i32,
}

impl Root {
    pub(super) fn new(node: Node) -> Self {
        let mut steps = Vec::new();
        node.for_each_capture(!0, |step, _| steps.push(step));
        node.for_each_quiet_move(|step| steps.push(step));
        if node.position.tiles != 0 {
            steps.push(PASS);
        }
        let tiles = members(node.position.tiles).collect();
        Self { node, steps, tiles, gain: 0, flip_depth: 0, flip_nodes: 0, score: 0 }
    }

    /// The best action so far.
    pub(super) fn best(&self) -> Step {
        if self.steps[0] == PASS { Step::new(self.tiles[0], self.tiles[0]) } else { self.steps[0] }
    }

    /// Searches a ply deeper than last time. Whenever it is stopped, [`best`](Self::best) is no worse than before.
    pub(super) fn deepen(&mut self, tree: &mut Tree<'_>, depth: i32) -> Result<(), Stopped> {
        // After their first two plies, flips get as much work as moves.
        let is_due = self.flip_depth < 2 || 2 * self.flip_nodes <= tree.nodes || self.steps.len() == 1;
        if !self.tiles.is_empty() && is_due {
            let before = tree.nodes;
            self.rank_tiles(tree)?;
            self.flip_nodes += tree.nodes - before;
        }
        let mut alpha = -WIN;
        for index in 0..self.steps.len() {
            let step = self.steps[index];
            let child = self.node.after(step, &tree.rules);
            let gain = if step == PASS { self.gain } else { 0 };
            if index > 0 && gain - tree.search(&child, depth - 1, gain - alpha - 1, gain - alpha)? <= alpha {
                continue;
            }
            let mut score =
                gain - tree.search(&child, depth - 1, -WIN, (gain - alpha).clamp(1 - WIN, WIN))?;
            if step == PASS {
                score = score.clamp(-SURE, SURE);
            }
            if score > alpha {
                (alpha, self.score) = (score, score);
                self.steps[..=index].rotate_right(1);
            }
        }
        Ok(())
    }

    /// Searches the flips a ply deeper, and drops the worse half of them.
    fn rank_tiles(&mut self, tree: &mut Tree<'_>) -> Result<(), Stopped> {
        let (node, below) = (&self.node, self.flip_depth);
        let passed = -tree.search(&node.after(PASS, &tree.rules), below, -WIN, WIN)?.clamp(-SURE, SURE);
        let mut scores = Vec::new();
        for &square in &self.tiles {
            let mut sum = 0;
            for (piece, weight) in node.position.outcomes() {
                let child = node.after_flip(square, piece, &tree.rules);
                sum -= i64::from(weight) * i64::from(tree.search(&child, below, -WIN, WIN)?);
            }
            scores.push(((sum / i64::from(node.position.tiles())) as i32, square));
        }
        scores.sort_by_key(|&(score, _)| Reverse(score));
        if below >= 1 {
            scores.truncate((scores.len() / 2).max(2));
        }
        (self.gain, self.flip_depth) = (scores[0].0 - passed, below + 1);
        // A pass reveals nothing, so the search never sees that a leader must flip in order to win.
        let limit =
            i64::from(Some(tree.rules.draw_plies).filter(|plies| (1..60).contains(plies)).unwrap_or(60));
        let waited = node.quiet_plies.min(60) as i64;
        self.gain += (i64::from(passed.max(0)) * waited / limit / 8) as i32;
        self.tiles = scores.into_iter().map(|(_, square)| square).collect();
        Ok(())
    }
}
