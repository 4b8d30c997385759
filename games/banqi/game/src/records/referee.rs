//! Holding a game's claims against the rules, one after another.

use crate::mgtp::tournament_size;
use banqi_optimized::{Ending, Game, Position, Rules, Size};
use banqi_words::ending::why_ended;
use banqi_words::legality::why_illegal;
use banqi_words::reading::Written;

use super::facts::{Claim, Outcome, Record, Termination};
use oracle_records::audit::{Audit, Status, Stop, claim};

/// A fault that other presets would not find names them.
pub fn judge(record: &Record) -> Audit {
    if record.starts.is_empty() && fits(record, tournament_size()) && !fits(record, Size::STANDARD) {
        let cause = "no start is given, and the squares are those of the upright board, 4 by 8; give it as `initial_bfen`";
        return Audit::default().stopped(Stop::unreadable(cause));
    }
    let mut audit = under(record, record.rules);
    if let Some(reason) = audit.reason.as_mut().filter(|_| audit.status.is_fault()) {
        let is_right = |other: Rules| other != record.rules && under(record, other).status == Status::Ok;
        let presets = Rules::PRESETS.into_iter().filter(|(_, other)| is_right(*other));
        let presets: Vec<String> = presets.map(|(name, _)| format!("`{name}`")).collect();
        if !presets.is_empty() {
            *reason += &format!("; the game is right under the rules {}", presets.join(" and "));
        }
    }
    audit
}

fn fits(record: &Record, size: Size) -> bool {
    record
        .claims
        .iter()
        .all(|(_, claim)| !matches!(claim, Claim::Action(one) if one.action.number(size).is_none()))
}

/// From the start that takes the game furthest.
fn under(record: &Record, rules: Rules) -> Audit {
    let from = |start: &Position| {
        let game = Game::new(*start, rules);
        let mut referee = Referee { game, answer: None, stride: 0, number: 0, audit: Audit::default() };
        let went = referee.follow(record);
        Audit { position: Some(referee.game.position().to_string()), ..referee.audit }.concluded(went)
    };
    let progress = |audit: &Audit| (!audit.status.is_fault(), audit.compared.turns);
    record.starts.iter().rev().map(from).max_by_key(progress).unwrap_or_else(|| from(&Position::start()))
}

struct Referee {
    game: Game,
    /// The last reply to `genmove`, until an action is played.
    answer: Option<Option<Written>>,
    /// How many actions each number stands for.
    stride: u64,
    /// The last that was written.
    number: u64,
    audit: Audit,
}

impl Referee {
    fn follow(&mut self, record: &Record) -> Result<(), Stop> {
        let (mut terminations, mut outcomes) = (Vec::new(), Vec::new());
        for (line, said) in &record.claims {
            let is_of_play = !matches!(said, Claim::Last(..) | Claim::Damaged(_));
            (self.audit.turn, self.audit.line) = (is_of_play.then(|| self.played() + 1), *line);
            match said {
                Claim::Action(action) => self.play(*action)?,
                Claim::Number(number) => self.check_number(*number)?,
                Claim::Asked(asked) => {
                    let mover = self.game.position().side().unwrap_or(*asked);
                    claim(*asked == mover, || {
                        format!("{asked} is asked for an action, and {mover} is to move")
                    })?;
                }
                Claim::Answered(answer) => {
                    self.answer = Some(*answer);
                    answer
                        .map_or(Ok(()), |action| self.check_legal(action))
                        .inspect_err(|_| self.audit.compared.turns += 1)?;
                }
                Claim::Last(stored, counters) => self.check_last(stored, *counters)?,
                Claim::Termination(termination) => terminations.push(*termination),
                Claim::Outcome(outcome) => outcomes.push(*outcome),
                Claim::Unknown(what) => self.audit.cannot_compare(what),
                Claim::Damaged(cause) => return Err(Stop::unreadable(cause)),
            }
        }
        (self.audit.turn, self.audit.line) = (None, None);
        // An answer that the referee did not play may be why the game ended.
        match self.answer {
            Some(Some(flip)) if flip.recorded().is_none() => {
                self.audit.compared.turns += 1;
                if !outcomes.is_empty() {
                    self.audit.cannot_compare("a result after a flip that does not say what it revealed");
                }
                return Ok(());
            }
            Some(Some(action)) => self.play(action)?,
            _ => {}
        }
        terminations.iter().try_for_each(|said| self.check_termination(*said, terminations[0]))?;
        self.check_outcomes(&outcomes, terminations.first().copied(), record.hides_forfeits)
    }

    fn played(&self) -> u64 {
        self.game.history().len() as u64
    }

    fn standing(&self) -> String {
        why_ended(&self.game)
            .map_or("the game goes on".to_owned(), |why| format!("the game has ended ({why})"))
    }

    fn check_legal(&self, action: Written) -> Result<(), Stop> {
        let Some(illegal) = why_illegal(&self.game, action) else { return Ok(()) };
        let why = if self.game.ending().is_some() { self.standing() } else { illegal.reason };
        Err(Stop(Status::IllegalAction, format!("{action}: {why}")))
    }

    fn play(&mut self, action: Written) -> Result<(), Stop> {
        self.audit.compared.turns += 1;
        self.check_legal(action)?;
        if let Some(answer) = self.answer.take() {
            claim(answer.is_some_and(|answer| answer.action == action.action), || {
                let answer = answer.map_or("resign".to_owned(), |answer| answer.action.to_string());
                format!("the engine answered {answer}, and {action} was played")
            })?;
        }
        self.game.play(action.recorded().expect("readers refuse a blind flip")).map_err(Stop::unreadable)
    }

    fn check_number(&mut self, number: u64) -> Result<(), Stop> {
        self.number += 1;
        if self.number == 2 {
            self.stride = self.played().clamp(1, 2);
        }
        let (due, played) = (self.number, self.played());
        claim(number == due, || format!("the number {number} stands where {due} is due"))?;
        claim(played == (due - 1) * self.stride, || {
            format!("the number {number} stands after {played} actions")
        })
    }

    fn check_last(&mut self, stored: &Position, counters: usize) -> Result<(), Stop> {
        self.audit.compared.positions += 1;
        let given = |position: &Position| {
            Vec::from_iter(position.to_string().split(' ').take(3 + counters)).join(" ")
        };
        let right = self.game.position();
        if given(stored) == given(right) {
            return Ok(());
        }
        Err(Stop(Status::WrongPosition, format!("it is {}, and the actions lead to {right}", given(stored))))
    }

    fn check_termination(&mut self, said: Termination, first: Termination) -> Result<(), Stop> {
        self.audit.compared.results = 1;
        let ending = self.game.ending();
        let fits = match said {
            Termination::Decided => ending.is_some_and(|ending| ending.winner().is_some()),
            Termination::Draw => ending.is_some_and(|ending| ending.winner().is_none()),
            Termination::Clock => ending == Some(Ending::Clock),
            Termination::PlyLimit => ending == Some(Ending::PlyLimit),
            Termination::Repetition => ending == Some(Ending::Repetition),
            Termination::Timeout | Termination::Resign | Termination::Forfeit => ending.is_none(),
        };
        claim(fits, || format!("the referee says {said}, but {}", self.standing()))?;
        claim(ending.is_some() || said == first, || format!("the referee says both {first} and {said}"))
    }

    fn check_outcomes(
        &mut self,
        outcomes: &[Outcome],
        termination: Option<Termination>,
        hides_forfeits: bool,
    ) -> Result<(), Stop> {
        let (side, seat_to_move) = (self.game.position().side(), self.game.history().len() % 2);
        let by_color = |said: &Outcome| match (*said, side) {
            (Outcome::WonBySeat(seat), Some(side)) => {
                Outcome::Won(if seat == seat_to_move { side } else { !side })
            }
            _ => *said,
        };
        let Some(first) = outcomes.first().map(by_color) else { return Ok(()) };
        for said in outcomes.iter().map(by_color) {
            let is_a_win = matches!(said, Outcome::Won(_) | Outcome::WonBySeat(_));
            match (self.game.ending().map(Ending::winner), termination) {
                // A timeout, a resignation or a forfeit gives a game that the rules have not ended to one side.
                (None, Some(how)) => {
                    claim(is_a_win, || format!("the result has no winner, but the referee says {how}"))?
                }
                (None, None) if is_a_win && hides_forfeits => {
                    self.audit.cannot_compare("a win in a game that the rules had not ended");
                }
                (winner, _) => {
                    let right =
                        winner.map_or(Outcome::Ongoing, |winner| winner.map_or(Outcome::Draw, Outcome::Won));
                    let holds = said == right || said == Outcome::NoWinner && winner.flatten().is_none();
                    claim(holds, || format!("the recorded result is false: {}", self.standing()))?;
                }
            }
            claim(!is_a_win || said == first, || "it names two winners".to_owned())?;
        }
        self.audit.compared.results |= u64::from(self.audit.status == Status::Ok);
        Ok(())
    }
}
