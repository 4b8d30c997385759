//! Section 4: a game, which remembers enough to see a repetition.

use crate::actions::Action;
use crate::error::Error;
use crate::evaluation::Evaluation;
use crate::fraction::Fraction;
use crate::position::Position;
use crate::rules::{Outcome, Repetition, Rules};
use crate::search::Search;

/// A position under rules, and the moves that led to it. Actions are text, as in section 3.
#[derive(Clone, Debug)]
pub struct Game {
    position: Position,
    rules: Rules,
    /// The moves since the last capture or flip.
    moves: Vec<Action>,
    /// The position before each of them.
    earlier: Vec<Position>,
}

impl Game {
    /// A game of which no move is known.
    pub fn new(position: Position, rules: Rules) -> Game {
        Game { position, rules, moves: Vec::new(), earlier: Vec::new() }
    }

    /// The position after the actions played.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the game stands.
    pub fn outcome(&self) -> Outcome {
        match self.position.outcome(&self.rules) {
            Outcome::Ongoing if self.is_repetition() => Outcome::Draw,
            outcome => outcome,
        }
    }

    fn is_repetition(&self) -> bool {
        match self.rules.repetition {
            Repetition::None => false,
            Repetition::Position => {
                let now = &self.position;
                self.earlier.iter().filter(|then| then.side == now.side && then.board == now.board).count()
                    >= 2
            }
            Repetition::Cycle => (1..=self.moves.len() / 3).any(|k| {
                let last = &self.moves[self.moves.len() - 3 * k..];
                last[..k] == last[k..2 * k] && last[..k] == last[2 * k..]
            }),
        }
    }

    /// The actions on offer, in order; none if the game has ended.
    pub fn actions(&self) -> Vec<String> {
        self.legal_actions().into_iter().map(|action| self.position.write(action)).collect()
    }

    fn legal_actions(&self) -> Vec<Action> {
        if self.outcome() == Outcome::Ongoing { self.position.actions() } else { Vec::new() }
    }

    /// Plays a recorded action, such as `a1b1` or `c3=G`.
    ///
    /// # Errors
    ///
    /// If the word is not the record of a legal action.
    pub fn play(&mut self, word: &str) -> Result<(), Error> {
        let now = self.position.clone();
        for action in self.legal_actions() {
            if action.is_flip() {
                let Some(letter) = word.strip_prefix(&(now.name(action.from) + "=")) else { continue };
                if let Some(piece) = now.pool.iter().find(|piece| letter == piece.letter().to_string()) {
                    *self = Game::new(now.after_flip(action.from, *piece, &self.rules), self.rules);
                    return Ok(());
                }
            } else if word == now.write(action) {
                if now.is_capture(action) {
                    *self = Game::new(now.after_move(action), self.rules);
                } else {
                    self.position = now.after_move(action);
                    self.moves.push(action);
                    self.earlier.push(now);
                }
                return Ok(());
            }
        }
        Err(Error::IllegalAction(word.to_owned()))
    }

    /// The value of section 5, for the side to move.
    ///
    /// # Errors
    ///
    /// If the game has ended.
    pub fn value(&self, depth: u32, evaluation: Evaluation) -> Result<Fraction, Error> {
        Ok(self.search(evaluation)?.value(&self.position, depth))
    }

    /// Each action in order, with its score.
    ///
    /// # Errors
    ///
    /// If the depth is 0, or the game has ended.
    pub fn scores(&self, depth: u32, evaluation: Evaluation) -> Result<Vec<(String, Fraction)>, Error> {
        if depth == 0 {
            return Err(Error::InvalidRequest("scores need a depth of 1 or more"));
        }
        let (search, now) = (self.search(evaluation)?, &self.position);
        Ok(now
            .actions()
            .into_iter()
            .map(|action| (now.write(action), search.score(now, action, depth)))
            .collect())
    }

    fn search(&self, evaluation: Evaluation) -> Result<Search, Error> {
        match self.outcome() {
            Outcome::Ongoing => Ok(Search { rules: self.rules, evaluation }),
            _ => Err(Error::GameOver),
        }
    }
}
