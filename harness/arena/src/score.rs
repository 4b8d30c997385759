//! The score of a match, and its Elo difference.

use serde::Serialize;

/// For the first player.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Score {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    /// How many pairs gave 0, 1/2, 1, 3/2 and 2 points.
    pub pairs: [u64; 5],
}

/// `None` stands for an infinite difference.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Elo {
    pub difference: Option<f64>,
    /// The bounds of the 95% interval.
    pub low: Option<f64>,
    pub high: Option<f64>,
}

impl Score {
    /// Counts a pair, from the half points of each of its games.
    pub fn add(&mut self, half_points: [usize; 2]) {
        for points in half_points {
            *[&mut self.losses, &mut self.draws, &mut self.wins][points] += 1;
        }
        self.pairs[half_points[0] + half_points[1]] += 1;
    }

    pub fn games(&self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// The share of the points, from 0 to 1.
    pub fn share(&self) -> f64 {
        (2 * self.wins + self.draws) as f64 / (2 * self.games()) as f64
    }

    /// The two games of a pair share their luck, so the spread is that of the pairs.
    pub fn elo(&self) -> Elo {
        let (share, pairs) = (self.share(), (self.games() / 2) as f64);
        let square = |points: usize| (points as f64 / 4.0 - share).powi(2);
        let squares: f64 = (0..5).map(|points| self.pairs[points] as f64 * square(points)).sum();
        // One imagined pair at each extreme keeps a few pairs that ended alike from looking certain.
        let variance = (squares + square(0) + square(4)) / (pairs + 1.0);
        let margin = 1.96 * (variance / pairs).sqrt();
        Elo { difference: elo(share), low: elo(share - margin), high: elo(share + margin) }
    }
}

/// To a tenth of a point.
fn elo(share: f64) -> Option<f64> {
    (share > 0.0 && share < 1.0).then(|| (4000.0 * (share / (1.0 - share)).log10()).round() / 10.0 + 0.0)
}
