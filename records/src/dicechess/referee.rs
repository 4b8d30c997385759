//! Following one game, a turn at a time, in constant memory.

use dicechess_explain::legality::{Legality, ruling};
use dicechess_explain::reading::{self, Written};
use dicechess_optimized::{Color, Dice, Position};
use serde_json::Value;

use super::claims::{Ending, Standing, Variant, name};
use super::turn::Turn;
use super::{Settings, positions, tree};
use crate::audit::{Audit, Status, Stop, claim};

/// The start of a legal turn, which may only be a game's last.
struct Short {
    played: String,
    why_illegal: String,
}

pub struct Referee<'s> {
    settings: &'s Settings,
    /// The findings so far.
    pub audit: Audit,
    pub variant: Option<Variant>,
    /// With the dice of a turn that has begun.
    position: Position,
    /// How many of its two counters are known.
    counters: usize,
    /// Whether the record has said where the game stands. If not, a stored position is taken on trust.
    is_placed: bool,
    /// Whether the turns so far are all of the game's, so that the first is number 0 or 1.
    is_from_the_start: bool,
    /// How many turns have begun.
    turns: u64,
    /// The number that the record gives a turn, less `turns`.
    numbering: Option<i64>,
    is_mid_turn: bool,
    winner: Option<Color>,
    short: Option<Short>,
}

impl<'s> Referee<'s> {
    pub fn new(settings: &'s Settings, id: Option<Value>) -> Referee<'s> {
        Referee {
            settings,
            audit: Audit { id, ..Audit::default() },
            variant: None,
            position: Position::START,
            counters: 2,
            is_placed: false,
            is_from_the_start: true,
            turns: 0,
            numbering: None,
            is_mid_turn: false,
            winner: None,
            short: None,
        }
    }

    pub fn start_from(&mut self, position: Position) {
        (self.position, self.is_placed) = (position, true);
    }

    /// Goes on from a stored position, after turns that the record does not have.
    pub fn resume_at(&mut self, stored: &str) -> Result<(), Stop> {
        let Written { position, counters } = reading::position(stored, None)
            .map_err(|cause| Stop::unreadable(format!("the stored position is invalid: {cause}")))?;
        self.start_from(position);
        (self.counters, self.is_from_the_start, self.numbering) = (counters, false, None);
        (self.is_mid_turn, self.winner, self.short) = (false, None, None);
        Ok(())
    }

    pub fn is_mid_turn(&self) -> bool {
        self.is_mid_turn
    }

    pub fn is_cut_short(&self) -> bool {
        self.short.is_some()
    }

    /// Whether the stored position, dice aside, is where the game stands, or is its key.
    pub fn stands_at(&self, stored: &str) -> bool {
        reading::position(stored, None)
            .is_ok_and(|stored| self.compare(&without_dice(stored), true, "").is_ok())
    }

    fn compare(&self, stored: &Written, allows_keys: bool, when: &str) -> Result<(), Stop> {
        let right = self.position.with_dice(Dice::NONE).to_string();
        let Some(difference) = positions::difference(&right, self.counters, stored) else { return Ok(()) };
        let key = positions::key(&self.position, self.winner.is_some());
        let reason = match (positions::difference(&key, self.counters, stored), allows_keys) {
            (None, true) => return Ok(()),
            (None, false) => {
                format!("{difference}; {when} it is {right}. If it is a position key, add --position-keys")
            }
            (Some(difference), true) if stored.counters == 0 => {
                format!("{difference}; {when} its key is that of {key}")
            }
            (Some(_), _) => format!("{difference}; {when} it is {right}"),
        };
        Err(Stop(Status::WrongPosition, format!("in the stored position {reason}")))
    }

    fn stored(&mut self, text: &str) -> Result<Written, Stop> {
        self.audit.compared.positions += 1;
        reading::position(text, None)
            .map_err(|cause| Stop(Status::WrongPosition, format!("the stored position is invalid: {cause}")))
    }

    /// Holds the record's last word on the position against the turns, and takes any dice that wait there.
    pub fn check_last_position(&mut self, text: &str) -> Result<(), Stop> {
        if self.short.is_none() {
            let stored = self.stored(text)?;
            self.compare(&without_dice(stored), self.settings.position_keys, "after the last turn")?;
            self.position = self.position.with_dice(stored.position.dice());
        }
        Ok(())
    }

    /// Begins a turn. `allows_keys` says whether the position before it may be a key even without the flag.
    pub fn begin(&mut self, turn: &Turn, allows_keys: bool) -> Result<(), Stop> {
        self.refuse_a_short_turn()?;
        self.turns += 1;
        self.audit.turn = Some(self.turns);
        let over = |why: String| Err(Stop(Status::IllegalTurn, format!("the game was already over: {why}")));
        if self.winner.is_some() {
            return over("the king had been captured".to_owned());
        }
        match &turn.before {
            Some(before) if !self.is_placed => {
                let is_start = self.stands_at(before);
                self.resume_at(before)?;
                self.is_from_the_start = is_start && !allows_keys;
            }
            Some(before) => {
                let stored = self.stored(before)?;
                self.compare(
                    &without_dice(stored),
                    allows_keys || self.settings.position_keys,
                    "before the turn",
                )?;
                self.roll(stored.position.dice())?;
            }
            None => self.is_placed = true,
        }
        self.is_mid_turn = true;
        if self.is_drawn() {
            return over(format!("the half-move clock had reached {}", self.position.half_move_clock()));
        }
        Ok(())
    }

    pub fn refuse_a_short_turn(&mut self) -> Result<(), Stop> {
        self.short.take().map_or(Ok(()), |short| Err(Stop(Status::IllegalTurn, short.why_illegal)))
    }

    /// Counts a turn that cannot be judged.
    pub fn begin_unseen(&mut self) {
        self.turns += 1;
    }

    fn is_drawn(&self) -> bool {
        self.settings.draw_clock.is_some_and(|limit| self.position.half_move_clock() >= limit)
    }

    /// Every mention of a turn's dice must agree.
    fn roll(&mut self, dice: Dice) -> Result<(), Stop> {
        let known = self.position.dice();
        claim(dice.is_empty() || known.is_empty() || known == dice, || {
            format!("the turn's dice are given as {known} and as {dice}")
        })?;
        self.position = self.position.with_dice(if dice.is_empty() { known } else { dice });
        Ok(())
    }

    /// Checks what is said of the turn that has begun, but for its moves.
    pub fn check_claims(&mut self, turn: &Turn) -> Result<(), Stop> {
        self.roll(turn.dice.unwrap_or(Dice::NONE))?;
        if let Some(side) = turn.side {
            self.check_side(side)?;
        }
        if let Some(number) = turn.number {
            let offset = number as i64 - self.turns as i64;
            let likely = if self.is_from_the_start { offset.clamp(-1, 0) } else { offset };
            let due = self.turns as i64 + *self.numbering.get_or_insert(likely);
            claim(number as i64 == due, || format!("the turn is numbered {number}, where {due} is due"))?;
        }
        self.check_offers(turn)?;
        let dice = self.position.dice();
        // With no dice every turn would be a legal pass, and the audit could not fail.
        if dice.is_empty() {
            return Err(Stop::unreadable("the turn has no `dice`"));
        }
        if let Some(variant) = self.variant {
            let (due, given) = (variant.dice(), dice.len());
            claim(given == due, || format!("a {variant} turn has {due} dice, and this one has {given}"))?;
        }
        turn.tree.map_or(Ok(()), |tree| self.check_tree(tree))
    }

    pub fn check_side(&self, side: Color) -> Result<(), Stop> {
        let mover = self.position.side_to_move();
        claim(side == mover || self.winner.is_some(), || {
            format!("it is said to be {}'s turn, and {} is to move", name(side), name(mover))
        })
    }

    fn check_offers(&mut self, turn: &Turn) -> Result<(), Stop> {
        let Some(offers) = turn.offers.as_ref().filter(|offers| !offers.is_empty()) else {
            return turn
                .selected
                .map_or(Ok(()), |_| Err(Stop::unreadable("a pair is selected, and there are no `offers`")));
        };
        let listed = || offers.iter().map(Dice::to_string).collect::<Vec<_>>().join(" and ");
        let are_two_pairs = offers.len() == 2 && offers.iter().all(|offer| offer.len() == 2);
        claim(self.variant != Some(Variant::Classic), || "a classic turn has no offers".to_owned())?;
        claim(are_two_pairs, || format!("the offers, {}, are not two pairs", listed()))?;
        let dice = self.position.dice();
        match turn.selected {
            Some(index) => {
                claim(index < 2, || {
                    format!("the selected pair is number {index}, and the offers are 0 and 1")
                })?;
                let selected = offers[index as usize];
                claim(dice.is_empty() || dice == selected, || {
                    format!(
                        "the dice are {dice}, but of the offers {} the one selected is {selected}",
                        listed()
                    )
                })?;
                self.roll(selected)
            }
            None => claim(dice.is_empty() || offers.contains(&dice), || {
                format!("the dice are {dice}, but the offers are {}", listed())
            }),
        }
    }

    pub fn check_tree(&mut self, tree: &Value) -> Result<(), Stop> {
        if self.position.dice().is_empty() {
            let is_empty = tree.as_object().is_some_and(|branches| branches.is_empty());
            return if is_empty && self.turns > 0 {
                Ok(())
            } else {
                Err(Stop::unreadable("the tree's position has no dice"))
            };
        }
        self.audit.compared.trees += 1;
        tree::check(&self.position, tree)
    }

    /// Plays the turn that has begun.
    pub fn play(&mut self, turn: &Turn) -> Result<(), Stop> {
        let no_moves = || Stop::unreadable("the turn has no `moves`; a pass is an empty list");
        let ruled = ruling(&self.position, turn.moves.as_ref().ok_or_else(no_moves)?);
        self.audit.compared.turns += 1;
        self.is_mid_turn = false;
        let after = match (ruled.verdict, ruled.reason) {
            (Legality::Unfinished, Some(why_illegal)) => {
                let played =
                    if ruled.path.is_empty() { "no move".to_owned() } else { format!("only {}", ruled.path) };
                self.short = Some(Short { played, why_illegal });
                return Ok(());
            }
            (_, Some(reason)) => return Err(Stop(Status::IllegalTurn, reason)),
            _ => ruled.dfen.expect("a legal turn has a position"),
        };
        let before =
            std::mem::replace(&mut self.position, after.parse().expect("the engine reads what it writes"));
        self.winner = ruled.king_capture.then(|| before.side_to_move());
        let Some(text) = &turn.after else { return Ok(()) };
        let compared = self
            .stored(text)
            .and_then(|stored| self.compare(&stored, self.settings.position_keys, "after the turn"));
        compared.inspect_err(|_| self.position = before)
    }

    /// A whole turn.
    pub fn take(&mut self, turn: &Turn, allows_keys: bool) -> Result<(), Stop> {
        self.begin(turn, allows_keys)?;
        self.check_claims(turn)?;
        self.play(turn)
    }

    /// Checks the ending. `is_whole` says that no turn can be missing from the end.
    pub fn end(&mut self, ending: Ending, is_whole: bool) -> Result<(), Stop> {
        if let Some((short, termination)) = self.short.as_ref().zip(ending.termination)
            && !termination.allows_a_short_turn()
        {
            let only = "only a timeout, a resignation or a draw cuts a turn short";
            return Err(Stop(
                Status::IllegalTurn,
                format!("{}; {only}, and the termination is {termination}", short.why_illegal),
            ));
        }
        let standing = match self.winner {
            Some(winner) => Standing::Won(winner),
            None if self.is_drawn() => Standing::DrawnByClock,
            None if is_whole => Standing::Open,
            None => Standing::Unknown,
        };
        let turn = self.audit.turn.take();
        let is_compared = ending.check(standing).inspect_err(|_| self.audit.compared.results += 1)?;
        self.audit.compared.results += u64::from(is_compared);
        if !is_compared && ending != Ending::default() {
            self.audit.unjudged.insert("a result that the moves do not decide".to_owned());
        }
        let Some(Short { played, .. }) = &self.short else { return Ok(()) };
        self.audit.turn = turn;
        Err(Stop(Status::Unfinished, format!("the record ends with {played} played")))
    }

    /// Refuses a stream that never said where its game stands.
    pub fn require_progress(&self) -> Result<(), Stop> {
        if self.is_placed { Ok(()) } else { Err(Stop::unreadable("the events have no position and no turn")) }
    }

    /// The findings, given how the last step went.
    pub fn close(self, went: Result<(), Stop>) -> Audit {
        let position = Some(self.position.to_string()).filter(|_| self.is_placed || went.is_ok());
        match went {
            Ok(()) => Audit { position, turn: None, line: None, ..self.audit },
            Err(stop) => Audit { position, ..self.audit }.stopped(stop),
        }
    }

    /// Names the turn that is about to be read, in case it cannot be.
    pub fn expect_turn(&mut self) -> Result<(), Stop> {
        self.refuse_a_short_turn()?;
        self.audit.turn = Some(self.turns + u64::from(!self.is_mid_turn));
        Ok(())
    }
}

fn without_dice(stored: Written) -> Written {
    Written { position: stored.position.with_dice(Dice::NONE), ..stored }
}
