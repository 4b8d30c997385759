//! Playing one game of a match.

use std::time::Duration;

use anyhow::Result;
use banqi_optimized::{Action, Ending, Game, Piece, Recorded, Variant};
use banqi_protocol::Rules;
use banqi_words::ending::why_ended;
use banqi_words::legality::why_illegal;
use oracle_harness::interrupt;
use rand::seq::SliceRandom;

use crate::arena::player::{Own, Player};
use crate::arena::program::{Loss, Program};
use oracle_arena::{Record, Termination};
use oracle_fixture_gen::{Random, random};

pub struct Referee {
    pub players: [Player; 2],
    pub variant: Variant,
    /// The variant's rules, as they were named.
    pub rules: Rules,
    pub seed: u64,
    /// A program's time for all its actions of a game.
    pub clock: Duration,
    /// How long a program may take over any other command.
    pub timeout: Duration,
}

/// What all the games of a match have in common.
#[derive(serde::Serialize)]
pub struct Setup {
    rules: Rules,
    initial_bfen: String,
}

enum Seat {
    Own(Own, Box<Random>),
    Program(Program),
}

impl Referee {
    pub fn setup(&self) -> Setup {
        Setup { rules: self.rules, initial_bfen: self.variant.start().to_string() }
    }

    /// Plays the game with this index. Games 2n and 2n + 1 have the same shuffle, with the seats swapped.
    /// A game that a signal cuts short has no record.
    ///
    /// # Errors
    ///
    /// If a program cannot be started.
    pub fn play(&self, index: u64) -> Result<Option<Record<Setup>>> {
        let (pair, swap) = (index / 2, (index % 2) as usize);
        let players = [&self.players[swap], &self.players[1 - swap]];
        let seat = |number: usize| -> Result<Seat> {
            Ok(match players[number] {
                Player::Own(own) => {
                    Seat::Own(*own, Box::new(random(self.seed, 3 * pair + 1 + number as u64)))
                }
                Player::Program(command) => Seat::Program(Program::start(command, self.clock, self.timeout)?),
            })
        };
        let mut seats = [seat(0)?, seat(1)?];
        let mut game = Game::new(self.variant.start(), self.variant.rules());
        let conducted = self.conduct(&mut game, &mut seats, &self.shuffle(pair));
        if interrupt::requested() {
            return Ok(None);
        }
        let answered =
            seats.each_ref().map(|seat| !matches!(seat, Seat::Program(program) if !program.has_answered));
        let (referee, winner, reason) = match conducted {
            Err((loser, Loss { termination, reason })) => (termination, Some(1 - loser), reason),
            Ok(()) => {
                let ending = game.ending().expect("it was played out");
                // Whoever loses by the rules is to move.
                let winner = ending.winner().map(|_| 1 - game.history().len() % 2);
                (termination(ending), winner, why_ended(&game).unwrap_or_default())
            }
        };
        for (number, seat) in seats.into_iter().enumerate() {
            let has_broken_down = referee.is_a_breakdown() && winner != Some(number);
            if let (Seat::Program(program), false) = (seat, has_broken_down) {
                program.quit();
            }
        }
        Ok(Some(Record {
            format: 2,
            game: "banqi",
            id: index + 1,
            setup: self.setup(),
            players: players.map(Player::to_string),
            actions: game.history().iter().map(Recorded::to_string).collect::<Vec<_>>().join(" "),
            referee,
            winner,
            reason,
            answered,
        }))
    }

    /// The piece under each square's tile.
    fn shuffle(&self, pair: u64) -> Vec<Piece> {
        let pool = self.variant.start().outcomes();
        let mut pieces: Vec<Piece> = pool.flat_map(|(piece, count)| (0..count).map(move |_| piece)).collect();
        pieces.shuffle(&mut random(self.seed, 3 * pair));
        pieces
    }

    /// Plays until the rules end the game, a seat loses it otherwise, or a signal comes.
    fn conduct(&self, game: &mut Game, seats: &mut [Seat; 2], hidden: &[Piece]) -> Result<(), (usize, Loss)> {
        tell_programs(seats, |program| program.prepare(&self.variant))?;
        while game.ending().is_none() && !interrupt::requested() {
            let mover = game.history().len() % 2;
            let action = match &mut seats[mover] {
                Seat::Own(own, random) => own.choose(game, game.rules(), random),
                Seat::Program(program) => program
                    .choose(game.position())
                    .and_then(|action| legal(game, action))
                    .map_err(|loss| (mover, loss))?,
            };
            let square = self.variant.size().number(action.from()).expect("the action is legal");
            let recorded = Recorded::of_move(action)
                .unwrap_or(Recorded::flip(action.from(), hidden[usize::from(square)]));
            game.play(recorded).expect("the action is legal");
            let told = tell_programs(seats, |program| program.tell(recorded));
            // A program may leave as soon as it sees that the game is over.
            if game.ending().is_none() {
                told?;
            }
        }
        Ok(())
    }
}

fn termination(ending: Ending) -> Termination {
    match ending {
        Ending::Clock => Termination::Clock,
        Ending::PlyLimit => Termination::PlyLimit,
        Ending::Repetition => Termination::Repetition,
        _ => Termination::Decided,
    }
}

fn legal(game: &Game, action: Action) -> Result<Action, Loss> {
    match why_illegal(game, action.into()) {
        Some(illegal) => {
            Err(Loss::forfeit(format!("{action} is illegal in {}: {}", game.position(), illegal.reason)))
        }
        None => Ok(action),
    }
}

fn tell_programs(
    seats: &mut [Seat; 2],
    tell: impl Fn(&mut Program) -> Result<(), Loss>,
) -> Result<(), (usize, Loss)> {
    seats.iter_mut().enumerate().try_for_each(|(number, seat)| match seat {
        Seat::Program(program) => tell(program).map_err(|loss| (number, loss)),
        Seat::Own(..) => Ok(()),
    })
}
