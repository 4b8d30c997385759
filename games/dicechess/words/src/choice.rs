//! The result of a root search as a person or a script gets it, and the searches that are refused.

use dicechess_optimized::search::{RootOutcome, RootResult};
use dicechess_optimized::{Path, Position};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use serde::Serialize;

use crate::overview::{TooManyTurns, listable};

/// Deeper searches take days on a full board, so they must be given a budget or a time.
const DEEPEST_UNLIMITED: u32 = 3;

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
    /// For a search that deepens.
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
    TooLarge(#[from] TooManyTurns),
    #[error("a search deeper than {DEEPEST_UNLIMITED} needs a budget or a time limit")]
    Unlimited,
}

/// Refuses a search that would not end, or whose turns would not fit in memory.
pub fn check_limits(position: &Position, depth: u32, has_budget_or_time: bool) -> Result<(), Unsearchable> {
    if depth > DEEPEST_UNLIMITED && !has_budget_or_time {
        return Err(Unsearchable::Unlimited);
    }
    if position.king_capture_path().is_none() {
        listable(position, u64::MAX)?;
    }
    Ok(())
}

impl Choice {
    pub fn of(result: &RootResult, seed: u64) -> Choice {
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

    pub fn deepened(result: &RootResult, seed: u64) -> Choice {
        let reached = Some(Reached { depth: result.depth(), candidates: result.candidates() });
        Choice { reached, ..Choice::of(result, seed) }
    }
}
