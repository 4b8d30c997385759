//! A game as the rules let it go on: its dice, its turns and its end.

use dicechess_optimized::{Color, Dice, Move, PieceKind, Position};
use dicechess_words::legality::{Legality, ruling};
use dicechess_words::reading::Written;

use super::facts::{Claim, Variant, name};
use super::{positions, tree};
use oracle_records::audit::{Compared, Status, Stop, claim};

/// The start of a legal turn, which may only be a game's last.
pub struct Short {
    pub played: String,
    pub why_illegal: String,
    /// Where its moves leave the game.
    so_far: Written,
}

#[derive(Default)]
pub struct Course {
    pub variant: Variant,
    has_opening_pawn: bool,
    draw_clock: Option<u32>,
    /// With the dice of the turn under way. `None` until the game is placed, or goes on from the usual start.
    pub now: Option<Written>,
    before_the_last_turn: Option<Written>,
    /// Whether an unknown number of turns came before those that are counted.
    pub began_midway: bool,
    pub turns: u64,
    pub winner: Option<Color>,
    pub short: Option<Short>,
    /// Whether a record has said so.
    pub is_over: bool,
}

impl Course {
    /// Rules hold for the whole game, wherever they are named.
    pub fn new<'a>(claims: impl Iterator<Item = &'a Claim>, draw_clock: Option<u32>) -> Course {
        let mut course = Course { draw_clock, ..Course::default() };
        for claim in claims {
            match claim {
                Claim::Rules(variant) => course.variant = *variant,
                Claim::OpeningPawn => course.has_opening_pawn = true,
                Claim::DrawClock(limit) => course.draw_clock = draw_clock.or(Some(*limit)),
                _ => {}
            }
        }
        course
    }

    pub fn rewind(&mut self) {
        let Course { variant, has_opening_pawn, draw_clock, .. } = *self;
        *self = Course { variant, has_opening_pawn, draw_clock, ..Course::default() };
    }

    pub fn here(&self) -> Written {
        self.now.unwrap_or(Written { position: Position::START, counters: 2 })
    }

    pub fn place(&mut self, at: Written, is_midway: bool) -> Result<(), Stop> {
        self.now = Some(Written { position: at.position.with_dice(Dice::NONE), ..at });
        self.began_midway = is_midway;
        if positions::looks_like_chess960(&at.position) {
            return Err(Stop::unreadable(
                "by its castling rights it looks like Chess960, which is not supported",
            ));
        }
        self.roll(at.position.dice())
    }

    /// So that a report shows where the last turn began.
    pub fn take_back(&mut self) {
        self.now = self.before_the_last_turn;
    }

    pub fn is_drawn(&self) -> bool {
        self.draw_clock.is_some_and(|limit| self.here().position.half_move_clock() >= limit)
    }

    pub fn expect_a_turn(&self) -> Result<(), Stop> {
        let over = "the game was already over";
        let reason = match &self.short {
            Some(short) => short.why_illegal.clone(),
            None if self.winner.is_some() => format!("{over}: the king had been captured"),
            None if self.is_drawn() => {
                format!("{over}: the half-move clock had reached {}", self.here().position.half_move_clock())
            }
            None if self.is_over => format!("{over}: it is said to have ended"),
            None => return Ok(()),
        };
        Err(Stop(Status::IllegalTurn, reason))
    }

    /// Every mention of a turn's dice must agree.
    pub fn roll(&mut self, dice: Dice) -> Result<(), Stop> {
        let Written { position, counters } = self.here();
        let known = position.dice();
        self.now = Some(Written {
            position: position.with_dice(if known.is_empty() { dice } else { known }),
            counters,
        });
        if dice.is_empty() {
            return Ok(());
        }
        claim(known.is_empty() || known == dice, || {
            format!("the turn's dice are given as {known} and as {dice}")
        })?;
        let (variant, due) = (self.variant, if self.variant == Variant::Classic { 3 } else { 2 });
        claim(dice.len() == due, || {
            format!("a {variant} turn has {due} dice, and this one has {}", dice.len())
        })?;
        let is_first = if counters == 2 {
            position.full_move_number() == 1
        } else {
            self.turns < 2 && !self.began_midway
        };
        claim(!(self.has_opening_pawn && is_first) || dice.contains(PieceKind::Pawn), || {
            format!("under opening-pawn each side's first roll holds a Pawn, and this one is {dice}")
        })
    }

    pub fn choose(&mut self, offers: &[Dice], selected: Option<u64>) -> Result<(), Stop> {
        claim(self.variant != Variant::Classic, || "a classic turn has no offers".to_owned())?;
        let are_two_pairs = offers.len() == 2 && offers.iter().all(|offer| offer.len() == 2);
        claim(are_two_pairs, || "the offers are not two pairs".to_owned())?;
        let (dice, listed) = (self.here().position.dice(), format!("{} and {}", offers[0], offers[1]));
        let Some(index) = selected else {
            return claim(dice.is_empty() || offers.contains(&dice), || {
                format!("the dice are {dice}, but the offers are {listed}")
            });
        };
        claim(index < 2, || format!("the selected pair is number {index}, and the offers are 0 and 1"))?;
        let selected = offers[index as usize];
        claim(dice.is_empty() || dice == selected, || {
            format!("the dice are {dice}, but of the offers {listed} the one selected is {selected}")
        })?;
        self.roll(selected)
    }

    /// After a short turn, services store the board before its moves or after them, and the rest as they please.
    pub fn check_short_board(&self, stored: &Written, compared: &mut Compared) -> Result<(), Stop> {
        compared.positions += 1;
        let (stored, before) = (positions::board(stored), self.here());
        let so_far = positions::board(self.short.as_ref().map_or(&before, |short| &short.so_far));
        if stored == so_far || stored == positions::board(&before) {
            return Ok(());
        }
        Err(Stop(
            Status::WrongPosition,
            format!("the stored board is {stored}, and the moves lead to {so_far}"),
        ))
    }

    /// Services differ on whose turn it is after a king capture.
    pub fn check_side(&self, side: Color) -> Result<(), Stop> {
        let mover = self.here().position.side_to_move();
        claim(side == mover || self.winner.is_some(), || {
            format!("it is said to be {}'s turn, and {} is to move", name(side), name(mover))
        })
    }

    pub fn check_tree(&self, paths: &str, compared: &mut Compared) -> Result<(), Stop> {
        let position = self.here().position;
        if position.dice().is_empty() {
            return if paths.is_empty() {
                Ok(())
            } else {
                Err(Stop::unreadable("the tree's position has no dice"))
            };
        }
        compared.trees += 1;
        tree::check(&position, paths)
    }

    pub fn play(&mut self, moves: &[Move], compared: &mut Compared) -> Result<(), Stop> {
        let before = self.here();
        // With no dice every turn would be a legal pass, and the audit could not fail.
        if before.position.dice().is_empty() {
            return Err(Stop::unreadable("the turn has no `dice`"));
        }
        compared.turns += 1;
        let ruled = ruling(&before.position, moves);
        let after = || {
            let position = ruled.dfen.as_ref().and_then(|dfen| dfen.parse().ok());
            Written { position: position.expect("moves that can be played lead to a position"), ..before }
        };
        match (ruled.verdict, ruled.reason) {
            (Legality::Unfinished, Some(why_illegal)) => {
                let played =
                    if ruled.path.is_empty() { "no move".to_owned() } else { format!("only {}", ruled.path) };
                self.short = Some(Short { played, why_illegal, so_far: after() });
            }
            (_, Some(reason)) => return Err(Stop(Status::IllegalTurn, reason)),
            (_, None) => {
                (self.before_the_last_turn, self.now) = (Some(before), Some(after()));
                self.winner = ruled.king_capture.then(|| before.position.side_to_move());
                self.turns += 1;
            }
        }
        Ok(())
    }
}
