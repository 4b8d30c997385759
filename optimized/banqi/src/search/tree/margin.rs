//! Bounds from the prices of an evaluator that declares a margin.
//!
//! A value is made of leaves by maxima, negations and means, none of which enlarges a difference. So if no leaf differs
//! from its prices by more than the margin, neither does any value or score from that of a search by the prices alone.
//! That search has the horizon, and costs next to nothing in comparison.

use super::{Node, Tree};
use crate::meter::Stopped;
use crate::search::step::{INFINITY, scale};

impl Tree<'_> {
    /// The margin on the scale of a node, if leaves have to be evaluated and the prices bound them.
    #[inline]
    pub(super) fn slack(&self, tiles: u32, depth: u32) -> Option<i64> {
        self.margin.filter(|&margin| margin > 0).map(|margin| margin * scale(tiles, depth))
    }

    pub(super) fn by_prices<T>(&mut self, search: impl FnOnce(&mut Self) -> T) -> T {
        let margin = self.margin.replace(0);
        let result = search(self);
        self.margin = margin;
        result
    }

    /// A window that holds the node's value, unless that is outside the given one. If it is empty, it is a bound.
    pub(super) fn narrowed(
        &mut self,
        node: &Node,
        depth: u32,
        alpha: i64,
        beta: i64,
    ) -> Result<(i64, i64), Stopped> {
        let Some(slack) = self.slack(node.position.tiles(), depth) else { return Ok((alpha, beta)) };
        let (low, high) = ((alpha - slack).max(-INFINITY), (beta + slack).min(INFINITY));
        let estimate = self.by_prices(|tree| tree.expand(node, depth, low, high))?;
        let (least, greatest) = (estimate - slack, estimate + slack);
        Ok(match () {
            () if greatest <= alpha => (greatest, greatest),
            () if least >= beta => (least, least),
            () => (alpha.max(least - 1), beta.min(greatest + 1)),
        })
    }
}
