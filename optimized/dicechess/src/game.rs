//! A game: a position with its history and its draw rule.

use std::fmt;
use std::num::NonZeroU8;

use crate::error::simple_error;
use crate::{Color, Dice, IllegalTurnError, Path, PieceKind, Position};

/// A game in progress or over. The caller rolls the dice.
///
/// ```
/// # use dicechess_optimized::{Color, Ending, Game};
/// let mut game = Game::new("k7/8/8/8/8/8/8/R6K w - - 0 1".parse()?, Some(Game::DRAW_CLOCK))?;
/// game.set_dice("PPR".parse()?);
/// game.play(&"a1a8".parse()?)?;
/// assert_eq!(game.ending(), Some(Ending::KingCaptured(Color::White)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    draw_clock: Option<NonZeroU8>,
    position: Position,
    history: Vec<(Position, Path)>,
    ending: Option<Ending>,
}

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// This colour has captured a king, and won.
    KingCaptured(Color),
    /// The half-move clock has reached the game's limit: a draw.
    Clock,
}

impl Ending {
    /// `None` for a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::KingCaptured(winner) => Some(winner),
            Self::Clock => None,
        }
    }
}

impl Game {
    /// The usual limit of the half-move clock.
    pub const DRAW_CLOCK: NonZeroU8 = NonZeroU8::new(100).unwrap();

    /// A game from `start`, which is drawn once a turn leaves the half-move clock at `draw_clock` or more. That
    /// clock stops at 127.
    ///
    /// # Errors
    ///
    /// If a side has no king.
    pub fn new(start: Position, draw_clock: Option<NonZeroU8>) -> Result<Self, NoKingError> {
        if Color::ALL.into_iter().any(|color| start.pieces(color, PieceKind::King).is_empty()) {
            return Err(NoKingError);
        }
        let mut game = Self { draw_clock, position: start, history: Vec::new(), ending: None };
        game.ending = game.draw();
        Ok(game)
    }

    /// The position now, with the dice if they have been set.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The position that the game began from, with its first dice.
    pub fn start(&self) -> &Position {
        self.history.first().map_or(&self.position, |(start, _)| start)
    }

    /// The limit of the half-move clock.
    pub const fn draw_clock(&self) -> Option<NonZeroU8> {
        self.draw_clock
    }

    /// The turns played, each after the position and dice that it was played from.
    pub fn history(&self) -> &[(Position, Path)] {
        &self.history
    }

    /// How the game has ended, if it has.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Gives the side to move these dice, in place of any that it has.
    pub const fn set_dice(&mut self, dice: Dice) {
        self.position = self.position.with_dice(dice);
    }

    /// Plays a whole turn, or passes if `path` is empty. After an error the game is unchanged.
    ///
    /// # Errors
    ///
    /// If the game has ended, no dice are set, or the turn is not legal.
    pub fn play(&mut self, path: &Path) -> Result<(), PlayError> {
        if self.ending.is_some() {
            return Err(PlayError::GameOver);
        }
        if self.position.dice().is_empty() {
            return Err(PlayError::NoDice);
        }
        let turn = self.position.play_turn(path).map_err(PlayError::Illegal)?;
        self.history.push((self.position, *path));
        self.position = turn.position();
        self.ending =
            if turn.captures_king() { Some(Ending::KingCaptured(self.position.side)) } else { self.draw() };
        Ok(())
    }

    /// Takes back the last turn, if there is one, and leaves its dice set.
    pub fn undo(&mut self) -> Option<Path> {
        let (before, path) = self.history.pop()?;
        (self.position, self.ending) = (before, None);
        Some(path)
    }

    fn draw(&self) -> Option<Ending> {
        self.draw_clock.filter(|limit| self.position.clock >= limit.get()).map(|_| Ending::Clock)
    }
}

simple_error!(
    /// [`Game::new`] was given a position in which a side has no king.
    NoKingError,
    "a game needs a king on each side"
);

/// Why [`Game::play`] refused a path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayError {
    /// The game has ended.
    GameOver,
    /// [`Game::set_dice`] has not been called for this turn.
    NoDice,
    /// The path is no legal turn.
    Illegal(IllegalTurnError),
}

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => f.write_str("the game is over"),
            Self::NoDice => f.write_str("the dice have not been rolled"),
            Self::Illegal(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for PlayError {}
