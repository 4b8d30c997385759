//! The player's alpha-beta search, in which a pass stands for every flip.

use super::material::Materials;
use super::node::{Node, PASS, SURE};
use super::table::{self, Bound, Entry, Table};
use super::weights::Weights;
use crate::meter::{Meter, Stopped};
use crate::search::step::Step;
use crate::{Color, Rules};

/// The score of a win now. Each ply that it is away takes one off.
pub(super) const WIN: i32 = SURE + 1000;
/// So many plies past the horizon, only a recapture is still tried.
const FREE_CAPTURES: i32 = 6;

/// A node's steps with their ranks: at most 8 for each of 16 pieces, and a pass.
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
    fn pop(&mut self) -> Option<(i32, Step)> {
        let best = (0..self.len).max_by_key(|&index| self.list[index].0)?;
        self.len -= 1;
        self.list.swap(best, self.len);
        Some(self.list[self.len])
    }
}

const CAPTURE_RANK: i32 = 1 << 28;

pub(super) struct Tree<'a> {
    pub(super) rules: Rules,
    pub(super) meter: Meter<'a>,
    pub(super) nodes: u64,
    pub(super) weights: &'a Weights,
    materials: Materials,
    table: Table,
    /// The keys of the game's last positions, and then of the line that is searched.
    line: Vec<u64>,
    played: usize,
    /// By colour, origin and destination, how well a quiet move has done.
    history: [[[i32; 32]; 32]; 2],
}

impl<'a> Tree<'a> {
    pub(super) fn new(rules: Rules, weights: &'a Weights, line: Vec<u64>, meter: Meter<'a>) -> Self {
        let (materials, table, played) = (Materials::new(), Table::new(), line.len());
        Self { rules, meter, nodes: 0, weights, materials, table, line, played, history: [[[0; 32]; 32]; 2] }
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
        let knobs = self.weights.knobs;
        let mut best = (-WIN, PASS);
        let is_narrow = alpha + 1 == beta;
        if knobs[3] == 0 && is_narrow && depth <= 2 + knobs[4] {
            let material = self.materials.get(node.alive, node.position.pool, self.weights);
            if node.position.victims(!node.mover) == 0 && beta.abs() < SURE {
                let lead = node.lead(material, self.weights);
                let score = node.score(lead - (200 + knobs[5]) * (depth - 1) - 50, material, &self.rules);
                if score >= beta && node.position.of(node.mover).count_ones() > 2 {
                    return Ok((score, PASS));
                }
            }
        }
        if node.position.tiles != 0 {
            let score = -self.search(&node.after(PASS, &self.rules), depth - 3 + knobs[0], -beta, -alpha)?;
            // No game is proved by a pass.
            best.0 = score.clamp(-SURE, SURE);
            if best.0 >= beta {
                return Ok(best);
            }
            alpha = alpha.max(best.0);
        } else if knobs[6] == 0
            && is_narrow
            && depth >= 3
            && node.quiet_plies + 1 > 0
            && node.position.of(node.mover).count_ones() > 3
        {
            let material = self.materials.get(node.alive, node.position.pool, self.weights);
            if node.score(node.lead(material, self.weights), material, &self.rules) >= beta {
                let score = -self.search(
                    &node.after(PASS, &Rules { flip_resets_clock: false, ..self.rules }),
                    depth - 3 - depth / 6,
                    -beta,
                    -alpha,
                )?;
                if score >= beta {
                    return Ok((score.min(SURE).max(beta), PASS));
                }
            }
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
        let mut tried = 0;
        while let Some((rank, step)) = steps.pop() {
            let child = node.after(step, &self.rules);
            let is_late = knobs[1] == 0 && rank < CAPTURE_RANK / 4 && tried >= 2 + knobs[2] && depth >= 3;
            let reduction = if is_late { 1 + i32::from(tried >= 6 + knobs[7] && depth >= 5) } else { 0 };
            let mut score = alpha + 1;
            if reduction > 0 {
                score = -self.search(&child, depth - 1 - reduction, -alpha - 1, -alpha)?;
            }
            if score > alpha && tried > 0 && alpha + 1 < beta {
                score = -self.search(&child, depth - 1, -alpha - 1, -alpha)?;
            }
            if score > alpha {
                score = -self.search(&child, depth - 1, -beta, -alpha)?;
            }
            tried += 1;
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
        let margin = 1500 + self.weights.knobs[13];
        let least = node.score(plain - margin, material, &self.rules);
        if least >= beta {
            return Ok(least);
        }
        let lead = if node.score(plain + margin, material, &self.rules) <= alpha {
            plain + margin
        } else {
            node.lead(material, self.weights)
        };
        let mut best = node.score(lead, material, &self.rules);
        if best >= beta {
            return Ok(best);
        }
        alpha = alpha.max(best);
        let mut steps = Steps::<16>::new();
        node.for_each_capture(if beyond < FREE_CAPTURES { !0 } else { targets }, |step, victim| {
            let attacker =
                material.prices[node.mover as usize * 8 + node.position.kind_at(step.from()) as usize];
            steps.push(16 * material.prices[victim.slot()] - attacker, step);
        });
        while let Some((_, step)) = steps.pop() {
            let child = node.after(step, &self.rules);
            best = best.max(-self.settle(&child, ply + 1, beyond + 1, 1 << step.to(), -beta, -alpha)?);
            if best >= beta {
                break;
            }
            alpha = alpha.max(best);
        }
        let _ = Color::Red;
        Ok(best)
    }
}
