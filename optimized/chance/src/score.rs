//! What a node is asked, and what it answers.

/// The values, both ends included, that a caller needs to know exactly.
///
/// Only a value strictly outside may be answered with a bound, so ties survive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub(crate) alpha: i64,
    pub(crate) beta: i64,
}

impl Window {
    /// Every value, so that a complete answer is exact.
    pub const FULL: Self = Self { alpha: i64::MIN, beta: i64::MAX };

    /// The window from `alpha` to `beta`, or `None` if `alpha > beta`.
    pub const fn new(alpha: i64, beta: i64) -> Option<Self> {
        if alpha <= beta { Some(Self { alpha, beta }) } else { None }
    }

    /// The least value in the window.
    pub const fn alpha(self) -> i64 {
        self.alpha
    }

    /// The greatest value in the window.
    pub const fn beta(self) -> i64 {
        self.beta
    }

    /// Whether `score` is exact or proves that the value is outside.
    #[inline]
    pub const fn is_answered_by(self, score: Score) -> bool {
        match score {
            Score::Exact(_) => true,
            Score::AtLeast(bound) => bound > self.beta,
            Score::AtMost(bound) => bound < self.alpha,
            Score::Incomplete => false,
        }
    }
}

/// What is known of a value. Scores have no order, so that an incomplete one cannot be ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Score {
    /// The value itself, which may lie outside the window.
    Exact(i64),
    /// A lower bound. From a chance node, it is strictly above the window.
    AtLeast(i64),
    /// An upper bound. From a chance node, it is strictly below the window.
    AtMost(i64),
    /// The search was cancelled, and nothing is known.
    Incomplete,
}

impl Score {
    /// The value, if it is known exactly.
    pub const fn exact(self) -> Option<i64> {
        match self {
            Self::Exact(value) => Some(value),
            _ => None,
        }
    }
}

/// The outcome of searching a node: its [`Score`] and how that was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Report {
    pub(crate) score: Score,
    pub(crate) any_loss: bool,
    pub(crate) work: u64,
    pub(crate) resolved: usize,
}

impl Report {
    /// A report of `score`, with no loss, no work and no classes.
    pub const fn new(score: Score) -> Self {
        Self { score, any_loss: false, work: 0, resolved: 0 }
    }

    /// Sets the mark that [`any_loss`](Self::any_loss) reads.
    pub const fn with_loss(self, any_loss: bool) -> Self {
        Self { any_loss, ..self }
    }

    /// Sets the units that [`work`](Self::work) reads.
    pub const fn with_work(self, work: u64) -> Self {
        Self { work, ..self }
    }

    /// Sets the count that [`classes_resolved`](Self::classes_resolved) reads.
    pub const fn with_classes_resolved(self, resolved: usize) -> Self {
        Self { resolved, ..self }
    }

    /// What is known of the value.
    pub const fn score(&self) -> Score {
        self.score
    }

    /// Whether a line that was searched loses the game. Lines that were pruned are not seen.
    pub const fn any_loss(&self) -> bool {
        self.any_loss
    }

    /// The units that the call charged to its control.
    pub const fn work(&self) -> u64 {
        self.work
    }

    /// How many of the node's own classes were valued exactly; 0 for a leaf or an answer from a table.
    pub const fn classes_resolved(&self) -> usize {
        self.resolved
    }
}

/// What the player who decides after the chance event wants of the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The greatest value, so any one choice is a lower bound.
    Maximize,
    /// The least value, so any one choice is an upper bound.
    Minimize,
}
