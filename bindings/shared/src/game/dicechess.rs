//! A game of Dice Chess, which rolls its own dice and may stand in the middle of a turn.

use std::num::NonZeroU8;

use dicechess_optimized::{self as engine, Color, Dice, Move, Path, Position, Roll, TurnInProgress};
use dicechess_words::game::{Turn, turns, why_ended};
use dicechess_words::legality::{Ruling, ruling};
use dicechess_words::{facts, reading};
use rand_chacha::ChaCha8Rng;
use serde::Serialize;

use super::record::{self, Keys};
use super::{Playing, checked_seed, nothing_to_undo, over, stream};
use crate::error::{Code, Error, Result, invalid};

const NAME: &str = "dicechess";
/// The one action of a mover who has no turn.
pub const PASS: &str = "pass";

#[derive(Clone)]
pub struct Game {
    /// Its position has dice until it is over.
    game: engine::Game,
    turn: TurnInProgress,
    /// Where each call that played began: after so many turns, and these moves of the next.
    marks: Vec<(usize, Path)>,
    /// Those that the first turn was given, if any.
    first_dice: Dice,
    seed: u64,
    random: ChaCha8Rng,
}

#[derive(Serialize)]
struct Record {
    #[serde(skip_serializing_if = "Option::is_none")]
    draw_clock: Option<NonZeroU8>,
    initial_dfen: String,
    turns: Vec<Turn>,
    /// It holds the dice of a turn that has not begun.
    #[serde(skip_serializing_if = "Option::is_none")]
    final_dfen: Option<String>,
}

/// 0 stands for no limit, and `None` for the usual one.
pub fn draw_clock(given: Option<u64>) -> Result<Option<NonZeroU8>> {
    match given {
        None => Ok(Some(engine::Game::DRAW_CLOCK)),
        Some(limit @ 0..=127) => Ok(NonZeroU8::new(limit as u8)),
        Some(_) => Err(invalid("the half-move clock stops at 127, so the draw clock is at most that")),
    }
}

fn three(dice: Dice) -> Result<Dice> {
    if dice.len() == 3 {
        Ok(dice)
    } else {
        Err(invalid(format!("a game's roll has three dice, not {}", dice.len())))
    }
}

fn moves(text: &str) -> Result<Vec<Move>> {
    reading::moves(text).map_err(|error| Code::IllegalTurn.because(error))
}

fn parsed(dfen: &str) -> Result<Position> {
    dfen.parse().map_err(|error| Code::InvalidDfen.because(error))
}

impl Game {
    /// The seed gives the first dice too, unless `start` has them.
    pub fn new(start: Position, draw_clock: Option<NonZeroU8>, seed: u64) -> Result<Game> {
        if !start.dice().is_empty() {
            three(start.dice())?;
        }
        let mut game = engine::Game::new(start, draw_clock).map_err(|error| Code::GameOver.because(error))?;
        if game.ending().is_some() {
            game.set_dice(Dice::NONE);
        }
        Game::joining(game, seed)
    }

    pub fn joining(game: engine::Game, seed: u64) -> Result<Game> {
        let (turn, first_dice) = (game.position().begin_turn(), game.start().dice());
        let marks = (0..game.history().len()).map(|turns| (turns, Path::PASS)).collect();
        let mut game =
            Game { game, turn, marks, first_dice, seed: checked_seed(seed)?, random: stream(seed, 0) };
        if game.position().dice().is_empty() {
            game.roll();
        }
        Ok(game)
    }

    /// `any_seed` is for a game that is given none.
    pub fn from_record(json: &str, seed: Option<u64>, any_seed: u64) -> Result<Game> {
        let mut keys = Keys::of(NAME, json)?;
        let start = keys.take::<String>("initial_dfen")?.map_or(Ok(Position::START), |dfen| parsed(&dfen))?;
        let last = keys.take::<String>("final_dfen")?.map(|dfen| parsed(&dfen)).transpose()?;
        let (limit, played) = (keys.take("draw_clock")?.unwrap_or(0), keys.take::<Vec<Turn>>("turns")?);
        let (seed, claim) = (keys.seed(seed, any_seed)?, keys.finish()?);

        let mut game = Game::new(start, draw_clock(Some(limit))?, seed)?;
        for (turn, number) in played.ok_or_else(|| record::lacking("turns"))?.iter().zip(1..) {
            let went = game.set_dice(&turn.dice).and_then(|()| game.play(&turn.moves));
            went.map_err(|Error { code, message }| code.because(format!("turn {number}: {message}")))?;
        }
        if let Some(last) = last {
            if last.with_dice(Dice::NONE) != game.turn.position().with_dice(Dice::NONE) {
                return Err(invalid(format!(
                    "the record's turns lead to {}, not to {last}",
                    game.turn.position()
                )));
            }
            if !last.dice().is_empty() {
                game.set_dice(&last.dice().to_string())?;
            }
        }
        game.first_dice = start.dice();
        claim.check(&game).map(|()| game)
    }

    /// A new game from the same start.
    pub fn restarted(&self, seed: u64) -> Result<Game> {
        Game::new(self.game.start().with_dice(self.first_dice), self.game.draw_clock(), seed)
    }

    /// Where the turn under way began, with all its dice.
    pub fn position(&self) -> &Position {
        self.game.position()
    }

    pub fn turn(&self) -> &TurnInProgress {
        &self.turn
    }

    pub fn draw_clock(&self) -> Option<NonZeroU8> {
        self.game.draw_clock()
    }

    /// The turns that are finished.
    pub fn history(&self) -> Vec<Turn> {
        turns(&self.game)
    }

    pub fn has_begun(&self) -> bool {
        !self.marks.is_empty()
    }

    /// The position to search, and a seed that picks among equal turns.
    pub fn to_search(&self) -> Result<(Position, u64)> {
        self.require_a_new_turn().map(|()| (*self.position(), self.seed ^ self.game.history().len() as u64))
    }

    pub fn set_dice(&mut self, dice: &str) -> Result<()> {
        self.require_a_new_turn()?;
        self.game.set_dice(three(reading::dice(dice).map_err(invalid)?)?);
        self.turn = self.position().begin_turn();
        if !self.has_begun() {
            self.first_dice = self.position().dice();
        }
        Ok(())
    }

    /// Of the turn under way, if it went on with these moves.
    pub fn explain(&self, text: &str) -> Result<Ruling> {
        self.require_to_go_on()?;
        Ok(self.ruling(&moves(text)?))
    }

    /// Some or all of the turn's remaining moves; none is the pass.
    pub fn play_moves(&mut self, moves: &[Move]) -> Result<()> {
        self.require_to_go_on()?;
        let mut turn = self.turn.clone();
        if moves.iter().any(|next| turn.play(*next).is_err()) || moves.is_empty() && !turn.is_complete() {
            return Err(Code::IllegalTurn.because(self.ruling(moves).reason.unwrap_or_default()));
        }
        self.marks.push((self.game.history().len(), self.turn.path()));
        self.turn = turn;
        if self.turn.is_complete() {
            self.game.play(&self.turn.path()).expect("each move was legal");
            self.roll();
        }
        Ok(())
    }

    fn ruling(&self, moves: &[Move]) -> Ruling {
        ruling(self.position(), &[self.turn.path().moves(), moves].concat())
    }

    /// A turn's dice hang on its number alone, so they are the same after an undo.
    fn roll(&mut self) {
        if self.game.ending().is_none() {
            self.game
                .set_dice(Roll::random(&mut stream(self.seed, 1 + self.game.history().len() as u64)).dice());
        }
        self.turn = self.position().begin_turn();
    }

    fn require_to_go_on(&self) -> Result<()> {
        if self.game.ending().is_none() { Ok(()) } else { Err(over(self)) }
    }

    fn require_a_new_turn(&self) -> Result<()> {
        self.require_to_go_on()?;
        match self.turn.path() {
            Path::PASS => Ok(()),
            played => Err(invalid(format!("a turn is under way: finish it, or undo {played}"))),
        }
    }
}

impl Playing for Game {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn player(&self) -> usize {
        usize::from(self.position().side_to_move() == Color::Black)
    }

    /// The winner is still to move.
    fn result(&self) -> Option<Option<usize>> {
        self.game.ending().map(|ending| ending.winner().map(|_| self.player()))
    }

    fn outcome(&self) -> String {
        let ended = self
            .game
            .ending()
            .map(|ending| ending.winner().map_or("draw".to_owned(), |color| color.to_string()));
        ended.unwrap_or_else(|| "ongoing".to_owned())
    }

    fn ending(&self) -> Option<String> {
        why_ended(&self.game)
    }

    fn board(&self) -> Vec<(String, String)> {
        let now = self.turn.position();
        now.occupied()
            .iter()
            .filter_map(|square| Some((square.to_string(), facts::at(&now, square)?)))
            .collect()
    }

    fn actions(&self) -> Vec<String> {
        match self.game.ending() {
            Some(_) => Vec::new(),
            None if self.turn.is_complete() => vec![PASS.to_owned()],
            None => self.turn.next_moves().iter().map(Move::to_string).collect(),
        }
    }

    fn play(&mut self, text: &str) -> Result<()> {
        self.play_moves(&moves(text)?)
    }

    fn random_turn(&mut self) -> Result<String> {
        self.require_to_go_on()?;
        let whole = self.turn.clone().finish_randomly(&mut self.random).path();
        let rest = Path::new(&whole.moves()[self.turn.path().moves().len()..]).expect("it is part of a path");
        Ok(if rest == Path::PASS { PASS.to_owned() } else { rest.to_string() })
    }

    fn undo(&mut self) -> Result<()> {
        let (turns, played) = self.marks.pop().ok_or_else(nothing_to_undo)?;
        if self.game.history().len() > turns {
            self.game.undo();
        }
        self.turn = self.position().begin_turn();
        played.moves().iter().try_for_each(|next| self.turn.play(*next)).expect("they were played before");
        Ok(())
    }

    fn record(&self) -> String {
        let (mut turns, played) = (self.history(), self.turn.path());
        let final_dfen = (played == Path::PASS).then(|| self.position().to_string());
        if final_dfen.is_none() {
            turns.push(Turn { dice: self.position().dice().to_string(), moves: played.to_string() });
        }
        let initial_dfen = self.game.start().with_dice(Dice::NONE).to_string();
        record::write(NAME, self, Record { draw_clock: self.draw_clock(), initial_dfen, turns, final_dfen })
    }

    fn unrecorded(&self) -> String {
        let marks = Vec::from_iter(self.marks.iter().map(|(turns, played)| (turns, played.to_string())));
        oracle_wire::to_text(&(self.random.get_word_pos(), marks, self.first_dice.to_string()))
    }

    fn restore(&mut self, unrecorded: &str) -> Result<()> {
        let (drawn, marks, dice): (u128, Vec<(usize, String)>, String) =
            serde_json::from_str(unrecorded).map_err(invalid)?;
        let marks = marks.into_iter().map(|(turns, played)| Ok((turns, played.parse().map_err(invalid)?)));
        (self.marks, self.first_dice) =
            (marks.collect::<Result<_>>()?, reading::dice(&dice).map_err(invalid)?);
        self.random.set_word_pos(drawn);
        Ok(())
    }
}
