//! Shortcut: the root's candidates merged by position.

use oracle_chance::{Cancelled, Control};

use super::candidate::{REPLAY_UNITS, play};
use crate::search::cache::duplicates::Duplicates;
use crate::search::movegen::threats::Threats;
use crate::{Path, Position};

/// Candidates that reach one position, which is left out since there can be millions.
struct Group {
    path: Path,
    size: u64,
    threats: Threats,
}

/// Groups are numbered in the order of their first candidates.
pub(crate) struct Groups {
    root: Position,
    groups: Vec<Group>,
    pub(crate) of_candidate: Vec<usize>,
}

impl Groups {
    pub(crate) fn new(
        root: &Position,
        candidates: impl ExactSizeIterator<Item = Path>,
        ignores_counters: bool,
        control: &mut Control<'_>,
    ) -> Result<Self, Cancelled> {
        let mut seen = Duplicates::new(candidates.len(), ignores_counters);
        let (mut groups, mut of_candidate) = (Vec::new(), Vec::with_capacity(candidates.len()));
        for path in candidates {
            control.check()?;
            control.charge(REPLAY_UNITS)?;
            let after = play(root, path);
            let group = seen.number(&after, groups.len());
            if group == groups.len() {
                groups.push(Group { path, size: 0, threats: Threats::of(&after, control)? });
            }
            groups[group].size += 1;
            of_candidate.push(group);
        }
        Ok(Self { root: *root, groups, of_candidate })
    }

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.groups.len()
    }

    /// How many candidates a group has.
    #[inline]
    pub(crate) fn size(&self, group: usize) -> u64 {
        self.groups[group].size
    }

    /// How many of the opponent's 216 rolls then capture the king.
    #[inline]
    pub(crate) fn risk(&self, group: usize) -> u32 {
        self.groups[group].threats.weight()
    }

    /// The position of a group, and its capturing rolls.
    pub(crate) fn node(&self, group: usize) -> (Position, Threats) {
        (play(&self.root, self.groups[group].path), self.groups[group].threats)
    }
}
