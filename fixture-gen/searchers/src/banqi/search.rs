//! Alpha-beta in floating point, with Star1 and Star2 at flips.

use banqi_optimized::{Position, Rules};

use super::board::{Action, Board, EMPTY, worth};
use crate::Mutant;
use crate::table::{Table, zobrist};

const WIN: f64 = 1000.0;
const INFINITY: f64 = 1e6;

pub struct Searcher {
    m: Mutant,
    board: Board,
    is_dynamic: bool,
    table: Table<f64>,
    /// By depth.
    killers: [Option<Action>; 65],
}

impl Searcher {
    pub fn new(m: Mutant) -> Searcher {
        let board = Board::new(m, &Position::start(), Rules::STANDARD);
        Searcher { m, board, is_dynamic: false, table: Table::new(m), killers: [None; 65] }
    }

    pub fn load(&mut self, position: &Position, rules: Rules, is_dynamic: bool) {
        (self.board, self.is_dynamic) = (Board::new(self.m, position, rules), is_dynamic);
        self.killers = [None; 65];
    }

    pub fn root(&mut self, depth: usize) -> f64 {
        self.value(depth, -INFINITY, INFINITY)
    }

    pub fn scores(&mut self, depth: usize) -> Vec<(Action, f64)> {
        let actions = self.board.actions().into_iter();
        actions.map(|action| (action, self.score(action, depth, -INFINITY, INFINITY))).collect()
    }

    pub fn perft(&mut self, depth: usize) -> u64 {
        let (m, actions) = (self.m, self.board.actions());
        let outcomes = Vec::from_iter((0..14).filter(|piece| self.board.pool[*piece] > 0));
        let ways = |(from, to): Action| if from == to { &outcomes[..] } else { &[EMPTY] };
        if depth == 1 {
            return actions.into_iter().map(|action| ways(action).len() as u64).sum();
        }
        let key = self.board.key() ^ zobrist(43, m.key(depth as u64));
        if let Some(count) = self.table.count_of(key) {
            return count;
        }
        let mut count = 0;
        for action in actions {
            for revealed in ways(action) {
                let undo = self.board.make(action, *revealed);
                count = m.width(count + self.perft(depth - 1));
                self.board.unmake(action, undo);
            }
        }
        self.table.store_count(key, count);
        count
    }

    /// The plies until each limit of the rules.
    fn left(&self) -> (usize, usize) {
        let Board { rules, clock, ply, .. } = self.board;
        let left = |limit: u16, now| if limit == 0 { 99 } else { usize::from(limit.saturating_sub(now)) };
        (left(rules.draw_plies, clock), left(rules.max_plies, ply))
    }

    fn key(&self, depth: usize) -> u64 {
        let (m, rules, (clock, ply)) = (&self.m, self.board.rules, self.left());
        // A limit that is out of reach is as good as none.
        let within = |plies: usize| if m.gt(plies, depth) { 99 } else { plies as u64 };
        let fields = [
            m.key(depth as u64),
            m.key(self.is_dynamic).into(),
            m.key(within(clock)),
            m.key(within(ply)),
            m.key(within(rules.draw_plies.into())),
            m.key(rules.flip_resets_clock).into(),
            m.key(rules.elimination).into(),
            m.key(rules.clock_first).into(),
        ];
        fields.into_iter().zip(50..).fold(self.board.key(), |key, (value, field)| key ^ zobrist(field, value))
    }

    fn ending(&self) -> Option<f64> {
        let (m, board, (clock, ply)) = (&self.m, &self.board, self.left());
        if m.step(ply == 0) || m.step(clock == 0 && m.guard(board.rules.clock_first)) {
            return Some(0.0);
        }
        let is_eliminated = board.side.is_some_and(|side| board.alive_of(side) == 0);
        let is_blocked = m.guard(board.tiles == 0) && board.actions().iter().all(|(from, to)| from == to);
        if m.step(is_eliminated && m.guard(board.rules.elimination)) || m.step(is_blocked) {
            return Some(-WIN);
        }
        m.step(clock == 0).then_some(0.0)
    }

    /// Whether no game ends within so many plies.
    fn is_calm(&self, plies: usize) -> bool {
        let (m, board, (clock, ply)) = (&self.m, &self.board, self.left());
        let survives = |color| !board.rules.elimination || m.gt(board.alive_of(color), plies.div_ceil(2));
        let after_a_reset = if board.rules.draw_plies == 0 { 99 } else { board.rules.draw_plies.into() };
        let has_time = m.gt(clock, plies) && m.gt(ply, plies) && after_a_reset > plies;
        has_time && m.gt(board.tiles, plies) && survives(0) && survives(1) && m.guard(board.side.is_some())
    }

    fn value(&mut self, depth: usize, alpha: f64, beta: f64) -> f64 {
        let m = self.m;
        if let Some(value) = self.ending() {
            return value;
        }
        if depth == 0 {
            return self.board.evaluate(self.is_dynamic);
        }
        let key = self.key(depth);
        if let Some(value) = self.table.probe(key, alpha, beta) {
            return value;
        }
        let mut actions = self.board.actions();
        if let Some(killer) = self.killers[depth].filter(|killer| self.board.allows(*killer)) {
            actions.retain(|action| *action != killer);
            actions.insert(0, killer);
        }
        let stand = (m.guard(depth == 1) && self.is_calm(1)).then(|| self.board.evaluate(self.is_dynamic));
        let mut best = -INFINITY;
        for (from, to) in actions {
            let gain = f64::from(worth(self.board.cells[to]));
            let is_known = m.guard(from != to) && (gain == 0.0 || m.guard(!self.is_dynamic));
            let score = match stand {
                Some(stand) if is_known && m.ge(alpha.max(best), stand + m.bound(gain)) => {
                    alpha.min(stand + gain)
                }
                _ if m.guard(from == to) && self.board.has_a_lower_image(from) => continue,
                _ => self.score((from, to), depth, m.bound(alpha.max(best)), m.bound(beta)),
            };
            best = best.max(score);
            if m.ge(best, beta) {
                self.killers[depth] = Some((from, to)).filter(|_| from != to);
                break;
            }
        }
        self.table.store(key, best, alpha, beta);
        best
    }

    fn score(&mut self, action: Action, depth: usize, alpha: f64, beta: f64) -> f64 {
        if action.0 == action.1 {
            return self.flip(action, depth, alpha, beta);
        }
        let undo = self.board.make(action, EMPTY);
        let value = -self.value(depth - 1, -beta, -alpha);
        self.board.unmake(action, undo);
        value
    }

    /// At least what the mover has, by its first capture.
    fn probe(&mut self, depth: usize) -> Option<f64> {
        let m = self.m;
        let first = self.board.actions().first().copied().filter(|(_, to)| self.board.cells[*to] < EMPTY)?;
        m.guard(self.ending().is_none()).then(|| self.score(first, depth, -INFINITY, INFINITY))
    }

    fn flip(&mut self, action: Action, depth: usize, alpha: f64, beta: f64) -> f64 {
        let (m, tiles) = (self.m, self.board.tiles as f64);
        let (mut low, mut high) = (m.bound(-WIN), m.bound(WIN));
        if m.guard(!self.is_dynamic) && self.is_calm(depth) {
            let (stand, swing) = (self.board.evaluate(false), 10.0 * depth as f64);
            (low, high) = (stand - m.bound(swing), stand + m.bound(swing));
        }
        // Each piece with its share, and the most that it can be worth.
        let mut outcomes = Vec::new();
        for piece in 0..14 {
            let count = m.count(self.board.pool[piece]);
            if count > 0 {
                let undo = self.board.make(action, piece);
                let probe = if depth > 1 { self.probe(depth - 1) } else { None };
                self.board.unmake(action, undo);
                outcomes.push((piece, f64::from(count) / tiles, probe.map_or(high, |probe| m.bound(-probe))));
            }
        }
        let mut most: f64 = outcomes.iter().map(|(_, share, most)| share * most).sum();
        if m.ge(alpha, most) {
            return alpha;
        }
        let (mut sum, mut least) = (0.0, low);
        for (piece, share, own_most) in outcomes {
            most -= if m.step(own_most < INFINITY) { share * own_most } else { 0.0 };
            least -= if m.step(low > -INFINITY) { share * low } else { 0.0 };
            let (floor, ceiling) =
                (m.bound((alpha - sum - most) / share), m.bound((beta - sum - least) / share));
            let undo = self.board.make(action, piece);
            let value = -self.value(depth - 1, -ceiling, -floor);
            self.board.unmake(action, undo);
            if m.ge(floor, value) {
                return alpha;
            }
            if m.ge(value, ceiling) {
                return beta;
            }
            sum += share * value;
        }
        sum
    }
}
