//! A player's choice among replies, with alpha-beta cuts.

use std::ops::ControlFlow::{self, Break, Continue};

use oracle_chance::{Goal, Report, Score, Window};

/// The best of the replies seen so far.
///
/// Inside, the player always maximises: a minimiser's values are complemented, which reverses their order
/// and, unlike negation, cannot overflow.
pub(crate) struct AlphaBeta {
    goal: Goal,
    window: Window,
    /// The greatest exact value.
    value: Option<i64>,
    /// The greatest upper bound of the other replies.
    ceiling: Option<i64>,
    any_loss: bool,
}

impl AlphaBeta {
    pub(crate) fn new(goal: Goal, window: Window) -> Self {
        Self { goal, window: goal.orient_window(window), value: None, ceiling: None, any_loss: false }
    }

    /// The window for the next reply. Below the root only the value matters, so a tie need not be exact.
    pub(crate) fn window(&self) -> Window {
        let (alpha, beta) = (self.window.alpha(), self.window.beta());
        let alpha = self.value.map_or(alpha, |value| value.saturating_add(1).clamp(alpha, beta));
        self.goal.orient_window(ordered_window(alpha, beta))
    }

    /// Takes in a reply, and breaks with the choice's report if no other reply can matter.
    #[inline]
    pub(crate) fn offer(&mut self, reply: Report) -> ControlFlow<Report> {
        self.any_loss |= reply.any_loss();
        match self.goal.orient_score(reply.score()) {
            Score::Exact(value) if value <= self.window.beta() => self.value = self.value.max(Some(value)),
            Score::AtMost(bound) => self.ceiling = self.ceiling.max(Some(bound)),
            Score::Exact(bound) | Score::AtLeast(bound) => return Break(self.report(Score::AtLeast(bound))),
            Score::Incomplete => return Break(self.report(Score::Incomplete)),
        }
        Continue(())
    }

    /// The report once every reply has been offered.
    pub(crate) fn finish(&self) -> Report {
        self.report(match self.ceiling {
            Some(ceiling) if self.ceiling > self.value => Score::AtMost(ceiling),
            _ => self.value.map_or(Score::Incomplete, Score::Exact),
        })
    }

    fn report(&self, score: Score) -> Report {
        Report::new(self.goal.orient_score(score)).with_loss(self.any_loss)
    }
}

/// For `alpha <= beta`. The full window would be sound in place of any other.
#[inline]
pub(crate) fn ordered_window(alpha: i64, beta: i64) -> Window {
    debug_assert!(alpha <= beta);
    Window::new(alpha, beta).unwrap_or(Window::FULL)
}

/// Maps values so that a player prefers the greater. Each map is its own inverse.
pub(crate) trait Orient {
    fn orient(self, value: i64) -> i64;
    fn orient_window(self, window: Window) -> Window;
    fn orient_score(self, score: Score) -> Score;
}

impl Orient for Goal {
    #[inline]
    fn orient(self, value: i64) -> i64 {
        if self == Self::Maximize { value } else { !value }
    }

    #[inline]
    fn orient_window(self, window: Window) -> Window {
        if self == Self::Maximize { window } else { ordered_window(!window.beta(), !window.alpha()) }
    }

    #[inline]
    fn orient_score(self, score: Score) -> Score {
        match (self, score) {
            (Self::Maximize, _) | (_, Score::Incomplete) => score,
            (_, Score::Exact(value)) => Score::Exact(!value),
            (_, Score::AtLeast(bound)) => Score::AtMost(!bound),
            (_, Score::AtMost(bound)) => Score::AtLeast(!bound),
        }
    }
}
