//! A game: a position with its rules and its history.

use rand_core::Rng;

use crate::action::{Action, Recorded};
use crate::ending::Ending;
use crate::play::PlayError;
use crate::position::Position;
use crate::repetition::{Repeats, without_counters};
use crate::rules::{Repetition, Rules};

/// A game in progress or over. Unlike a [`Position`], it sees repetition, and refuses actions after the end.
///
/// ```
/// # use banqi_optimized::{Ending, Game, Rules};
/// let mut game = Game::new("K2/2k r -".parse()?, Rules::OLYMPIAD);
/// for action in ["a2a1", "c1c2", "a1a2", "c2c1"].repeat(2) {
///     game.play(action.parse()?)?;
/// }
/// assert_eq!(game.ending(), Some(Ending::Repetition));
/// assert_eq!(game.actions().count(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    rules: Rules,
    start: Position,
    position: Position,
    history: Vec<Recorded>,
    repeats: Repeats,
    ending: Option<Ending>,
}

impl Game {
    /// A game from `start`, which may have ended already. Nothing before it counts towards a repetition.
    pub fn new(start: Position, rules: Rules) -> Self {
        let (repeats, ending) = (Repeats::new(rules.repetition, &start), start.ending(&rules));
        Self { rules, start, position: start, history: Vec::new(), repeats, ending }
    }

    /// The position now.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The rules.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// The position that the game began from.
    pub const fn start(&self) -> &Position {
        &self.start
    }

    /// The actions played since the start.
    pub fn history(&self) -> &[Recorded] {
        &self.history
    }

    /// How the game has ended, if it has.
    pub const fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The legal actions, ascending; none once the game has ended.
    pub fn actions(&self) -> impl Iterator<Item = Action> + Clone + use<> {
        self.ending.is_none().then(|| self.position.actions()).into_iter().flatten()
    }

    /// Plays `recorded`. After an error the game is unchanged.
    ///
    /// # Errors
    ///
    /// If the game has ended, or [`Position::play`] refuses the action.
    pub fn play(&mut self, recorded: Recorded) -> Result<(), PlayError> {
        self.advance(|position, rules| Ok((position.play(recorded, rules)?, recorded))).map(drop)
    }

    /// Plays `action` as [`Position::play_random`] does, and returns its record.
    ///
    /// # Errors
    ///
    /// If the game has ended, or the action is not legal.
    pub fn play_random(
        &mut self,
        action: Action,
        rng: &mut (impl Rng + ?Sized),
    ) -> Result<Recorded, PlayError> {
        self.advance(|position, rules| position.play_random(action, rules, rng))
    }

    /// Plays `action` as [`Position::play_seeded`] does, and returns its record.
    ///
    /// # Errors
    ///
    /// If the game has ended, or the action is not legal.
    pub fn play_seeded(&mut self, action: Action, seed: u64) -> Result<Recorded, PlayError> {
        self.advance(|position, rules| position.play_seeded(action, rules, seed))
    }

    /// Takes back the last action, if there is one.
    pub fn undo(&mut self) -> Option<Recorded> {
        let (&last, earlier) = self.history.split_last()?;
        let mut game = Self::new(self.start, self.rules);
        for &recorded in earlier {
            game.play(recorded).expect("it was played before");
        }
        *self = game;
        Some(last)
    }

    /// The game as a search sees it, in which some repetition always draws. Under rules that have none it is a third
    /// occurrence: going round in circles ends at the clock, and only a player who counts that as a draw will break out.
    pub(crate) fn for_search(&self) -> Self {
        if self.rules.repetition != Repetition::None {
            return self.clone();
        }
        let rules = Rules { repetition: Repetition::Position, ..self.rules };
        Self { rules, repeats: Repeats::of_positions(self.recent_positions()), ..self.clone() }
    }

    /// The positions since the last capture or flip, this one included, without their counters.
    pub(crate) fn recent_positions(&self) -> Vec<Position> {
        let (mut position, mut recent) = (self.start, vec![without_counters(&self.start)]);
        for &recorded in &self.history {
            if !position.is_quiet(recorded.action()) {
                recent.clear();
            }
            position = position.play(recorded, &self.rules).expect("it was played before");
            recent.push(without_counters(&position));
        }
        recent
    }

    /// False only if the next `plies`, at most 4, cannot end the game by repetition.
    pub(crate) fn may_repeat_within(&self, plies: u32) -> bool {
        plies > 0 && self.repeats.may_draw_within(plies, &self.position)
    }

    fn advance(
        &mut self,
        play: impl FnOnce(&Position, &Rules) -> Result<(Position, Recorded), PlayError>,
    ) -> Result<Recorded, PlayError> {
        if let Some(ending) = self.ending {
            return Err(PlayError::GameOver(ending));
        }
        let (next, recorded) = play(&self.position, &self.rules)?;
        let repeated = if self.position.is_quiet(recorded.action()) {
            self.repeats.push(recorded.action(), &next)
        } else {
            self.repeats = Repeats::new(self.rules.repetition, &next);
            false
        };
        self.ending = next.ending(&self.rules).or(repeated.then_some(Ending::Repetition));
        self.position = next;
        self.history.push(recorded);
        Ok(recorded)
    }
}
