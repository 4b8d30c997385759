//! Playing a match's games on several threads, and reporting the score.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use oracle_harness::terminal::{progress_bar, say, say_json};
use oracle_harness::{Conclusion, interrupt, pool};
use oracle_wire::words::counted;
use serde::Serialize;

use crate::record::{Record, Termination};
use crate::saved::SavedGames;
use crate::score::{Elo, Score};
use crate::standings::{Forfeit, Standings};

pub struct Match<Setup> {
    pub players: [String; 2],
    pub setup: Setup,
    pub seed: u64,
    pub games: u64,
    pub jobs: NonZeroUsize,
    pub saved: Option<SavedGames>,
    pub prints_json: bool,
}

#[derive(Serialize)]
struct Summary<Setup> {
    players: [String; 2],
    #[serde(flatten)]
    setup: Setup,
    seed: u64,
    games: u64,
    #[serde(flatten)]
    score: Score,
    #[serde(rename = "score")]
    share: f64,
    elo: Elo,
    endings: BTreeMap<Termination, u64>,
    forfeits: Vec<Forfeit>,
}

impl<Setup: Serialize + Send> Match<Setup> {
    /// `play` plays the game with an index from 0, and gives no record if a signal cuts it short.
    pub fn run(self, play: impl Fn(u64) -> Result<Option<Record<Setup>>> + Sync) -> Result<Conclusion> {
        let Match { players, setup, seed, games, jobs, saved, prints_json } = self;
        interrupt::catch()?;
        let play_and_save = |index| -> Result<Option<Record<Setup>>> {
            let record = if index < games { play(index)? } else { None };
            if let (Some(saved), Some(record)) = (&saved, &record) {
                saved.add(record)?;
            }
            Ok(record)
        };
        let (mut standings, mut went) = (Standings::new(), Ok(()));
        let bar = progress_bar(games as usize, "games");
        let (_, after_a_signal) = pool::run(
            vec![(); jobs.get()],
            |(), index| play_and_save(index).transpose(),
            |played| {
                bar.inc(1);
                went = played.and_then(|record| standings.add(record));
                if went.is_err() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            },
        );
        bar.finish_and_clear();
        for played in after_a_signal {
            went = went.and_then(|()| standings.add(played?));
        }
        // The file is put in order even after an error.
        let played = standings.score.games();
        went.and(saved.map_or(Ok(()), |saved| saved.finish(played > 0)))?;

        ensure!(played > 0, "the match was interrupted before any pair of games had ended");
        if prints_json {
            let Standings { score, endings, forfeits, .. } = standings;
            let (share, elo) = (score.share(), score.elo());
            say_json(&Summary { players, setup, seed, games: played, score, share, elo, endings, forfeits })?;
        } else {
            say(&standings.in_words(&players, seed))?;
        }
        ensure!(played == games, "the match was interrupted after {}", counted(played, "game"));
        Ok(Conclusion::Success)
    }
}
