//! The score of a flip, with Star1 and Star2 from the shared chance node.

use std::ops::RangeInclusive;

use oracle_chance::{ChanceNode, Control, Goal, Policy, Report, Score, Window};

use super::{Node, Tree};
use crate::Piece;
use crate::meter::Stopped;
use crate::search::horizon::Outcomes;
use crate::search::step::INFINITY;

type Ranges = [(i64, i64); 16];

impl Tree<'_> {
    pub(in crate::search) fn flip_score(
        &mut self,
        node: &Node,
        square: usize,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        if let Some(values) = self.flip_shortcut(node, square, depth)? {
            return Ok(weighted_sum(node, &values));
        }
        let (tiles, mut estimates) = (node.position.tiles(), None);
        if let Some(slack) = self.slack(tiles - 1, depth - 1) {
            let values = self.by_prices(|tree| tree.outcome_values(node, square, depth))?;
            let greatest = weighted_sum(node, &values) + slack * i64::from(tiles);
            if greatest <= alpha {
                return Ok(greatest);
            }
            estimates = Some((values, slack));
        }
        let win = self.win(tiles, depth);
        if depth == 1 || (alpha < -win && beta > win) {
            // Nothing can be cut, or the outcomes are leaves and cost less than the bookkeeping.
            return self.sum_outcomes(node, square, depth);
        }
        let (values, slack) = estimates.unwrap_or(([0; 16], INFINITY));
        self.flip_within(node, square, depth, values.map(|value| (value - slack, value + slack)), alpha, beta)
    }

    /// The same, given by slot the least and the greatest value of each outcome.
    pub(in crate::search) fn flip_within(
        &mut self,
        node: &Node,
        square: usize,
        depth: u32,
        ranges: Ranges,
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        let win = self.win(node.position.tiles() - 1, depth - 1);
        let (mut pieces, mut weights, mut count) = (Piece::ALL, [0; 14], 0);
        for outcome in node.position.outcomes() {
            (pieces[count], weights[count]) = outcome;
            count += 1;
        }
        // The chance node's windows include their ends.
        let window = Window::new(alpha + 1, (beta - 1).max(alpha + 1)).unwrap_or(Window::FULL);
        // Near the leaves, valuing an outcome by prices costs about as much as probing it.
        let probes = depth > 3 || self.margin != Some(0);
        let probed = [-INFINITY; 14];
        let mut outcomes = Flip { tree: self, node, square, pieces, depth: depth - 1, win, ranges, probed };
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
        Ok(weighted_sum(node, &self.outcome_values(node, square, depth)?))
    }

    fn outcome_values(&mut self, node: &Node, square: usize, depth: u32) -> Result<Outcomes, Stopped> {
        if let Some(values) = self.flip_shortcut(node, square, depth)? {
            return Ok(values);
        }
        let mut values = [0; 16];
        for (piece, _) in node.position.outcomes() {
            let child = self.after_flip(node, square, piece, depth - 1);
            values[piece.slot()] = -self.value(&child, depth - 1, -INFINITY, INFINITY)?;
        }
        Ok(values)
    }
}

fn weighted_sum(node: &Node, values: &Outcomes) -> i64 {
    node.position.outcomes().map(|(piece, weight)| i64::from(weight) * values[piece.slot()]).sum()
}

/// The outcomes of a flip, valued for the player who flips. The enemy replies, and wants them low.
struct Flip<'a, 'b> {
    tree: &'a mut Tree<'b>,
    node: &'a Node,
    square: usize,
    pieces: [Piece; 14],
    /// The plies left after the flip, and a win on that scale.
    depth: u32,
    win: i64,
    ranges: Ranges,
    /// What the enemy is known to reach after each outcome.
    probed: [i64; 14],
}

impl Flip<'_, '_> {
    /// The node after an outcome, and the enemy's window there.
    fn child(&mut self, class: usize, window: Window) -> (Node, i64, i64) {
        let child = self.tree.after_flip(self.node, self.square, self.pieces[class], self.depth);
        let negate = |end: i64| -end.clamp(-self.win, self.win);
        (child, negate(window.beta()) - 1, negate(window.alpha()) + 1)
    }
}

impl Policy for Flip<'_, '_> {
    fn goal(&self) -> Goal {
        Goal::Minimize
    }

    fn range(&self, class: usize) -> RangeInclusive<i64> {
        let (least, greatest) = self.ranges[self.pieces[class].slot()];
        least.max(-self.win)..=greatest.min(self.win)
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
