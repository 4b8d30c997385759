//! Holding a game's claims against the rules, one after another.

use dicechess_optimized::{Dice, Position};
use dicechess_words::reading::Written;

use super::course::Course;
use super::ending::{Ending, Standing};
use super::facts::{Claim, Kind, Record, Stored, Termination};
use super::{Settings, positions};
use oracle_records::audit::{Audit, Status, Stop, claim};

struct Referee<'s> {
    settings: &'s Settings,
    /// A table may lack some of a game's turns.
    is_table: bool,
    course: Course,
    ending: Ending,
    /// The number that the records give a turn, less the turns played.
    numbering: Option<i64>,
    /// How many turns the last number passed over, until a position says where they led.
    skipped: i64,
    /// Whether turns may be lost since the last stored position.
    is_adrift: bool,
    has_a_gap: bool,
    /// The board as it was when a snapshot began to tell the game again, until the telling gets there.
    must_reach: Option<String>,
    audit: Audit,
    progress: u64,
}

/// The findings, and how many claims held before any gap. `is_a_game` is false for a row that stands alone.
pub fn judge(records: &[&Record], is_a_game: bool, settings: &Settings) -> (Audit, u64) {
    let mut referee = Referee {
        settings,
        is_table: records.iter().any(|record| record.kind == Kind::Row),
        course: Course::new(records.iter().flat_map(|record| &record.claims), settings.draw_clock),
        ending: Ending::default(),
        numbering: None,
        skipped: 0,
        is_adrift: false,
        has_a_gap: false,
        must_reach: None,
        audit: Audit::default(),
        progress: 0,
    };
    let went =
        records.iter().try_for_each(|record| referee.follow(record)).and_then(|()| referee.end(is_a_game));
    let went = went.map_err(|Stop(status, reason)| match status.is_fault() && referee.is_adrift {
        true => Stop::unreadable(format!("a part of the game may be lost, and without it {reason}")),
        false => Stop(status, reason),
    });
    let position = referee.course.now.map(|now| now.position.to_string());
    (Audit { position, ..referee.audit }.concluded(went), referee.progress)
}

impl Referee<'_> {
    fn follow(&mut self, record: &Record) -> Result<(), Stop> {
        let number = record.number();
        let has_turns = record.kind != Kind::Whole || record.has(|claim| matches!(claim, Claim::Moves(_)));
        for claim in &record.claims {
            // The report stays with a short turn, since any turn after it makes that the fault.
            if self.course.short.is_none() {
                let counted = match claim {
                    Claim::After(_) => Some(self.course.turns),
                    Claim::Now(_) | Claim::Result(_) | Claim::Termination(_) => None,
                    Claim::Side(_) | Claim::Tree(_) => self.audit.turn,
                    _ => Some(self.course.turns + 1).filter(|_| has_turns),
                };
                self.audit.turn = if record.kind == Kind::Row { number } else { counted };
                self.audit.line = record.line;
            }
            self.compare(claim, number.is_some())?;
            self.progress += u64::from(!self.has_a_gap);
            self.must_reach
                .take_if(|board| self.course.now.is_some_and(|now| *board == positions::board(&now)));
        }
        Ok(())
    }

    fn compare(&mut self, said: &Claim, is_numbered: bool) -> Result<(), Stop> {
        let course = &mut self.course;
        match said {
            Claim::Rules(variant) => {
                claim(*variant == course.variant, || "it names two rule sets".to_owned())?
            }
            // Each turn is held to them.
            Claim::OpeningPawn | Claim::DrawClock(_) => {}
            Claim::Start(start) => course.place(Written { counters: 2, ..**start }, false)?,
            Claim::Number(number) => self.check_number(*number as i64)?,
            Claim::Before(stored) => self.check_before(stored, is_numbered)?,
            Claim::Now(stored) | Claim::After(stored) if course.short.is_some() => {
                course.check_short_board(&valid(stored)?, &mut self.audit.compared)?;
            }
            // A short turn leaves the game between two positions, and keeps it from being `ok`.
            Claim::Side(_) | Claim::Tree(_) if course.short.is_some() => {}
            Claim::Now(stored) => self.check_now(stored)?,
            Claim::After(stored) => {
                let compared =
                    valid(stored).and_then(|stored| self.check_position(&stored, false, "after the turn"));
                compared.inspect_err(|_| self.course.take_back())?;
            }
            Claim::Side(side) => course.check_side(*side)?,
            Claim::Dice(_) | Claim::Offers(_) | Claim::Moves(_) if self.skipped > 0 => {
                let status = if self.is_table { Status::Unreadable } else { Status::FalseClaim };
                return Err(Stop(
                    status,
                    "its number says that turns are missing, and it has no position".to_owned(),
                ));
            }
            Claim::Dice(dice) => course.expect_a_turn().and_then(|()| course.roll(*dice))?,
            Claim::Offers(offers) => {
                course.expect_a_turn().and_then(|()| course.choose(&offers.0, offers.1))?
            }
            Claim::Tree(paths) => course.check_tree(paths, &mut self.audit.compared)?,
            Claim::Moves(moves) => {
                course.expect_a_turn().and_then(|()| course.play(moves, &mut self.audit.compared))?
            }
            Claim::Result(outcome) => self.ending.add_result(*outcome)?,
            Claim::NamedWinner => self.audit.cannot_compare("a winner that is no colour"),
            Claim::Termination(termination) => self.ending.add_termination(*termination)?,
            Claim::Over => course.is_over = true,
            Claim::Retold => {
                (self.must_reach, self.numbering) = (course.now.as_ref().map(positions::board), None);
                course.rewind();
            }
            Claim::Break => self.is_adrift = true,
            Claim::Damaged(cause) => return Err(Stop::unreadable(cause)),
        }
        Ok(())
    }

    fn check_number(&mut self, number: i64) -> Result<(), Stop> {
        self.course.expect_a_turn()?;
        let turns = self.course.turns as i64;
        let first = if self.course.began_midway { number - turns } else { (number - turns).clamp(0, 1) };
        let due = turns + self.numbering.unwrap_or(first);
        let may_skip = self.is_table || self.is_adrift || self.course.now.is_none();
        claim(number == due || number > due && may_skip, || {
            format!("the turn is numbered {number}, where {due} is due")
        })?;
        self.is_adrift &= self.numbering.is_none() || number != due;
        (self.numbering, self.skipped) = (Some(number - turns), self.skipped + number - due);
        Ok(())
    }

    fn check_before(&mut self, stored: &Stored, is_numbered: bool) -> Result<(), Stop> {
        let skipped = std::mem::take(&mut self.skipped);
        let misnumbered =
            || format!("the turn is numbered {skipped} more than is due, and its position is not so far on");
        let Some(now) = self.course.now else {
            let stored = valid(stored).map_err(|stop| Stop::unreadable(stop.1))?;
            claim(skipped == 0 || positions::ply(&stored) != Some(0), misnumbered)?;
            return if skipped > 0 { self.resume_at(stored) } else { self.begin_at(stored) };
        };
        let stored = valid(stored)?;
        let ahead = positions::ply(&stored).zip(positions::ply(&now)).map(|(stored, now)| stored - now);
        let is_same_side = stored.position.side_to_move() == now.position.side_to_move();
        let is_here = is_same_side && positions::board(&stored) == positions::board(&now);
        let is_elsewhere = !is_numbered && !is_here;
        let may_go_back = ahead.map_or(self.course.short.is_none() && !self.is_adrift, |ahead| ahead < 0);
        if is_elsewhere && self.is_table && may_go_back {
            return Err(Stop::unreadable(
                "the row does not follow the one before it, and has no number to say where it belongs",
            ));
        }
        self.course.expect_a_turn()?;
        if skipped > 0 {
            claim(ahead.map_or(is_same_side == (skipped % 2 == 0), |ahead| ahead == skipped), misnumbered)?;
            self.resume_at(stored)
        } else if is_elsewhere && (self.is_table || self.is_adrift) && ahead.is_none_or(|ahead| ahead > 0) {
            self.resume_at(stored)
        } else {
            self.check_position(&without_dice(stored), self.is_table, "before the turn")?;
            self.course.roll(stored.position.dice())
        }
    }

    fn check_now(&mut self, stored: &Stored) -> Result<(), Stop> {
        let stored = valid(stored)?;
        let is_ahead = |now: Written| {
            positions::ply(&stored).zip(positions::ply(&now)).is_some_and(|(stored, now)| stored > now)
        };
        match self.course.now {
            None if self.is_adrift => self.begin_at(stored),
            Some(now) if self.is_adrift && is_ahead(now) => {
                self.numbering = None;
                self.course.expect_a_turn().and_then(|()| self.resume_at(stored))
            }
            _ => {
                self.check_position(&without_dice(stored), false, "after the last turn")?;
                self.course.roll(stored.position.dice())
            }
        }
    }

    /// The first position of a game is given, as a start is.
    fn begin_at(&mut self, stored: Written) -> Result<(), Stop> {
        self.is_adrift = false;
        self.course.place(stored, without_dice(stored).position != Position::START)
    }

    fn resume_at(&mut self, stored: Written) -> Result<(), Stop> {
        (self.is_adrift, self.has_a_gap) = (false, true);
        self.audit.cannot_compare("a position after turns that are missing");
        self.course.place(stored, true)
    }

    /// `may_be_a_key` allows a position key even without the flag.
    fn check_position(&mut self, stored: &Written, may_be_a_key: bool, when: &str) -> Result<(), Stop> {
        self.audit.compared.positions += 1;
        let allows_keys = may_be_a_key || self.settings.position_keys;
        positions::check(&self.course.here(), self.course.winner.is_some(), stored, allows_keys, when)?;
        self.is_adrift = false;
        Ok(())
    }

    fn end(&mut self, is_a_game: bool) -> Result<(), Stop> {
        let termination = self.ending.termination;
        if let Some(short) = &self.course.short {
            let may_be_cut = matches!(
                termination,
                Some(Termination::Timeout | Termination::Resign | Termination::DrawAgreement)
            );
            let stop = |status, more: &str| Err(Stop(status, format!("{}{more}", short.why_illegal)));
            let doubt = "; the rows do not show that it is the game's last turn";
            match termination {
                Some(other) if !may_be_cut => {
                    let only = "only a timeout, a resignation or a draw cuts a turn short";
                    return stop(Status::IllegalTurn, &format!("; {only}, and the termination is {other}"));
                }
                None if !is_a_game => return stop(Status::IllegalTurn, ""),
                None if self.has_a_gap => return stop(Status::Unreadable, doubt),
                Some(_) if !is_a_game => return stop(Status::Unreadable, doubt),
                _ => {}
            }
        }
        let at = (self.audit.turn.take(), self.audit.line.take());
        claim(self.must_reach.is_none(), || {
            "a snapshot tells another game than the events before it".to_owned()
        })?;
        let Written { position, counters } = self.course.here();
        let standing = match self.course.winner {
            Some(winner) => Standing::Won(winner),
            None if self.course.is_drawn() => Standing::DrawnByClock,
            None if self.has_a_gap || !is_a_game => Standing::Unknown,
            None => Standing::Open((counters > 0).then_some(position.half_move_clock())),
        };
        self.ending.check(standing, self.is_table, &mut self.audit)?;
        let Some(short) = &self.course.short else { return Ok(()) };
        (self.audit.turn, self.audit.line) = at;
        Err(Stop(Status::Unfinished, format!("the record ends with {} played", short.played)))
    }
}

fn valid(stored: &Stored) -> Result<Written, Stop> {
    (**stored)
        .clone()
        .map_err(|cause| Stop(Status::WrongPosition, format!("the stored position is invalid: {cause}")))
}

fn without_dice(stored: Written) -> Written {
    Written { position: stored.position.with_dice(Dice::NONE), ..stored }
}
