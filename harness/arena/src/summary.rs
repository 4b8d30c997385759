//! The report of a match, as JSON and in words.

use std::collections::BTreeMap;
use std::fmt;

use oracle_harness::terminal::one_line;
use oracle_wire::words::counted;
use serde::Serialize;

use crate::game::Arena;
use crate::record::Termination;
use crate::run::Settings;
use crate::score::{Elo, Score};
use crate::sprt::{BOUND, Sprt, Verdict};
use crate::standings::{Forfeit, Standings};

const FORFEITS_SHOWN: usize = 10;

#[derive(Serialize)]
pub struct Summary<Setup> {
    game: &'static str,
    players: [String; 2],
    #[serde(flatten)]
    setup: Setup,
    seed: u64,
    pub games: u64,
    #[serde(flatten)]
    score: Score,
    #[serde(rename = "score")]
    share: f64,
    elo: Elo,
    sprt: Option<Test>,
    endings: BTreeMap<Termination, u64>,
    forfeits: Vec<Forfeit>,
    /// For each player that has broken a rule.
    advice: Vec<String>,
    #[serde(skip)]
    rules: String,
    #[serde(skip)]
    pub is_interrupted: bool,
}

#[derive(Serialize)]
struct Test {
    #[serde(flatten)]
    sprt: Sprt,
    llr: f64,
    verdict: Option<Verdict>,
}

impl<Setup> Summary<Setup> {
    pub(crate) fn new<G: Arena<Setup = Setup>>(
        players: [String; 2],
        setup: Setup,
        settings: &Settings,
        Standings { score, endings, forfeits, has_broken_a_rule, .. }: Standings,
        advice: [String; 2],
        is_interrupted: bool,
    ) -> Self {
        let advice = (0..2).filter(|player| has_broken_a_rule[*player]).map(|player| {
            one_line(&format!(
                "{} does not play by the rules. To find which it has wrong, {}",
                players[player], advice[player]
            ))
        });
        let test = |sprt: Sprt| Test {
            sprt,
            llr: (100.0 * sprt.llr(&score)).round() / 100.0,
            verdict: sprt.verdict(&score),
        };
        Summary {
            game: G::NAME,
            advice: advice.collect(),
            players,
            rules: G::rules_in_words(&setup),
            setup,
            seed: settings.seed,
            games: score.games(),
            score,
            share: score.share(),
            elo: score.elo(),
            sprt: settings.sprt.map(test),
            endings,
            forfeits,
            is_interrupted,
        }
    }
}

impl<Setup> fmt::Display for Summary<Setup> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Summary { seed, share, elo, score: Score { wins, draws, losses, .. }, .. } = *self;
        let players = self.players.each_ref().map(|player| one_line(player));
        let points =
            |elo: Option<f64>, infinite: &str| elo.map_or(infinite.to_owned(), |elo| format!("{elo:+.0}"));
        writeln!(f, "{} against {}: {}, seed {seed}", players[0], players[1], counted(self.games, "game"))?;
        writeln!(f, "won {wins}, drew {draws}, lost {losses}: {:.1}% of the points", 100.0 * share)?;
        writeln!(
            f,
            "Elo {}, and with 95% confidence from {} to {}",
            points(elo.difference, if share > 0.5 { "+inf" } else { "-inf" }),
            points(elo.low, "-inf"),
            points(elo.high, "+inf"),
        )?;
        if let Some(Test { sprt: Sprt { elo0, elo1, .. }, llr, verdict }) = self.sprt {
            let found = match verdict {
                Some(Verdict::H1) => {
                    format!("passed: the first player's lead is {elo1:+} Elo rather than {elo0:+}")
                }
                Some(Verdict::H0) => {
                    format!("failed: the first player's lead is {elo0:+} Elo rather than {elo1:+}")
                }
                None => format!("undecided: it needs more games to tell {elo0:+} Elo from {elo1:+}"),
            };
            writeln!(f, "SPRT {found} (LLR {llr:.2}, bounds -{BOUND:.2} and {BOUND:.2})")?;
        }
        let endings = Vec::from_iter(self.endings.iter().map(|(ending, count)| format!("{ending} {count}")));
        write!(f, "endings: {}\n{}", endings.join(", "), self.rules)?;
        for Forfeit { game, player, reason } in self.forfeits.iter().take(FORFEITS_SHOWN) {
            write!(f, "\ngame {game}: {} forfeits: {reason}", players[*player])?;
        }
        if self.forfeits.len() > FORFEITS_SHOWN {
            write!(f, "\n{} more; --json lists all", self.forfeits.len() - FORFEITS_SHOWN)?;
        }
        self.advice.iter().try_for_each(|advice| write!(f, "\n{advice}"))
    }
}
