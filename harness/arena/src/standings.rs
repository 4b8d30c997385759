//! The games of a match so far, counted in pairs.

use std::collections::BTreeMap;

use anyhow::{Result, ensure};
use oracle_harness::terminal::one_line;
use oracle_wire::words::counted;
use serde::Serialize;

use crate::record::{Record, Termination};
use crate::score::Score;

const FORFEITS_SHOWN: usize = 10;

/// A game that was lost on time, by a crash or by an illegal action.
#[derive(Serialize)]
pub struct Forfeit {
    game: u64,
    /// The loser's index among the match's players.
    player: usize,
    reason: String,
}

pub struct Standings<Setup> {
    pub score: Score,
    pub endings: BTreeMap<Termination, u64>,
    pub forfeits: Vec<Forfeit>,
    /// The first game of a pair, which counts only with the second.
    waiting: Option<Record<Setup>>,
}

impl<Setup> Standings<Setup> {
    pub fn new() -> Standings<Setup> {
        Standings { score: Score::default(), endings: BTreeMap::new(), forfeits: Vec::new(), waiting: None }
    }

    pub fn add(&mut self, second: Record<Setup>) -> Result<()> {
        let Some(first) = self.waiting.take().filter(|first| first.id % 2 == 1 && first.id + 1 == second.id)
        else {
            self.waiting = Some(second);
            return Ok(());
        };
        // In a pair each player is once the first to be asked.
        for (game, other) in [(&first, &second), (&second, &first)] {
            ensure!(
                self.score.games() > 0 || game.answered[0] || other.answered[1],
                "{} never answered, so there was no match: {}",
                one_line(&game.players[0]),
                game.reason
            );
        }
        self.score.add([first.half_points(), second.half_points()]);
        for record in [first, second] {
            *self.endings.entry(record.referee).or_default() += 1;
            if record.referee.is_a_breakdown() {
                let player = record.half_points() / 2;
                self.forfeits.push(Forfeit { game: record.id, player, reason: record.reason });
            }
        }
        Ok(())
    }

    pub fn in_words(&self, players: &[String; 2], seed: u64) -> String {
        let Score { wins, draws, losses, .. } = self.score;
        let (share, elo) = (self.score.share(), self.score.elo());
        let players = players.each_ref().map(|player| one_line(player));
        let points =
            |elo: Option<f64>, infinite: &str| elo.map_or(infinite.to_owned(), |elo| format!("{elo:+.0}"));
        let endings: Vec<String> =
            self.endings.iter().map(|(ending, count)| format!("{ending} {count}")).collect();
        let mut lines = vec![
            format!(
                "{} against {}: {}, seed {seed}",
                players[0],
                players[1],
                counted(self.score.games(), "game")
            ),
            format!("won {wins}, drew {draws}, lost {losses}: {:.1}% of the points", 100.0 * share),
            format!(
                "Elo {}, and with 95% confidence from {} to {}",
                points(elo.difference, if share > 0.5 { "+inf" } else { "-inf" }),
                points(elo.low, "-inf"),
                points(elo.high, "+inf"),
            ),
            format!("endings: {}", endings.join(", ")),
        ];
        for Forfeit { game, player, reason } in self.forfeits.iter().take(FORFEITS_SHOWN) {
            lines.push(format!("game {game}: {} forfeits: {reason}", players[*player]));
        }
        if self.forfeits.len() > FORFEITS_SHOWN {
            lines.push(format!("{} more; --json lists all", self.forfeits.len() - FORFEITS_SHOWN));
        }
        lines.join("\n")
    }
}
