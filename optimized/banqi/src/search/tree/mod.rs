//! Alpha-beta for any position and any evaluator. The `horizon` takes over near the leaves where it may.
//!
//! With t tiles and n plies left, a value is an integer over t(t-1)...(t-n+1), each factor at least 1, times
//! the evaluation's denominator. So a flip is a plain weighted sum, and a move multiplies by the last factor.
//! A result strictly inside the window is exact; any other is a bound, at or beyond that end.

mod flip;
mod margin;
pub(super) mod ordering;
pub(super) mod repetition;
mod table;

use self::ordering::Killers;
use self::table::Table;
use super::evaluator::Leaves;
use super::ledger::{Ledger, MaterialId};
use super::step::{INFINITY, Step, scale};
use crate::meter::{BATCH, Limit, Meter, Stopped};
use crate::{Color, Piece, Position, Rules};

/// The most plies that a shortcut covers.
const HORIZON: u32 = 4;

#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) position: Position,
    /// Known only within [`HORIZON`] plies of the leaves, if there are prices.
    pub(super) material: Option<MaterialId>,
}

pub(super) struct Tree<'a> {
    pub(super) rules: Rules,
    pub(super) meter: Meter<'a>,
    pub(super) ledger: Ledger,
    leaves: &'a Leaves,
    /// How far a leaf may be from the sum of its prices. It is 0 while those alone are searched.
    pub(super) margin: Option<i64>,
    table: Table,
    pub(super) root_depth: u32,
    pub(super) killers: Killers,
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        rules: Rules,
        leaves: &'a Leaves,
        margin: Option<i64>,
        ledger: Ledger,
        limit: &'a mut dyn Limit,
    ) -> Self {
        let (table, killers) = Default::default();
        // The caller's evaluator may be slow, so a deadline is looked at more often.
        let meter = Meter::new(limit, if margin == Some(0) { BATCH } else { 8 });
        Self { rules, meter, ledger, leaves, margin, table, root_depth: 0, killers }
    }

    /// The node of a position with `depth` plies left. The ledger may forget its earlier entries here, which
    /// is safe because no node above this one has any.
    pub(super) fn node(&mut self, position: Position, depth: u32) -> Node {
        let material = (self.margin.is_some() && depth <= HORIZON).then(|| self.ledger.enter(&position));
        Node { position, material }
    }

    pub(super) fn root_value(&mut self, position: &Position, depth: u32) -> Result<i64, Stopped> {
        self.root_depth = depth;
        let node = self.node(*position, depth);
        self.value(&node, depth, -INFINITY, INFINITY)
    }

    pub(super) fn value(&mut self, node: &Node, depth: u32, alpha: i64, beta: i64) -> Result<i64, Stopped> {
        let position = &node.position;
        self.meter.spend(1)?;
        if let Some(ending) = position.ending(&self.rules) {
            return Ok(ending.winner().map_or(0, |_| -self.win(position.tiles(), depth)));
        }
        if depth == 0 {
            return Ok(self.evaluate(node));
        }
        let Some(key) = self.key(position, depth) else { return self.expand(node, depth, alpha, beta) };
        let (least, greatest) = self.table.bounds(&key);
        if least >= beta || least == greatest {
            return Ok(least);
        }
        if greatest <= alpha {
            return Ok(greatest);
        }
        let value = self.expand(node, depth, alpha, beta)?;
        self.table.store(
            key,
            if value > alpha { value } else { least },
            if value < beta { value } else { greatest },
        );
        Ok(value)
    }

    /// A lower bound on the node's value, if it is above `alpha`: one already known, or one action's score.
    fn probe(&mut self, node: &Node, depth: u32, alpha: i64, beta: i64) -> Result<i64, Stopped> {
        let position = &node.position;
        if position.ending(&self.rules).is_some() {
            return self.value(node, depth, alpha, beta);
        }
        self.meter.spend(2)?;
        let key = self.key(position, depth);
        let (least, greatest) = key.map_or((-INFINITY, INFINITY), |key| self.table.bounds(&key));
        if least > alpha {
            return Ok(least);
        }
        let Some(step) = ordering::steps(position, position.tiles, self.killers.get(depth)).next() else {
            return Ok(least);
        };
        let score = self.score(node, step, depth, alpha, beta)?;
        if let Some(key) = key.filter(|_| score > alpha) {
            self.table.store(key, score, greatest);
        }
        Ok(score)
    }

    /// Nothing for a node that is not worth a look-up. Only one line leads to each child of the root.
    #[inline]
    fn key(&self, position: &Position, depth: u32) -> Option<table::Key> {
        let is_worth_it = (table::MIN_DEPTH..self.root_depth.saturating_sub(1)).contains(&depth);
        is_worth_it.then(|| table::key(position, depth, &self.rules, self.margin == Some(0)))
    }

    fn expand(&mut self, node: &Node, depth: u32, alpha: i64, beta: i64) -> Result<i64, Stopped> {
        if let Some(value) = self.shortcut(node, depth, alpha, beta)? {
            return Ok(value);
        }
        let (alpha, beta) = self.narrowed(node, depth, alpha, beta)?;
        if alpha == beta {
            return Ok(alpha);
        }
        // Nothing beats a win.
        let enough = beta.min(self.win(node.position.tiles(), depth));
        let mut best = -INFINITY;
        for step in ordering::steps(&node.position, self.distinct_flips(node, depth), self.killers.get(depth))
        {
            let score = self.score(node, step, depth, alpha.max(best), beta)?;
            if score > best.max(alpha) {
                self.killers.set(depth, step);
            }
            best = best.max(score);
            if best >= enough {
                break;
            }
        }
        Ok(best)
    }

    pub(super) fn score(
        &mut self,
        node: &Node,
        step: Step,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<i64, Stopped> {
        if step.is_flip() {
            return self.flip_score(node, step.from(), depth, alpha, beta);
        }
        let child = self.after_move(node, step, depth - 1);
        match i64::from(node.position.tiles()) - i64::from(depth) + 1 {
            ..=1 => Ok(-self.value(&child, depth - 1, -beta, -alpha)?),
            // Rounding outwards keeps a bound at or beyond the end of the window.
            factor => Ok(-factor
                * self.value(&child, depth - 1, (-beta).div_euclid(factor), -alpha.div_euclid(factor))?),
        }
    }

    /// The child that has `depth` plies left.
    #[inline]
    fn after_move(&mut self, node: &Node, step: Step, depth: u32) -> Node {
        let position = node.position.after_move(step.from(), step.to());
        match node.material {
            Some(material) => {
                Node { position, material: Some(self.ledger.after_move(material, &node.position, step)) }
            }
            None => self.node(position, depth),
        }
    }

    #[inline]
    fn after_flip(&mut self, node: &Node, square: usize, piece: Piece, depth: u32) -> Node {
        let position = node.position.after_flip(square, piece, &self.rules);
        match node.material {
            Some(material) => Node { position, material: Some(self.ledger.after_flip(material, piece)) },
            None => self.node(position, depth),
        }
    }

    fn win(&self, tiles: u32, depth: u32) -> i64 {
        self.leaves.win() * scale(tiles, depth)
    }

    fn evaluate(&self, node: &Node) -> i64 {
        match node.material.filter(|_| self.margin == Some(0)) {
            Some(material) => self.ledger[material].tally.value(node.position.side.unwrap_or(Color::Red)),
            None => {
                let (value, most) = (self.leaves.evaluator.evaluate(&node.position), self.leaves.win() - 1);
                self.leaves.check_margin(&node.position, value);
                value.clamp(-most, most)
            }
        }
    }

    /// The tiles whose flips have to be scored. On the last ply by prices one stands for all: the leaves differ only in
    /// where the piece lies, and with a tile left over that cannot block anyone.
    fn distinct_flips(&self, node: &Node, depth: u32) -> u32 {
        let tiles = node.position.tiles;
        if depth == 1 && self.margin == Some(0) { tiles & tiles.wrapping_neg() } else { tiles }
    }
}
