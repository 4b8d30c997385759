//! The generalised sequential probability ratio test, on the points of pairs.
//!
//! Each hypothesis gives a pair's mean share of the points, and says nothing else of how the five scores are spread. So
//! its likelihood is that of the spread with this mean which fits the pairs best.

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::score::Score;

/// ln(0.95 / 0.05): each hypothesis is wrongly refused one time in twenty.
pub const BOUND: f64 = 2.944_438_979_166_440_3;
/// The count of a score that no pair has had, so that every mean stays possible.
const UNSEEN: f64 = 1e-3;
const MOST_ELO: f64 = 1000.0;

#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Sprt {
    pub elo0: f64,
    pub elo1: f64,
}

/// The hypothesis that is accepted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Verdict {
    H0,
    H1,
}

impl Sprt {
    pub const USUAL: Sprt = Sprt { elo0: 0.0, elo1: 20.0 };

    pub fn new(elo0: f64, elo1: f64) -> Result<Sprt> {
        ensure!(
            -MOST_ELO <= elo0 && elo0 < elo1 && elo1 <= MOST_ELO,
            "the test needs two Elo differences from -{MOST_ELO} to {MOST_ELO}, the lesser first"
        );
        Ok(Sprt { elo0, elo1 })
    }

    /// The logarithm of how much likelier the pairs are at `elo1` than at `elo0`.
    pub fn llr(self, score: &Score) -> f64 {
        let counts = score.pairs.map(|count| UNSEEN.max(count as f64));
        log_likelihood(&counts, self.elo1) - log_likelihood(&counts, self.elo0)
    }

    pub fn verdict(self, score: &Score) -> Option<Verdict> {
        let llr = self.llr(score);
        (llr.abs() >= BOUND).then_some(if llr > 0.0 { Verdict::H1 } else { Verdict::H0 })
    }
}

/// Less a constant. The best spread gives a score that lies d above the mean its share of the pairs over 1 + t d, where
/// t makes the mean right. The excess of the mean falls as t grows, so bisection finds it.
fn log_likelihood(counts: &[f64; 5], elo: f64) -> f64 {
    let mean = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
    let scores = || counts.iter().zip([0.0, 0.25, 0.5, 0.75, 1.0].map(|share| share - mean));
    let (mut low, mut high) = (-1.0 / (1.0 - mean), 1.0 / mean);
    for _ in 0..50 {
        let t = f64::midpoint(low, high);
        let excess: f64 = scores().map(|(count, d)| count * d / (1.0 + t * d)).sum();
        *(if excess > 0.0 { &mut low } else { &mut high }) = t;
    }
    let t = f64::midpoint(low, high);
    -scores().map(|(count, d)| count * (1.0 + t * d).ln()).sum::<f64>()
}
