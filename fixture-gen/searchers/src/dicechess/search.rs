//! Alpha-beta on exact numerators, with Star1 and Star2 at rolls. Values are for the mover.

use std::cmp::Reverse;
use std::collections::HashMap;

use dicechess_optimized::{self as engine, Position};

use super::board::{Board, PAWN, squares};
use super::turns::{Dice, Turn};
use crate::Mutant;
use crate::table::{Table, zobrist};

const INFINITY: i64 = 1 << 53;
const LEAF: i64 = 10_000;

pub struct Searcher {
    m: Mutant,
    board: Board,
    perspective: usize,
    table: Table<i64>,
    /// By position, which of its classes capture the king.
    captures: HashMap<u64, u64>,
    /// By depth, the last few turns that were best.
    killers: [[Turn; 4]; 4],
}

/// Rolls that have the same turns.
struct Class {
    dice: Dice,
    weight: i64,
    rolls: u64,
}

impl Searcher {
    pub fn new(m: Mutant) -> Searcher {
        let (captures, killers) = Default::default();
        Searcher {
            m,
            board: Board::new(m, &Position::START),
            perspective: 0,
            table: Table::new(m),
            captures,
            killers,
        }
    }

    pub fn load(&mut self, position: &Position) {
        self.board = Board::new(self.m, position);
    }

    pub fn value(&mut self, perspective: usize, depth: u32) -> i64 {
        self.perspective = perspective;
        self.chance(depth, -INFINITY, INFINITY) * if perspective == self.board.side { 1 } else { -1 }
    }

    /// `None` for a pass. The order of the root's turns decides the candidates, so it is taken from the oracle.
    pub fn root(&mut self, position: &Position, depth: u32, kept: Option<u64>) -> Option<(i64, Vec<String>)> {
        let (m, stand, mut turns) = (self.m, self.material(), Vec::new());
        self.perspective = self.board.side;
        for path in position.turn_paths() {
            let (mut board, mut turn) = (Board::new(Mutant::NONE, position), Turn::default());
            for one in path.moves() {
                let one = board.move_of(
                    one.from().index(),
                    one.to().index(),
                    one.promotion().map(|kind| kind.face()),
                );
                (turn, _) = (turn.then(one), board.make(one));
            }
            turns.push((turn, path));
        }
        turns.sort_by_key(|(turn, _)| Reverse((stand + turn.gain()).clamp(-LEAF, m.bound(LEAF))));
        turns.truncate(kept.map_or(usize::MAX, |kept| kept as usize));
        let (mut best, mut paths) = (-INFINITY, Vec::new());
        for (turn, path) in turns {
            // One below the best, so that a tie is exact.
            let value = self.after(&turn, depth, m.bound(best - 1), INFINITY);
            if m.gt(value, best) {
                (best, paths) = (value, Vec::new());
            }
            paths.extend(m.ge(value, best).then(|| path.to_string()));
        }
        (position.count_turns() > 0).then_some((best, paths))
    }

    pub fn perft(&mut self, rolled: engine::Dice, depth: u32) -> u64 {
        let (m, mut dice) = (self.m, [0; 7]);
        rolled.iter().for_each(|kind| dice[usize::from(kind.face())] += 1);
        let roll = dice.iter().fold(0, |roll, count| 4 * roll + u64::from(m.count(*count)));
        let key = self.board.key() ^ zobrist(22, m.key(depth).into()) ^ zobrist(23, m.key(roll));
        if let Some(count) = self.table.count_of(key) {
            return count;
        }
        let mut count = 0;
        for class in
            if rolled.is_empty() { self.classes() } else { vec![Class { dice, weight: 1, rolls: 1 }] }
        {
            for turn in self.board.turns(class.dice) {
                if depth == 1 {
                    count += class.rolls;
                } else if m.guard(!turn.captures_king()) {
                    let undo = self.board.enter(turn.moves());
                    count = m.width(count + class.rolls * self.perft(engine::Dice::NONE, depth - 1));
                    self.board.leave(turn.moves(), undo);
                }
            }
        }
        self.table.store_count(key, count);
        count
    }

    fn material(&self) -> i64 {
        self.board.material_of(self.board.side) - self.board.material_of(1 - self.board.side)
    }

    /// How many steps the mover's best pawn is from promoting.
    fn steps_to_promote(&self) -> usize {
        let Board { cells, pieces, side, .. } = &self.board;
        let pawns = squares(pieces[*side]).filter(|square| cells[*square] & 7 == PAWN);
        pawns.map(|square| if *side == 0 { 7 - square / 8 } else { square / 8 }).min().unwrap_or(9)
    }

    fn classes(&self) -> Vec<Class> {
        let (m, steps, mut has, mut classes) =
            (&self.m, self.steps_to_promote(), [false; 7], Vec::<Class>::new());
        squares(self.board.pieces[self.board.side])
            .for_each(|square| has[usize::from(self.board.cells[square] & 7)] = true);
        for roll in (1..7)
            .flat_map(|low| (low..7).flat_map(move |middle| (middle..7).map(move |high| [low, middle, high])))
        {
            let (pawns, mut dice) = (roll.iter().filter(|face| **face == 1).count(), [0; 7]);
            let promotes = m.step(steps == 1 && pawns > 0) || m.step(steps == 2 && pawns > 1);
            roll.into_iter().filter(|face| has[*face] || promotes).for_each(|face| dice[face] += 1);
            let weight = [1, 3, 6][usize::from(roll[0] != roll[1]) + usize::from(roll[1] != roll[2])];
            match classes.iter_mut().find(|class| class.dice == dice) {
                Some(class) => (class.weight, class.rolls) = (class.weight + weight, class.rolls + 1),
                None => classes.push(Class { dice, weight, rolls: 1 }),
            }
        }
        classes
    }

    fn after(&mut self, turn: &Turn, depth: u32, alpha: i64, beta: i64) -> i64 {
        let m = self.m;
        if depth == 1 {
            return (self.material() + turn.gain()).clamp(m.bound(-LEAF), m.bound(LEAF));
        }
        let undo = self.board.enter(turn.moves());
        let value = -self.chance(depth - 1, -beta, -alpha);
        self.board.leave(turn.moves(), undo);
        value
    }

    fn chance(&mut self, depth: u32, alpha: i64, beta: i64) -> i64 {
        let (m, is_own) = (self.m, self.board.side == self.perspective);
        let key = self.board.key() ^ zobrist(24, m.key(depth).into()) ^ zobrist(25, m.key(is_own).into());
        if let Some(value) = self.table.probe(key, alpha, beta) {
            return value;
        }
        let value = self.star(depth, alpha, beta, is_own);
        self.table.store(key, value, alpha, beta);
        value
    }

    fn star(&mut self, depth: u32, alpha: i64, beta: i64, is_own: bool) -> i64 {
        let (m, scale, classes) = (self.m, 216_i64.pow(depth - 1), self.classes());
        let (win, loss) = if is_own { (10_001, 1_000_000_000) } else { (1_000_000_000, 10_001) };
        let (mut low, mut high) = (m.bound(-loss * scale), m.bound(win * scale));
        if m.guard(depth == 1) {
            let prey = self.board.material_of(1 - self.board.side) - 10_000;
            let promotions = i64::from(!m.gt(self.steps_to_promote(), 3));
            let most = self.material() + m.bound(prey) + m.bound(2_400 * promotions);
            (low, high) = (m.bound(self.material().clamp(-LEAF, LEAF)), most.clamp(-LEAF, LEAF));
        }

        let key = self.capture_key();
        let mut lists: Vec<Option<Vec<Turn>>> = vec![None; classes.len()];
        let captures = self.captures.get(&key).copied().unwrap_or_else(|| {
            lists = classes.iter().map(|class| Some(self.board.turns(class.dice))).collect();
            let captures = |list: &Option<Vec<Turn>>| list.iter().flatten().any(Turn::captures_king);
            lists.iter().rev().fold(0, |set, list| set << 1 | u64::from(captures(list)))
        });
        self.captures.insert(key, m.width(captures));

        // Each roll that does not win, with the least that it is worth.
        let (mut sum, mut open) = (0, Vec::new());
        for (nth, (class, mut list)) in classes.iter().zip(lists).enumerate() {
            if captures >> nth & 1 == 1 {
                sum += class.weight * win * scale;
            } else if depth > 1 {
                let first = list.get_or_insert_with(|| self.board.turns(class.dice))[0];
                let probe = self.after(&first, depth, -INFINITY, INFINITY);
                open.push((class, list, m.bound(probe)));
            } else {
                open.push((class, list, low));
            }
        }
        let mut least: i64 = open.iter().map(|(class, _, least)| class.weight * least).sum();
        let mut most: i64 = open.iter().map(|(class, ..)| class.weight * high).sum();
        for (class, list, own_least) in open {
            if m.ge(sum + least, beta) {
                return sum + least;
            }
            if m.ge(alpha, sum + most) {
                return sum + most;
            }
            least -=
                if m.step(own_least < 0) || m.step(own_least > 0) { class.weight * own_least } else { 0 };
            most -= if m.step(high < 0) || m.step(high > 0) { class.weight * high } else { 0 };
            let floor = m.bound((alpha - sum - most).div_euclid(class.weight));
            let ceiling = m.bound(-(sum + least - beta).div_euclid(class.weight));
            let value = self.decide(class.dice, list, depth, floor.max(-INFINITY), ceiling.min(INFINITY));
            if m.ge(floor, value) {
                return alpha;
            }
            if m.ge(value, ceiling) {
                return beta;
            }
            sum += class.weight * value;
        }
        sum
    }

    /// Which rolls capture does not hang on the depth or the perspective.
    fn capture_key(&mut self) -> u64 {
        let (m, rights, targets) = (self.m, self.board.rights, self.board.targets);
        (self.board.rights, self.board.targets) = (m.key(rights), m.key(targets));
        let key = self.board.key();
        (self.board.rights, self.board.targets) = (rights, targets);
        key
    }

    fn decide(&mut self, dice: Dice, list: Option<Vec<Turn>>, depth: u32, alpha: i64, beta: i64) -> i64 {
        let (m, mut best) = (self.m, (-INFINITY, Turn::default()));
        for killer in self.killers[depth as usize] {
            if !killer.moves().is_empty() && self.board.allows(&killer, dice) {
                best = (best.0.max(self.after(&killer, depth, alpha, beta)), killer);
            }
        }
        if m.ge(best.0, beta) {
            return best.0;
        }
        let mut turns = list.unwrap_or_else(|| self.board.turns(dice));
        turns.sort_by_key(|turn| Reverse(turn.gain()));
        m.room(&mut turns);
        for turn in turns {
            let value = self.after(&turn, depth, m.bound(alpha.max(best.0)), m.bound(beta));
            best = if value > best.0 { (value, turn) } else { best };
            // At the last level the greatest gain is the best.
            if m.ge(best.0, beta) || m.guard(depth == 1) {
                break;
            }
        }
        let killers = &mut self.killers[depth as usize];
        if !killers.contains(&best.1) && (depth > 1 || best.1.gain() > 0) {
            killers.rotate_right(1);
            killers[0] = best.1;
        }
        best.0
    }
}
