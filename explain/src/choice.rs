//! A root search with the specification's evaluator, under the limits that a person sets.

use std::num::NonZeroUsize;
use std::time::Duration;

use dicechess_optimized::search::{Clock, Control, Material, RootOutcome, RootResult, SearchError, Searcher};
use dicechess_optimized::{Budget, Path, Position};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::Serialize;

use crate::overview::{TooManyTurns, listable};

/// Deeper searches take days on a full board, so they must be given a budget or a time.
const DEEPEST_UNLIMITED: u32 = 3;

pub struct Settings<'a> {
    /// For [`deepen`], the greatest.
    pub depth: u32,
    pub candidates: Option<NonZeroUsize>,
    pub budget: Option<&'a mut Budget>,
    pub time: Option<Duration>,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Choice {
    pub outcome: &'static str,
    pub paths: Vec<String>,
    /// The one of `paths` that the seed picks; empty for a pass.
    pub chosen: String,
    /// For the outcome `best` only.
    pub numerator: Option<i64>,
    pub denominator: Option<i64>,
    /// Whether the budget or the time ran out before every candidate was valued.
    pub cancelled: bool,
    pub candidates_valued: u64,
    /// The search's own units of work.
    pub used: u64,
    /// For [`deepen`] only.
    #[serde(flatten)]
    pub reached: Option<Reached>,
}

/// How far a deepening search came.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Reached {
    /// That of the value and of `candidates_valued`.
    pub depth: u32,
    /// How many there were to value.
    pub candidates: u64,
}

#[derive(Debug, thiserror::Error)]
pub enum Unsearchable {
    #[error(transparent)]
    Search(#[from] SearchError),
    #[error(transparent)]
    TooLarge(#[from] TooManyTurns),
    #[error("a search deeper than {DEEPEST_UNLIMITED} needs a budget or a time limit")]
    Unlimited,
}

/// Searches at one depth.
pub fn choose<'a>(
    position: &Position,
    settings: Settings<'a>,
    clock: &'a dyn Clock,
) -> Result<Choice, Unsearchable> {
    let Settings { depth, seed, .. } = settings;
    let (searcher, mut control) = prepare(position, settings, clock)?;
    Ok(choice(&searcher.search(position, depth, &mut control)?, seed))
}

/// Searches ever deeper until the budget or the time runs out.
pub fn deepen<'a>(
    position: &Position,
    settings: Settings<'a>,
    clock: &'a dyn Clock,
) -> Result<Choice, Unsearchable> {
    let Settings { depth, seed, .. } = settings;
    let (searcher, mut control) = prepare(position, settings, clock)?;
    let result = searcher.deepen(position, depth, &mut control)?;
    let reached = Some(Reached { depth: result.depth(), candidates: result.candidates() });
    if result.depth() == 1 && result.was_cancelled() {
        // Too little to look one roll ahead gives the specification's fallback, as it does at any fixed depth.
        let fallback = choice(&searcher.search(position, 2, &mut control)?, seed);
        return Ok(Choice { used: result.work(), reached, ..fallback });
    }
    Ok(Choice { reached, ..choice(&result, seed) })
}

fn prepare<'a>(
    position: &Position,
    settings: Settings<'a>,
    clock: &'a dyn Clock,
) -> Result<(Searcher<'static, Material>, Control<'a>), Unsearchable> {
    check_limits(position, &settings)?;
    let Settings { candidates, budget, time, .. } = settings;
    let mut control = Control::new();
    if let Some(budget) = budget {
        control = control.with_budget(budget);
    }
    if let Some(time) = time {
        control = control.with_timeout(clock, time);
    }
    Ok((Searcher::new(&Material).with_candidates(candidates.unwrap_or(NonZeroUsize::MAX)), control))
}

/// Refuses a search that would not end, or whose turns would not fit in memory.
pub(crate) fn check_limits(position: &Position, settings: &Settings<'_>) -> Result<(), Unsearchable> {
    if settings.depth > DEEPEST_UNLIMITED && settings.budget.is_none() && settings.time.is_none() {
        return Err(Unsearchable::Unlimited);
    }
    if position.king_capture_path().is_none() {
        listable(position, u64::MAX)?;
    }
    Ok(())
}

pub(crate) fn choice(result: &RootResult, seed: u64) -> Choice {
    Choice {
        outcome: match result.outcome() {
            RootOutcome::Pass => "pass",
            RootOutcome::KingCapture => "king_capture",
            RootOutcome::Best => "best",
            RootOutcome::Fallback => "fallback",
        },
        paths: result.paths().iter().map(Path::to_string).collect(),
        chosen: result.choose(&mut ChaCha8Rng::seed_from_u64(seed)).to_string(),
        numerator: result.numerator(),
        denominator: result.numerator().map(|_| result.denominator()),
        cancelled: result.was_cancelled(),
        candidates_valued: result.candidates_valued(),
        used: result.work(),
        reached: None,
    }
}
