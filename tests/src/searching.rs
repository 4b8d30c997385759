//! Evaluators that both engines can search with, and the reference's answers under them.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::num::{NonZeroU32, NonZeroUsize};

use dicechess_optimized::search::{Evaluator, Material, RootOutcome, RootResult, Score, Window};
use dicechess_optimized::{Color, Position};
use dicechess_reference::{self as reference, Expectimax, Root};

/// An evaluator for both engines. Those that are not material read the DFEN, which is all that they share.
#[derive(Clone, Copy, Debug)]
pub enum Leaves {
    Material,
    /// Material, but not the built-in evaluator.
    OpaqueMaterial,
    /// A hash of the whole position, counters included, wide enough to be clamped.
    Hashed,
    /// As wide a hash without the counters, so that a position wrongly skipped or merged shows.
    HashedBoard,
    /// A hash without the counters, with so few values that ties abound.
    Coarse,
}

impl Leaves {
    pub const ALL: [Leaves; 5] =
        [Leaves::Material, Leaves::OpaqueMaterial, Leaves::Hashed, Leaves::HashedBoard, Leaves::Coarse];

    fn of_text(self, dfen: &str, for_white: bool) -> i64 {
        let mut hasher = DefaultHasher::new();
        let fields = if matches!(self, Leaves::Hashed) { 7 } else { 4 };
        dfen.split(' ').take(fields).for_each(|field| (field, for_white).hash(&mut hasher));
        let reach = if matches!(self, Leaves::Coarse) { 2 } else { 10_500 };
        (hasher.finish() % (2 * reach + 1)) as i64 - reach as i64
    }

    fn of_reference(self, position: &reference::Position, color: reference::Color) -> i64 {
        match self {
            Leaves::Material | Leaves::OpaqueMaterial => reference::material(position, color),
            _ => self.of_text(&position.to_string(), color == reference::Color::White),
        }
    }

    pub fn evaluator(&self) -> &(dyn Evaluator + Sync) {
        if matches!(self, Leaves::Material) { &Material } else { self }
    }

    pub fn true_chance(self, position: &Position, perspective: Color, depth: u32) -> Option<i64> {
        let (position, evaluate) =
            (position.to_string().parse().unwrap(), |p: &_, c| self.of_reference(p, c));
        let perspective =
            [reference::Color::White, reference::Color::Black][usize::from(perspective == Color::Black)];
        Some(Expectimax::new(&position, &evaluate).ok()?.chance(perspective, depth).try_into().unwrap())
    }

    pub fn true_root(
        self,
        position: &Position,
        depth: u32,
        candidates: Option<NonZeroUsize>,
    ) -> Option<Root> {
        let (position, evaluate) =
            (position.to_string().parse().unwrap(), |p: &_, c| self.of_reference(p, c));
        Some(Expectimax::new(&position, &evaluate).ok()?.root(
            NonZeroU32::new(depth).unwrap(),
            candidates,
            None,
        ))
    }
}

impl Evaluator for Leaves {
    fn evaluate(&self, position: &Position, perspective: Color) -> i64 {
        match self {
            Leaves::Material | Leaves::OpaqueMaterial => position.material(perspective),
            _ => self.of_text(&position.to_string(), perspective == Color::White),
        }
    }

    fn ignores_counters(&self) -> bool {
        !matches!(self, Leaves::Hashed)
    }
}

pub fn as_reference(result: &RootResult) -> Root {
    let paths: Vec<String> = result.paths().iter().map(ToString::to_string).collect();
    match result.outcome() {
        RootOutcome::Pass => Root::Pass,
        RootOutcome::KingCapture => Root::KingCapture(paths.join("|")),
        RootOutcome::Best => Root::Best { numerator: result.numerator().unwrap().into(), paths },
        RootOutcome::Fallback => Root::Fallback(paths.join("|")),
    }
}

#[track_caller]
pub fn assert_true_answer(score: Score, value: i64, window: Window) {
    let is_true = match score {
        Score::Exact(exact) => exact == value,
        Score::AtLeast(bound) => window.beta() < bound && bound <= value,
        Score::AtMost(bound) => value <= bound && bound < window.alpha(),
        Score::Incomplete => false,
    };
    assert!(is_true, "{score:?} for the value {value} in {window:?}");
}
