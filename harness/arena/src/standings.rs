//! The games of a match so far, counted in pairs.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use oracle_harness::terminal::one_line;
use serde::Serialize;

use crate::record::{Played, Termination};
use crate::score::Score;

/// A game that was lost on time, by a crash or by an illegal move.
#[derive(Serialize)]
pub struct Forfeit {
    pub game: u64,
    /// The loser's index among the match's players.
    pub player: usize,
    pub reason: String,
}

#[derive(Default)]
pub struct Standings {
    pub score: Score,
    pub endings: BTreeMap<Termination, u64>,
    pub forfeits: Vec<Forfeit>,
    /// For each of the match's players.
    pub has_broken_a_rule: [bool; 2],
    /// The first game of a pair, which counts only with the second.
    waiting: Option<Played>,
}

impl Standings {
    pub fn add(&mut self, second: Played, names: &[String; 2]) -> Result<()> {
        let Some(first) = self.waiting.take().filter(|first| first.id % 2 == 1 && first.id + 1 == second.id)
        else {
            self.waiting = Some(second);
            return Ok(());
        };
        // In a pair each player is once the first to be asked.
        for (name, (game, other)) in names.iter().zip([(&first, &second), (&second, &first)]) {
            ensure!(
                self.score.games() > 0 || game.answered[0] || other.answered[1],
                "{} never answered, so there was no match: {}",
                one_line(name),
                game.end.reason
            );
        }
        self.score.add([first.half_points(), second.half_points()]);
        for played in [first, second] {
            *self.endings.entry(played.end.termination).or_default() += 1;
            if played.end.termination.is_a_breakdown() {
                let player = played.half_points() / 2;
                self.has_broken_a_rule[player] |= played.is_illegal;
                self.forfeits.push(Forfeit { game: played.id, player, reason: played.end.reason });
            }
        }
        Ok(())
    }
}
