//! Shortcut: the root's candidates merged by position.

use std::cmp::Reverse;
use std::ops::ControlFlow::{Break, Continue};

use oracle_chance::{Cancelled, Control, Counter};

use super::replay::{REPLAY_UNITS, play};
use crate::search::cache::duplicates::Duplicates;
use crate::search::eval::evaluator::Evaluator;
use crate::search::movegen::replies::QuietTurns;
use crate::search::movegen::threats::Threats;
use crate::search::searcher::Searcher;
use crate::{Path, Position};

/// Candidates that reach one position, which is left out since there can be millions.
struct Group {
    /// That of the first.
    path: Path,
    size: u32,
    leaf: i64,
}

/// Groups are numbered from the best leaf value, and equals in the order of their first candidates.
pub(crate) struct Groups {
    root: Position,
    /// In canonical order, each with its group.
    candidates: Vec<(Path, u32)>,
    groups: Vec<Group>,
    /// By group, once they are assessed, the opponent's capturing rolls and their weight.
    threats: Vec<(Threats, u32)>,
}

impl Groups {
    /// The turns to search. `stops` is told how many are listed after each.
    pub(super) fn list<E: Evaluator + ?Sized>(
        searcher: &Searcher<'_, E>,
        root: &Position,
        turns: &QuietTurns,
        control: &mut Control<'_>,
        mut stops: impl FnMut(u64, &mut Control<'_>) -> bool,
    ) -> Self {
        let (evaluator, mut candidates, mut groups) = (searcher.evaluator, Vec::new(), Vec::new());
        let (bounds, mut seen) = (evaluator.bounds(), Duplicates::new(256, evaluator.ignores_counters()));
        turns.visit(|turn| {
            let group = seen.number(&turn.position(), groups.len());
            if group == groups.len() {
                let leaf = bounds.clamp(evaluator.evaluate(&turn.position(), root.side));
                groups.push(Group { path: turn.path(), size: 0, leaf });
            }
            candidates.push((turn.path(), group as u32));
            if stops(candidates.len() as u64, control) { Break(()) } else { Continue(()) }
        });
        control.count(Counter::Leaves, groups.len() as u64);
        let mut all = Self { root: *root, candidates, groups, threats: Vec::new() };
        all.keep_best(searcher.candidates.get());
        all.renumber();
        all
    }

    /// Keeps so many candidates, by their leaf values and then by their order.
    fn keep_best(&mut self, count: usize) {
        if count < self.candidates.len() {
            let mut places = Vec::from_iter(0..self.candidates.len());
            places.sort_by_key(|&place| Reverse(self.leaf(self.candidates[place].1 as usize)));
            places.truncate(count);
            places.sort_unstable();
            self.candidates = places.into_iter().map(|place| self.candidates[place]).collect();
        }
    }

    fn renumber(&mut self) {
        self.candidates.iter().for_each(|&(_, group)| self.groups[group as usize].size += 1);
        let mut numbers = vec![0; self.len()];
        let mut sorted =
            Vec::from_iter(self.groups.drain(..).enumerate().filter(|(_, group)| group.size > 0));
        sorted.sort_by_key(|(_, group)| Reverse(group.leaf));
        for (old, group) in sorted {
            numbers[old] = self.groups.len() as u32;
            self.groups.push(group);
        }
        self.candidates.iter_mut().for_each(|(_, group)| *group = numbers[*group as usize]);
    }

    /// Finds each group's risk.
    pub(super) fn assess(&mut self, control: &mut Control<'_>) -> Result<(), Cancelled> {
        self.threats.reserve(self.groups.len());
        for group in &self.groups {
            control.check()?;
            control.charge(REPLAY_UNITS)?;
            let threats = Threats::of(&play(&self.root, group.path), control)?;
            self.threats.push((threats, threats.weight()));
        }
        Ok(())
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.groups.len()
    }

    pub(crate) fn candidates(&self) -> u64 {
        self.candidates.len() as u64
    }

    /// The candidates whose groups have a `value`, in canonical order.
    pub(crate) fn valued(&self, value: impl Fn(usize) -> Option<i64>) -> Vec<(Path, i64)> {
        self.candidates.iter().filter_map(|&(path, group)| Some((path, value(group as usize)?))).collect()
    }

    /// The first candidate with the best leaf value.
    pub(crate) fn favourite(&self) -> Path {
        self.groups[0].path
    }

    /// How many candidates a group has.
    #[inline]
    pub(crate) fn size(&self, group: usize) -> u64 {
        self.groups[group].size.into()
    }

    /// What the evaluator gives for its position.
    #[inline]
    pub(crate) fn leaf(&self, group: usize) -> i64 {
        self.groups[group].leaf
    }

    /// How many of the opponent's 216 rolls then capture the king.
    #[inline]
    pub(crate) fn risk(&self, group: usize) -> u32 {
        self.threats[group].1
    }

    /// The position of a group, and its capturing rolls.
    pub(crate) fn node(&self, group: usize) -> (Position, Threats) {
        (play(&self.root, self.groups[group].path), self.threats[group].0)
    }
}
