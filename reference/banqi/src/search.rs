//! Section 5: expectimax with no pruning and no cache, and perft.

use crate::actions::Action;
use crate::evaluation::Evaluation;
use crate::fraction::Fraction;
use crate::position::Position;
use crate::rules::{Outcome, Rules};

pub struct Search {
    pub rules: Rules,
    pub evaluation: Evaluation,
}

impl Search {
    pub fn value(&self, position: &Position, depth: u32) -> Fraction {
        match position.outcome(&self.rules) {
            Outcome::Draw => Fraction::whole(0),
            // Only the mover ever loses.
            Outcome::RedWins | Outcome::BlackWins => Fraction::whole(-1000),
            Outcome::Ongoing if depth == 0 => position.evaluate(self.evaluation),
            Outcome::Ongoing => {
                let scores = position.actions().into_iter().map(|action| self.score(position, action, depth));
                scores.max().expect("an ongoing game has an action")
            }
        }
    }

    pub fn score(&self, position: &Position, action: Action, depth: u32) -> Fraction {
        if !action.is_flip() {
            return self.value(&position.after_move(action), depth - 1).negated();
        }
        let mut mean = Fraction::whole(0);
        for (piece, count) in position.distinct_pool() {
            let next = position.after_flip(action.from, piece, &self.rules);
            let chance = Fraction::new(count as i128, position.pool.len() as i128);
            mean = mean.plus(self.value(&next, depth - 1).negated().times(chance));
        }
        mean
    }
}

impl Position {
    /// The number of sequences of `depth` actions, a flip counting once for each distinct piece in the pool.
    pub fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            return 1;
        }
        let mut nodes = 0;
        for action in self.actions() {
            if action.is_flip() {
                for (piece, _) in self.distinct_pool() {
                    // Any rules will do: they only set the clock, which stops nothing here.
                    nodes += self.after_flip(action.from, piece, &Rules::STANDARD).perft(depth - 1);
                }
            } else {
                nodes += self.after_move(action).perft(depth - 1);
            }
        }
        nodes
    }
}
