//! Playing one game of a match.

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Error, Result};
use oracle_harness::interrupt;

use crate::game::Arena;
use crate::player::{Loss, Player, random};
use crate::record::{End, Played, Record};
use crate::run::Settings;
use crate::saved::SavedGames;

pub type Players<G> = [Box<dyn Player<<G as Arena>::Game>>; 2];

pub struct Referee<'a, G: Arena> {
    pub setup: &'a G::Setup,
    pub names: &'a [String; 2],
    pub settings: &'a Settings,
    pub saved: Option<&'a SavedGames>,
    /// Set once the match needs no more games.
    pub is_over: AtomicBool,
}

impl<G: Arena> Referee<'_, G> {
    /// Plays and saves the game with this index. Games 2n and 2n + 1 have the same luck, with the seats swapped.
    /// There is nothing if the match ends meanwhile.
    pub fn play(&self, players: &mut Players<G>, index: u64) -> Result<Option<Played>> {
        let (pair, [first, second]) = (index / 2, players);
        let is_swapped = index % 2 == 1;
        let mut seats =
            if is_swapped { [&mut **second, &mut **first] } else { [&mut **first, &mut **second] };
        let (mut game, mut luck) = G::begin(self.setup, random(self.settings.seed, 3 * pair));
        let conducted = self.conduct(&mut game, &mut luck, &mut seats, pair);
        let (end, is_illegal) = match conducted {
            Ok(Some(end)) => (end, false),
            Ok(None) => return Ok(None),
            Err((loser, error)) => {
                let Loss { termination, reason, is_illegal } = error.downcast()?;
                // A signal looks like a program's silence.
                if interrupt::requested() {
                    return Ok(None);
                }
                if termination.is_a_breakdown() {
                    seats[loser].restart();
                }
                (End { termination, winner: Some(1 - loser), reason }, is_illegal)
            }
        };
        let played =
            Played { id: index + 1, end, is_illegal, answered: seats.map(|seat| seat.has_answered()) };
        if let Some(saved) = self.saved {
            let record = Record {
                format: 2,
                game: G::NAME,
                id: played.id,
                setup: self.setup,
                players: [is_swapped, !is_swapped]
                    .map(|is_second| self.names[usize::from(is_second)].as_str()),
                moves: G::moves(&game),
                referee: played.end.termination,
                winner: played.end.winner.map(G::seat),
                reason: &played.end.reason,
            };
            saved.add(&played, serde_json::to_string(&record)?)?;
        }
        Ok(Some(played))
    }

    /// An error comes with the seat whose it is.
    fn conduct(
        &self,
        game: &mut G::Game,
        luck: &mut G::Luck,
        seats: &mut [&mut (dyn Player<G::Game> + 'static); 2],
        pair: u64,
    ) -> Result<Option<End>, (usize, Error)> {
        let &Settings { seed, clock, timeout, .. } = self.settings;
        for (seat, player) in seats.iter_mut().enumerate() {
            player.begin(game, clock, timeout).map_err(|error| (seat, error))?;
        }
        let mut randoms = [1, 2].map(|stream| random(seed, 3 * pair + stream));
        let mut mover = 0;
        loop {
            let text = seats[mover].choose(game, &mut randoms[mover]).map_err(|error| (mover, error))?;
            // A search that was cut short has not given its own move.
            if interrupt::requested() || self.is_over.load(Ordering::Relaxed) {
                return Ok(None);
            }
            G::play(game, luck, &text).map_err(|reason| (mover, Loss::illegal(reason).into()))?;
            let end = G::end(game);
            for (seat, player) in seats.iter_mut().enumerate() {
                match player.see(game) {
                    // A program may leave as soon as it sees that the game is over.
                    Err(_) if end.is_some() => player.restart(),
                    seen => seen.map_err(|error| (seat, error))?,
                }
            }
            if end.is_some() {
                return Ok(end);
            }
            mover = 1 - mover;
        }
    }
}
