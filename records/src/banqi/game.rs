//! Judging one game, whatever it was read from.

use banqi_explain::ending::{outcome, why_ended};
use banqi_explain::legality::why_illegal;
use banqi_explain::reading::Written;
use banqi_optimized::{Action, Color, Ending, Game, Position, Rules};

use crate::audit::{Audit, Status, Stop, claim};

/// How a referee says that a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "snake_case")]
pub enum Termination {
    Decided,
    Clock,
    PlyLimit,
    Repetition,
    Draw,
    Timeout,
    Resign,
    Forfeit,
}

impl Termination {
    fn fits(self, ending: Option<Ending>) -> bool {
        match self {
            Termination::Decided => ending.is_some_and(|ending| ending.winner().is_some()),
            Termination::Draw => ending.is_some_and(|ending| ending.winner().is_none()),
            Termination::Clock => ending == Some(Ending::Clock),
            Termination::PlyLimit => ending == Some(Ending::PlyLimit),
            Termination::Repetition => ending == Some(Ending::Repetition),
            Termination::Timeout | Termination::Resign | Termination::Forfeit => ending.is_none(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Ongoing,
    Draw,
    Won(Color),
    /// By the player who acted first, 0, or by the other, 1.
    WonBySeat(usize),
}

#[derive(Clone, Copy)]
pub struct Step {
    pub action: Written,
    pub line: Option<u64>,
    /// Who was asked for it.
    pub asked: Option<Color>,
    /// What they answered.
    pub answered: Option<Action>,
}

pub struct Record {
    pub start: Position,
    pub steps: Vec<Step>,
    pub last: Option<Position>,
    pub termination: Option<Termination>,
    pub outcomes: Vec<Outcome>,
    /// Whether a game could be lost on time, or forfeited, without the record saying so.
    pub hides_forfeits: bool,
}

impl Record {
    pub fn new(start: Position) -> Record {
        Record {
            start,
            steps: Vec::new(),
            last: None,
            termination: None,
            outcomes: Vec::new(),
            hides_forfeits: false,
        }
    }

    /// Fills in the audit. A fault that other presets would not find names them.
    pub fn judge(&self, rules: Rules, mut audit: Audit) -> Audit {
        let mut game = Game::new(self.start, rules);
        let went = self.follow(&mut game, &mut audit);
        audit.position = Some(game.position().to_string());
        let Err(Stop(status, mut reason)) = went else { return audit };
        let is_right =
            |other: Rules| self.follow(&mut Game::new(self.start, other), &mut Audit::default()).is_ok();
        let presets = Rules::PRESETS.into_iter().filter(|(_, other)| *other != rules && is_right(*other));
        let presets: Vec<String> = presets.map(|(name, _)| format!("`{name}`")).collect();
        if !presets.is_empty() {
            reason += &format!("; the game is right under the rules {}", presets.join(" and "));
        }
        audit.stopped(Stop(status, reason))
    }

    fn follow(&self, game: &mut Game, audit: &mut Audit) -> Result<(), Stop> {
        for (step, number) in self.steps.iter().zip(1..) {
            (audit.turn, audit.line) = (Some(number), step.line);
            audit.compared.turns += 1;
            play(game, step)?;
        }
        (audit.turn, audit.line) = (None, None);
        // What a last flip revealed decides how the game stands.
        if game.history().len() < self.steps.len() {
            audit.unjudged.insert("the ending after a flip that does not say what it revealed".to_owned());
            return Ok(());
        }
        if let Some(last) = self.last {
            audit.compared.positions += 1;
            let (stored, right) = (last.to_string(), game.position().to_string());
            let has_counters = (last.clock(), last.ply()) != (0, 0);
            let fields = |bfen: &str| {
                bfen.split(' ').take(if has_counters { 5 } else { 3 }).collect::<Vec<_>>().join(" ")
            };
            if fields(&stored) != fields(&right) {
                return Err(Stop(
                    Status::WrongPosition,
                    format!("it is {stored}, and the actions lead to {right}"),
                ));
            }
        }
        self.check_ending(game, audit)
    }

    fn check_ending(&self, game: &Game, audit: &mut Audit) -> Result<(), Stop> {
        let standing = || {
            why_ended(game).map_or("the game goes on".to_owned(), |why| format!("the game has ended ({why})"))
        };
        if let Some(said) = self.termination {
            audit.compared.results = 1;
            claim(said.fits(game.ending()), || format!("the referee says {said}, but {}", standing()))?;
        }
        let winner = game.ending().map(Ending::winner);
        for said in &self.outcomes {
            let holds = match (*said, winner) {
                (Outcome::Ongoing, _) => winner.is_none(),
                // A timeout or a forfeit decides a game that the rules have not.
                (_, None) if self.termination.is_some() || self.hides_forfeits && *said != Outcome::Draw => {
                    audit.unjudged.insert("a result that the actions do not decide".to_owned());
                    continue;
                }
                (Outcome::Draw, _) => winner == Some(None),
                (Outcome::Won(color), _) => winner == Some(Some(color)),
                (Outcome::WonBySeat(seat), _) => {
                    winner.flatten().is_some() && seat != game.history().len() % 2
                }
            };
            audit.compared.results = 1;
            claim(holds, || format!("the recorded result is not {}: {}", outcome(game), standing()))?;
        }
        Ok(())
    }
}

fn play(game: &mut Game, step: &Step) -> Result<(), Stop> {
    let (action, side) = (step.action, game.position().side());
    if let Some(illegal) = why_illegal(game, action) {
        let why = why_ended(game).map_or(illegal.reason, |why| format!("the game has ended ({why})"));
        return Err(Stop(Status::IllegalAction, format!("{action}: {why}")));
    }
    if let Some((asked, mover)) = step.asked.zip(side) {
        claim(asked == mover, || format!("{asked} is asked for an action, and {mover} is to move"))?;
    }
    if let Some(answered) = step.answered {
        claim(answered == action.action, || {
            format!("the engine answered {answered}, and {action} was played")
        })?;
    }
    action.recorded().map_or(Ok(()), |recorded| game.play(recorded)).map_err(Stop::unreadable)
}
