//! A port as a player.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use oracle_harness::hello::CHOOSE;
use oracle_harness::port::{Breakdown, Launcher, Running};
use oracle_harness::terminal::{excerpt, one_line};
use rand::RngExt;
use serde_json::json;

use crate::game::Arena;
use crate::player::{Loss, Player, Random};

pub struct Port<G: Arena> {
    launcher: Arc<Launcher>,
    setup: G::Setup,
    running: Option<(Running, G::Abilities)>,
    left: Duration,
    requests: u64,
    has_answered: bool,
}

impl<G: Arena> Port<G> {
    pub fn new(launcher: Arc<Launcher>, setup: G::Setup) -> Port<G> {
        Port { launcher, setup, running: None, left: Duration::ZERO, requests: 0, has_answered: false }
    }
}

impl<G: Arena> Player<G::Game> for Port<G> {
    fn begin(&mut self, _: &G::Game, clock: Duration, _: Duration) -> Result<()> {
        self.left = clock;
        if self.running.is_none() {
            let cannot =
                |error| Loss::forfeit(one_line(&format!("it could not be started again: {error:#}")));
            let (running, hello) = self.launcher.start::<G>().map_err(cannot)?;
            self.running = Some((running, hello.abilities));
        }
        Ok(())
    }

    fn choose(&mut self, game: &G::Game, random: &mut Random) -> Result<String> {
        let (running, abilities) = self.running.as_mut().expect("the game has begun");
        self.requests += 1;
        let mut request = G::request(&self.setup, game, abilities);
        request["op"] = json!(CHOOSE);
        request["id"] = json!(self.requests);
        request["time_left_ms"] = json!(self.left.as_millis() as u64);
        request["seed"] = json!(random.random_range(0..=i32::MAX));
        let asked = Instant::now();
        let answer = running.ask_within(&request, self.left).map_err(loss)?;
        self.left = self.left.saturating_sub(asked.elapsed());

        let shown = || excerpt(&answer.to_string(), 200);
        if !answer["error"].is_null() {
            let code = answer["error"].as_str().unwrap_or_default();
            bail!(match code == "game_over" || code.starts_with("illegal_") {
                true => Loss::illegal(format!("it refused a game that is legal and goes on: {}", shown())),
                false => Loss::forfeit(format!("it refused `{CHOOSE}`: {}", shown())),
            });
        }
        let Some(text) = answer[G::MOVE_KEY].as_str() else {
            bail!(Loss::forfeit(format!(
                "its answer to `{CHOOSE}` has no string `{}`: {}",
                G::MOVE_KEY,
                shown()
            )));
        };
        self.has_answered = true;
        G::excuse(game, abilities, text)
            .map_or(Ok(text.to_owned()), |reason| Err(Loss::forfeit(reason).into()))
    }

    fn restart(&mut self) {
        self.running = None;
    }

    fn has_answered(&self) -> bool {
        self.has_answered
    }
}

impl<G: Arena> Drop for Port<G> {
    fn drop(&mut self) {
        if let Some((running, _)) = self.running.take() {
            running.dismiss();
        }
    }
}

fn loss(Breakdown { symptom, detail, stderr }: Breakdown) -> Loss {
    if symptom.costs_a_timeout() {
        return Loss::on_time();
    }
    let said = stderr.last().map(|line| format!(": {line}")).unwrap_or_default();
    Loss::forfeit(one_line(&format!("{symptom}: {detail}{said}")))
}
