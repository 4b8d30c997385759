//! The answer of a root search, and the choice of one path from it.

use oracle_chance::Stats;
use rand_core::Rng;

use crate::Path;
use crate::search::eval::bounds::denominator;

/// How a root search ended: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RootOutcome {
    /// There is no legal turn, and so no path.
    Pass,
    /// The one path is the king capture of fewest micro-moves, the first in canonical order among equals.
    KingCapture,
    /// The paths are all those of the greatest value among the candidates valued, in canonical order.
    Best,
    /// The search was cancelled before it valued a candidate. The one path has the best leaf value, and is
    /// the first such in canonical order.
    Fallback,
}

/// The answer of [`Searcher::search`](crate::search::Searcher::search) or
/// [`Searcher::deepen`](crate::search::Searcher::deepen).
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct RootResult {
    pub(crate) outcome: RootOutcome,
    pub(crate) paths: Vec<Path>,
    pub(crate) numerator: Option<i64>,
    pub(crate) depth: u32,
    pub(crate) candidates: u64,
    pub(crate) candidates_valued: u64,
    pub(crate) cancelled: bool,
    pub(crate) work: u64,
    pub(crate) stats: Stats,
}

impl RootResult {
    /// An answer with no value, which took no work.
    pub(super) fn new(outcome: RootOutcome, path: Option<Path>, depth: u32) -> Self {
        Self {
            outcome,
            paths: path.into_iter().collect(),
            numerator: None,
            depth,
            candidates: 0,
            candidates_valued: 0,
            cancelled: false,
            work: 0,
            stats: Stats::default(),
        }
    }

    /// The best of `exact`, which is not empty.
    pub(super) fn best(exact: &[(Path, i64)], depth: u32, candidates_valued: u64) -> Self {
        let numerator = exact.iter().map(|&(_, value)| value).max();
        let paths =
            exact.iter().filter(|(_, value)| Some(*value) == numerator).map(|&(path, _)| path).collect();
        Self { paths, numerator, candidates_valued, ..Self::new(RootOutcome::Best, None, depth) }
    }

    /// How the search ended.
    pub const fn outcome(&self) -> RootOutcome {
        self.outcome
    }

    /// The paths that the [`outcome`](Self::outcome) describes.
    pub fn paths(&self) -> &[Path] {
        &self.paths
    }

    /// For [`RootOutcome::Best`] only, the paths' value to the side to move, over the
    /// [`denominator`](Self::denominator).
    pub const fn numerator(&self) -> Option<i64> {
        self.numerator
    }

    /// 216 to the power of one less than the depth.
    pub const fn denominator(&self) -> i64 {
        denominator(self.depth - 1)
    }

    /// The depth that was asked for or, when deepening, the one reached: 1 for a pass or a king capture.
    pub const fn depth(&self) -> u32 {
        self.depth
    }

    /// How many turns there were to choose from; none for a pass or a king capture.
    pub const fn candidates(&self) -> u64 {
        self.candidates
    }

    /// How many of the [`candidates`](Self::candidates) the paths are the best of, at the
    /// [`depth`](Self::depth). The count in [`stats`](Self::stats) is over all depths.
    pub const fn candidates_valued(&self) -> u64 {
        self.candidates_valued
    }

    /// Whether the control stopped the search before every candidate was valued at the greatest depth asked
    /// for. A pass and a king capture are never cancelled, nor is depth 1 unless it is deepened.
    pub const fn was_cancelled(&self) -> bool {
        self.cancelled
    }

    /// The units that the search charged.
    pub const fn work(&self) -> u64 {
        self.work
    }

    /// What this search did.
    pub const fn stats(&self) -> Stats {
        self.stats
    }

    /// The path to play, which is [`Path::PASS`] for a pass.
    ///
    /// For [`RootOutcome::Best`] this makes exactly one call of `next_u64`, even for a single path, and
    /// takes the path at `draw * paths / 2^64`. The other outcomes draw nothing.
    pub fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Path {
        // Rejection sampling would remove a bias below `paths / 2^64`, at the price of a second draw.
        let draw = if self.outcome == RootOutcome::Best { rng.next_u64() } else { 0 };
        let index = (u128::from(draw) * self.paths.len() as u128) >> 64;
        self.paths.get(index as usize).copied().unwrap_or(Path::PASS)
    }
}
