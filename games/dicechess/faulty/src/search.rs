//! Root search (section 8).

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::Fault;
use crate::budget::{Budget, Halt};
use crate::chance::{Numerator, Term, Valuer, WIN, denominator, ties_as_floats, weighted_sum};
use crate::context::Context;
use crate::path::Path;
use crate::position::Position;
use crate::refusal::Refusal;
use crate::turns::{legal_turns, position_after, unbudgeted_turns};
use crate::write;

#[derive(Debug)]
pub enum Outcome {
    Pass,
    KingCapture(Path),
    Best { paths: Vec<Path>, value: Numerator },
    Fallback(Path),
}

/// For the side to move and its dice, at a depth of 1 or more.
pub fn search(
    cx: &Context,
    position: &Position,
    depth: u32,
    candidates: Option<u64>,
    budget: &mut Budget,
) -> Result<Outcome, Refusal> {
    // Listing and sorting are free, so only valuing meets the budget.
    let turns = unbudgeted_turns(cx, position)?;
    if turns.is_empty() || cannot_afford_root(cx, position, budget) {
        return Ok(Outcome::Pass);
    }
    if let Some(capture) = shortest_king_capture(cx, &turns) {
        return Ok(Outcome::KingCapture(capture));
    }
    let valuer = Valuer { cx, perspective: position.side, budget };
    let mut root = Root { cx, position, turns: &turns, depth, valuer };
    let sorted = root.sorted();
    let valued = root.value_until_cancelled(kept(cx, &sorted, candidates))?;
    Ok(root.best(&valued).unwrap_or_else(|| root.fallback(&sorted)))
}

fn cannot_afford_root(cx: &Context, position: &Position, budget: &mut Budget) -> bool {
    budget.miscounts(cx, Fault::SearchRootCharged) && legal_turns(cx, position, budget).is_err()
}

/// Fewest micro-moves, not dice, and the first in canonical order among equals.
fn shortest_king_capture(cx: &Context, turns: &[Path]) -> Option<Path> {
    let captures = || (0..turns.len()).filter(|&index| turns[index].captures_king);
    let moves = |&index: &Index| turns[index].moves().len();
    let (first, last) = (captures().min_by_key(moves)?, captures().rev().min_by_key(moves)?);
    let shortest = cx.unless(Fault::SearchLastShortestCapture, first, last);
    Some(turns[cx.unless(Fault::SearchFirstCapture, shortest, captures().next()?)])
}

fn kept<'a>(cx: &Context, sorted: &'a [Index], candidates: Option<u64>) -> &'a [Index] {
    let all = sorted.len() as u64;
    let count = candidates.map_or(all, |first| first.min(all)) as usize;
    &sorted[..cx.unless(Fault::RootListFull, count, count.min(256))]
}

/// A turn's place in canonical order.
type Index = usize;

struct Valued {
    index: Index,
    value: Numerator,
    /// What the value is the sum of; none at depth 1.
    terms: Vec<Term>,
}

/// A root that has legal turns and no king capture.
struct Root<'a> {
    cx: &'a Context,
    position: &'a Position,
    turns: &'a [Path],
    depth: u32,
    valuer: Valuer<'a>,
}

impl Root<'_> {
    fn after(&self, index: Index) -> Position {
        position_after(self.cx, self.position, &self.turns[index])
    }

    /// By leaf value descending, stably.
    fn sorted(&self) -> Vec<Index> {
        let leaves: Vec<_> =
            (0..self.turns.len()).map(|index| self.valuer.leaf(&self.after(index))).collect();
        let mut sorted: Vec<Index> = (0..self.turns.len()).collect();
        sorted.sort_by_key(|&index| Reverse(leaves[index]));
        for tied in sorted.chunk_by_mut(|&one, &other| leaves[one] == leaves[other]) {
            if tied.len() > 1 && self.cx.has(Fault::SearchSortReversesTies) {
                tied.reverse();
            }
            if tied.len() > 1 && leaves.len() > 16 && self.cx.has(Fault::SearchSortUnstable) {
                tied.swap(0, tied.len() / 2);
            }
        }
        sorted
    }

    fn value_until_cancelled(&mut self, kept: &[Index]) -> Result<Vec<Valued>, Refusal> {
        let mut valued = Vec::new();
        let mut first_with_board = HashMap::new();
        for &index in kept {
            let after = self.after(index);
            let first = *first_with_board.entry((after.board, after.rights)).or_insert(index);
            let is_shared = self.depth > 1
                && self.after(first).targets != after.targets
                && self.cx.has(Fault::SearchTableForgetsTargets);
            match self.value(if is_shared { first } else { index }) {
                Ok(candidate) => valued.push(Valued { index, ..candidate }),
                // An interrupted candidate is never ranked.
                Err(Halt::Exhausted) => break,
                Err(Halt::Refused(refusal)) => return Err(refusal),
            }
        }
        Ok(valued)
    }

    /// `chance` one level down, at its cost. Depth 1 needs no units.
    fn value(&mut self, index: Index) -> Result<Valued, Halt> {
        let after = self.after(index);
        if self.depth == 1 {
            return Ok(Valued { index, value: self.valuer.leaf(&after), terms: Vec::new() });
        }
        let terms = self.valuer.terms(&after, self.depth - 1)?;
        Ok(Valued { index, value: weighted_sum(self.cx, &terms), terms })
    }

    /// The greatest value and every path that has it, if any candidate was valued.
    fn best(&self, valued: &[Valued]) -> Option<Outcome> {
        let value = valued.iter().map(|candidate| candidate.value).max()?;
        let mut tied = valued
            .iter()
            .filter(|candidate| candidate.value == value || ties_as_floats(self.cx, candidate.value, value));
        let first = tied.next()?;
        let later = tied.filter(|later| self.tie_survives(first, later));
        let best = [first].into_iter().chain(later).map(|candidate| candidate.index).collect();
        Some(Outcome::Best { paths: self.in_canonical_order(best), value })
    }

    fn tie_survives(&self, first: &Valued, later: &Valued) -> bool {
        let is_rounded_away = self.depth >= 2
            && rounded_bound_cuts(&first.terms, &later.terms, denominator(self.depth - 2))
            && self.cx.has(Fault::RoundingPrunesTie);
        !is_rounded_away && !self.cx.has(Fault::SearchKeepsOneBest)
    }

    fn in_canonical_order(&self, mut indices: Vec<Index>) -> Vec<Path> {
        indices.sort_unstable();
        let mut paths: Vec<Path> = indices.into_iter().map(|index| self.turns[index]).collect();
        let text = |path: &Path| write::path(self.cx, path.moves());
        if !paths.is_sorted_by_key(text) && self.cx.has(Fault::SearchBestSortedAsText) {
            paths.sort_by_cached_key(text);
        }
        paths
    }

    fn fallback(&self, sorted: &[Index]) -> Outcome {
        Outcome::Fallback(self.turns[self.cx.unless(Fault::SearchFallbackUnsorted, sorted[0], 0)])
    }
}

/// Star1 pruning in `f64`: `later` is cut at a class that is worth less than it needs to reach `best`, even if
/// every class after it wins. In exact arithmetic that never cuts a tie, so it takes depth 3, where terms have
/// fractions to round.
///
/// Comparing the two rounded sums would not do, because the tied turns of section 9 have the same terms.
fn rounded_bound_cuts(best: &[Term], later: &[Term], denominator: i64) -> bool {
    let rounded = |term: &Term| (f64::from(term.weight), term.value as f64 / denominator as f64);
    let alpha: f64 = best.iter().map(rounded).map(|(weight, value)| weight * value).sum();
    let (mut sum, mut weight_left) = (0.0, 216.0);
    later.iter().map(rounded).any(|(weight, value)| {
        weight_left -= weight;
        let needed = (alpha - sum - weight_left * WIN as f64) / weight;
        sum += weight * value;
        value < needed
    })
}
