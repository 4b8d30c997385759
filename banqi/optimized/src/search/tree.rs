//! Alpha-beta over moves, with Star1 and Star2 over flips.
//!
//! With t tiles and n plies left, a value is an integer over t(t-1)...(t-n+1), times the evaluation's own
//! denominator. A result at or beyond an end of the window is a bound.

use std::ops::RangeInclusive;

use oracle_chance::{ChanceNode, Control, Goal, Policy, Report, Score, Window};

use super::SearchError;
use crate::evaluation::DENOMINATOR;
use crate::meter::{Meter, Stopped};
use crate::{Action, Cell, Evaluation, Piece, Position, Rules};

pub(super) const INFINITY: i64 = 1 << 62;
const WIN: i64 = 1000 * DENOMINATOR;

fn scale(tiles: u32, depth: u32) -> i64 {
    (0..depth.min(tiles)).fold(1, |scale, i| scale.saturating_mul((tiles - i).into()))
}

pub(super) struct Tree<'a> {
    rules: Rules,
    evaluation: Evaluation,
    pub(super) meter: Meter<'a>,
    pub(super) denominator: i64,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        rules: Rules,
        evaluation: Evaluation,
        root: &Position,
        depth: u32,
        control: &'a mut Control<'_>,
    ) -> Result<Self, SearchError> {
        if root.ending(&rules).is_some() {
            return Err(SearchError::GameOver);
        }
        let scale = scale(root.tiles(), depth);
        if depth > 64 || scale.saturating_mul(WIN) >= INFINITY {
            return Err(SearchError::TooDeep);
        }
        let mut meter = Meter::new(control);
        meter.flush()?;
        Ok(Self { rules, evaluation, meter, denominator: scale * DENOMINATOR })
    }

    fn leaf(&self, position: &Position, depth: u32) -> Option<i64> {
        match position.ending(&self.rules) {
            Some(ending) => Some(ending.winner().map_or(0, |_| -WIN * scale(position.tiles(), depth))),
            None => (depth == 0).then(|| position.evaluation_numerator(self.evaluation)),
        }
    }

    pub(super) fn value(
        &mut self,
        position: &Position,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        self.meter.spend(1)?;
        if let Some(value) = self.leaf(position, depth) {
            return Ok(value);
        }
        let mut best = -INFINITY;
        for action in ordered(position) {
            best = best.max(self.score(position, action, depth, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    pub(super) fn score(
        &mut self,
        position: &Position,
        action: Action,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        let Some((from, to)) = position.legal_squares(action) else { return Ok(-INFINITY) };
        if from != to {
            let factor = i64::from((position.tiles() + 1).saturating_sub(depth).max(1));
            let (alpha, beta) = ((-beta).div_euclid(factor), -alpha.div_euclid(factor));
            return Ok(-factor * self.value(&position.after_move(from, to), depth - 1, alpha, beta)?);
        }
        let (mut pieces, mut weights, mut count) = (Piece::ALL, [0; 14], 0);
        for outcome in position.outcomes() {
            (pieces[count], weights[count]) = outcome;
            count += 1;
        }
        let window = Window::new(alpha, beta).unwrap_or(Window::FULL);
        let mut flip = Flip { tree: self, position, square: from, pieces, depth: depth - 1 };
        let node = ChanceNode::new(&weights[..count]).with_star2(depth > 1);
        match node.search(&mut flip, window, &mut Control::new()).map(|report| report.score()) {
            Ok(Score::Exact(score) | Score::AtLeast(score) | Score::AtMost(score)) => Ok(score),
            _ => Err(Stopped),
        }
    }
}

/// Captures, then quiet moves, then flips.
fn ordered(position: &Position) -> impl Iterator<Item = Action> {
    let stage = |action: &Action| match position.cell(action.to()) {
        Some(Cell::Piece(_)) => 0,
        Some(Cell::Empty) => 1,
        _ => 2,
    };
    (0..3).flat_map(move |wanted| position.actions().filter(move |action| stage(action) == wanted))
}

/// The outcomes of a flip, valued for the player who flips.
struct Flip<'a, 'b> {
    tree: &'a mut Tree<'b>,
    position: &'a Position,
    square: usize,
    pieces: [Piece; 14],
    depth: u32,
}

impl Flip<'_, '_> {
    fn child(&self, class: usize, window: Window) -> (Position, i64, i64) {
        let child = self.position.after_flip(self.square, self.pieces[class], &self.tree.rules);
        let negate = |end: i64| -end.clamp(-INFINITY, INFINITY);
        (child, negate(window.beta()) - 1, negate(window.alpha()) + 1)
    }
}

impl Policy for Flip<'_, '_> {
    fn goal(&self) -> Goal {
        Goal::Minimize
    }

    fn range(&self, _: usize) -> RangeInclusive<i64> {
        let win = WIN * scale(self.position.tiles() - 1, self.depth);
        -win..=win
    }

    fn probe(&mut self, class: usize, window: Window, _: &mut Control<'_>) -> Option<Report> {
        let (child, alpha, beta) = self.child(class, window);
        let action = ordered(&child).next().filter(|_| child.ending(&self.tree.rules).is_none())?;
        match self.tree.score(&child, action, self.depth, alpha, beta) {
            Ok(score) => (score > alpha).then_some(Report::new(Score::AtMost(-score))),
            Err(Stopped) => Some(Report::new(Score::Incomplete)),
        }
    }

    fn decide(&mut self, class: usize, window: Window, _: &mut Control<'_>) -> Report {
        let (child, alpha, beta) = self.child(class, window);
        Report::new(match self.tree.value(&child, self.depth, alpha, beta) {
            Ok(value) if value <= alpha => Score::AtLeast(-value),
            Ok(value) if value >= beta => Score::AtMost(-value),
            Ok(value) => Score::Exact(-value),
            Err(Stopped) => Score::Incomplete,
        })
    }
}
