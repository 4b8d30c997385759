//! The score of a flip, with Star1 and Star2 from the shared chance node.

use std::ops::RangeInclusive;

use oracle_chance::{ChanceNode, Control, Goal, Policy, Report, Score, Window};

use super::{Node, Tree};
use crate::Piece;
use crate::meter::Stopped;
use crate::search::step::INFINITY;

impl Tree<'_> {
    pub(in crate::search) fn flip_score(
        &mut self,
        node: &Node,
        square: usize,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        let win = self.win(node.position.tiles(), depth);
        if depth == 1 || (alpha < -win && beta > win) {
            // Nothing can be cut, or the outcomes are leaves and cost less than the bookkeeping.
            return self.sum_outcomes(node, square, depth);
        }
        let (mut pieces, mut weights, mut count) = (Piece::ALL, [0; 14], 0);
        for outcome in node.position.outcomes() {
            (pieces[count], weights[count]) = outcome;
            count += 1;
        }
        // The chance node's windows include their ends.
        let window = Window::new(alpha + 1, (beta - 1).max(alpha + 1)).unwrap_or(Window::FULL);
        let win = self.win(node.position.tiles() - 1, depth - 1);
        let mut outcomes =
            Outcomes { tree: self, node, square, pieces, depth: depth - 1, win, probed: [-INFINITY; 14] };
        // Within the horizon, valuing an outcome costs about as much as probing it.
        let probes = node.material.is_none();
        // The tree's own meter counts the work, so the node gets a control that never stops it.
        let report = ChanceNode::new(&weights[..count]).with_star2(probes).search(
            &mut outcomes,
            window,
            &mut Control::new(),
        );
        match report.map(|report| report.score()) {
            Ok(Score::Exact(score) | Score::AtLeast(score) | Score::AtMost(score)) => Ok(score),
            Ok(Score::Incomplete) => Err(Stopped),
            // Only an evaluator that changes its mind can make the bounds contradict each other.
            Err(_) => self.sum_outcomes(node, square, depth),
        }
    }

    fn sum_outcomes(&mut self, node: &Node, square: usize, depth: u32) -> Result<i64, Stopped> {
        node.position.outcomes().try_fold(0, |sum, (piece, weight)| {
            let child = self.after_flip(node, square, piece, depth - 1);
            Ok(sum - i64::from(weight) * self.value(&child, depth - 1, -INFINITY, INFINITY)?)
        })
    }
}

/// The outcomes of a flip, valued for the player who flips. The enemy replies, and wants them low.
struct Outcomes<'a, 'b> {
    tree: &'a mut Tree<'b>,
    node: &'a Node,
    square: usize,
    pieces: [Piece; 14],
    /// The plies left after the flip, and a win on that scale.
    depth: u32,
    win: i64,
    /// What the enemy is known to reach after each outcome.
    probed: [i64; 14],
}

impl Outcomes<'_, '_> {
    /// The node after an outcome, and the enemy's window there.
    fn child(&mut self, class: usize, window: Window) -> (Node, i64, i64) {
        let child = self.tree.after_flip(self.node, self.square, self.pieces[class], self.depth);
        let negate = |end: i64| -end.clamp(-self.win, self.win);
        (child, negate(window.beta()) - 1, negate(window.alpha()) + 1)
    }
}

impl Policy for Outcomes<'_, '_> {
    fn goal(&self) -> Goal {
        Goal::Minimize
    }

    fn range(&self, _: usize) -> RangeInclusive<i64> {
        -self.win..=self.win
    }

    fn probe(&mut self, class: usize, window: Window, _: &mut Control<'_>) -> Option<Report> {
        let (child, alpha, beta) = self.child(class, window);
        match self.tree.probe(&child, self.depth, alpha, beta) {
            Ok(score) if score > alpha => {
                self.probed[class] = score;
                Some(Report::new(Score::AtMost(-score)))
            }
            Ok(_) => None,
            Err(Stopped) => Some(Report::new(Score::Incomplete)),
        }
    }

    fn decide(&mut self, class: usize, window: Window, _: &mut Control<'_>) -> Report {
        let (child, alpha, beta) = self.child(class, window);
        // If no reply beats the one that was probed, that one's score is the value.
        let probed = self.probed[class];
        Report::new(match self.tree.value(&child, self.depth, alpha.max(probed.min(beta - 1)), beta) {
            Ok(value) if value >= beta => Score::AtMost(-value),
            Ok(value) if value <= alpha => Score::AtLeast(-value),
            Ok(value) => Score::Exact(-value),
            Err(Stopped) => Score::Incomplete,
        })
    }
}
