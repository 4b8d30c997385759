//! The player's alpha-beta search. Below the root a pass stands for every flip, so there is no chance in it.

use super::hunt::Hunt;
use super::material::Materials;
use super::node::{Node, PASS, SURE};
use super::table::{self, Bound, Entry, Table};
use super::weights::Weights;
use crate::meter::{Meter, Stopped};
use crate::search::step::Step;
use crate::{Color, Piece, Rules};

/// The score of a win now. Each ply that it is away takes one off.
pub(super) const WIN: i32 = SURE + 1000;
/// So many plies past the horizon, only a recapture is still tried.
const FREE_CAPTURES: i32 = 2;
/// A pass is searched as if it took so many plies.
const PASS_PLIES: i32 = 3;
/// Placement is seldom worth more than this, so it is not worked out where that much would not matter.
const MOST_PLACEMENT: i32 = 1500;

/// A node's steps with their ranks. Those beyond the first `N` are dropped.
struct Steps<const N: usize> {
    list: [(i32, Step); N],
    len: usize,
}

impl<const N: usize> Steps<N> {
    #[inline]
    fn new() -> Self {
        Self { list: [(0, PASS); N], len: 0 }
    }

    #[inline]
    fn push(&mut self, rank: i32, step: Step) {
        if self.len < N {
            self.list[self.len] = (rank, step);
            self.len += 1;
        }
    }

    /// Takes out the one of the highest rank. Most nodes are cut before a sort would pay.
    #[inline]
    fn pop(&mut self) -> Option<Step> {
        let best = (0..self.len).max_by_key(|&index| self.list[index].0)?;
        self.len -= 1;
        self.list.swap(best, self.len);
        Some(self.list[self.len].1)
    }
}

const CAPTURE_RANK: i32 = 1 << 28;

pub(super) struct Tree<'a> {
    pub(super) rules: Rules,
    pub(super) meter: Meter<'a>,
    pub(super) nodes: u64,
    pub(super) weights: &'a Weights,
    hunt: Option<Hunt>,
    materials: Materials,
    table: Table,
    /// The keys of the game's last positions, and then of the line that is searched.
    line: Vec<u64>,
    played: usize,
    /// By colour, origin and destination, how well a quiet move has done.
    history: [[[i32; 32]; 32]; 2],
}

impl<'a> Tree<'a> {
    pub(super) fn new(
        root: &Node,
        rules: Rules,
        weights: &'a Weights,
        line: Vec<u64>,
        meter: Meter<'a>,
    ) -> Self {
        let (materials, table, played) = (Materials::new(), Table::new(), line.len());
        Self {
            rules,
            meter,
            nodes: 0,
            weights,
            hunt: Hunt::of(root, weights),
            materials,
            table,
            line,
            played,
            history: [[[0; 32]; 32]; 2],
        }
    }

    /// The score of a node below the root for its mover, or a bound if that is not strictly inside the window.
    pub(super) fn search(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Result<i32, Stopped> {
        let key = table::key(&node.position);
        // What has come back once can be brought back again.
        let earlier = &self.line[self.line.len() - node.quiet_plies..];
        if earlier.iter().rev().skip(3).step_by(2).any(|&other| other == key) {
            return Ok(0);
        }
        let ply = (self.line.len() + 1 - self.played) as i32;
        if depth <= 0 {
            return self.settle(node, ply, 0, !0, alpha, beta);
        }
        if let Some(score) = self.enter(node, ply)? {
            return Ok(score);
        }
        // A table's win is counted from its own node.
        let shifted =
            |score: i32, plies: i32| if score.abs() > SURE { score + score.signum() * plies } else { score };
        let known = self.table.get(key);
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let score = shifted(entry.score, -ply);
            if entry.bound != Bound::AtMost && score >= beta
                || entry.bound != Bound::AtLeast && score <= alpha
            {
                return Ok(score);
            }
        }
        self.line.push(key);
        let result = self.expand(node, known.map(|entry| entry.best), depth, alpha, beta);
        self.line.pop();
        let (score, best) = result?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.table.store(Entry { key, score: shifted(score, ply), best, depth: depth as u8, bound });
        Ok(score)
    }

    /// Counts a node, and gives its score if the game has ended.
    #[inline]
    fn enter(&mut self, node: &Node, ply: i32) -> Result<Option<i32>, Stopped> {
        self.nodes += 1;
        self.meter.spend(1)?;
        Ok(node.position.ending(&self.rules).map(|ending| ending.winner().map_or(0, |_| ply - WIN)))
    }

    fn expand(
        &mut self,
        node: &Node,
        favourite: Option<Step>,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Step), Stopped> {
        let mut best = (-WIN, PASS);
        if node.position.tiles != 0 {
            let score = -self.search(&node.after(PASS, &self.rules), depth - PASS_PLIES, -beta, -alpha)?;
            // No game is proved by a pass.
            best.0 = score.clamp(-SURE, SURE);
            if best.0 >= beta {
                return Ok(best);
            }
            alpha = alpha.max(best.0);
        }
        let mut steps = Steps::<128>::new();
        let rank = |step, rank| if Some(step) == favourite { i32::MAX } else { rank };
        let prices = &self.materials.get(node.alive, node.position.pool, self.weights).prices;
        node.for_each_capture(!0, |step, victim| {
            steps.push(rank(step, CAPTURE_RANK + prices[victim.slot()]), step)
        });
        let (history, threatened) = (&self.history[node.mover as usize], node.position.victims(!node.mover));
        node.for_each_quiet_move(|step| {
            let flees = if threatened >> step.from() & 1 != 0 { CAPTURE_RANK / 2 } else { 0 };
            steps.push(rank(step, flees + history[step.from()][step.to()]), step);
        });
        let mut is_first = true;
        while let Some(step) = steps.pop() {
            let child = node.after(step, &self.rules);
            let mut score = alpha + 1;
            // Showing that a step is no better costs less than finding its score.
            if !std::mem::take(&mut is_first) && alpha + 1 < beta {
                score = -self.search(&child, depth - 1, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.search(&child, depth - 1, -beta, -alpha)?;
            }
            if score > best.0 {
                best = (score, step);
                alpha = alpha.max(score);
            }
            if child.quiet_plies > 0 {
                let merit = &mut self.history[node.mover as usize][step.from()][step.to()];
                let change = if score >= beta { depth * depth * 16 } else { -depth * 2 };
                *merit += change - *merit * change.abs().min(4096) / 16384;
            }
            if score >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score once the captures have been played out. `beyond` plies past the horizon, the last took `targets`.
    fn settle(
        &mut self,
        node: &Node,
        ply: i32,
        beyond: i32,
        targets: u32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<i32, Stopped> {
        if let Some(score) = self.enter(node, ply)? {
            return Ok(score);
        }
        let material = self.materials.get(node.alive, node.position.pool, self.weights);
        let plain = if node.mover == Color::Red { material.for_red } else { -material.for_red };
        let lead = match self.hunt {
            Some(hunt) => node.lead(material, self.weights) + hunt.gain(node, self.weights),
            None if node.score(plain - MOST_PLACEMENT, material, &self.rules) >= beta => {
                plain - MOST_PLACEMENT
            }
            None if node.score(plain + MOST_PLACEMENT, material, &self.rules) <= alpha => {
                plain + MOST_PLACEMENT
            }
            None => node.lead(material, self.weights),
        };
        let mut best = node.score(lead, material, &self.rules);
        if best >= beta {
            return Ok(best);
        }
        alpha = alpha.max(best);
        let mut steps = Steps::<16>::new();
        let may_gain_more = self.hunt.is_some() || node.position.of(!node.mover).count_ones() <= 3;
        node.for_each_capture(if beyond < FREE_CAPTURES { !0 } else { targets }, |step, victim| {
            let price = material.prices[victim.slot()];
            // A capture gains a little more than its victim's price, since other prices move too.
            if may_gain_more || node.score(lead + price * 5 / 4 + 500, material, &self.rules) > alpha {
                let attacker = Piece::new(node.mover, node.position.kind_at(step.from()));
                steps.push(16 * price - material.prices[attacker.slot()], step);
            }
        });
        while let Some(step) = steps.pop() {
            let child = node.after(step, &self.rules);
            best = best.max(-self.settle(&child, ply + 1, beyond + 1, 1 << step.to(), -beta, -alpha)?);
            if best >= beta {
                break;
            }
            alpha = alpha.max(best);
        }
        Ok(best)
    }
}
