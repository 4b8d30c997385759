//! Remembering searched nodes, within a call or across calls.

use std::fmt;
use std::sync::{Mutex, MutexGuard, PoisonError};

use oracle_chance::{Cancelled, Control, Counter, Report, Score, Window};

use crate::search::eval::evaluator::Evaluator;
use crate::{Color, Position};

const MAX_CAPACITY: usize = 1 << 25;

/// Which value of a position is meant, and from whose perspective.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Role {
    /// Before the roll.
    Chance(Color),
    /// After the roll, even one of the class with no dice.
    Decision(Color),
}

/// The name of a node in a [`TranspositionTable`]: a 64-bit Zobrist hash and a role.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableKey {
    hash: u64,
    role: Role,
}

impl TableKey {
    /// The key of the whole position. It leaves out the two counters only if `evaluator`
    /// [ignores them](Evaluator::ignores_counters).
    pub fn new<E: Evaluator + ?Sized>(position: &Position, role: Role, evaluator: &E) -> Self {
        let hash = if evaluator.ignores_counters() {
            Position { clock: 0, full_move: 1, ..*position }.zobrist()
        } else {
            position.zobrist()
        };
        Self { hash, role }
    }
}

#[derive(Clone, Copy)]
struct Entry {
    hash: u64,
    role: Role,
    depth: u32,
    score: Score,
    any_loss: bool,
}

impl Entry {
    fn is_of(&self, key: TableKey, depth: u32) -> bool {
        (self.hash, self.role, self.depth) == (key.hash, key.role, depth)
    }
}

/// Scores of nodes with their depth and loss mark, in a fixed amount of memory.
///
/// It may be kept across calls and shared between threads. It serves **one evaluator**:
/// [`clear`](Self::clear) it before searching with another.
pub struct TranspositionTable {
    slots: Box<[Mutex<Option<Entry>>]>,
}

impl TranspositionTable {
    /// An empty table for `capacity` entries of about 40 bytes, brought into the range 1 to 2<sup>25</sup>.
    pub fn new(capacity: usize) -> Self {
        Self { slots: (0..capacity.clamp(1, MAX_CAPACITY)).map(|_| Mutex::new(None)).collect() }
    }

    /// The most entries that it holds.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// Forgets every entry.
    pub fn clear(&mut self) {
        self.slots.fill_with(Mutex::default);
    }

    /// The entry for `key` at exactly `depth`, if it is exact or a bound strictly outside `window`.
    ///
    /// # Errors
    ///
    /// If the check of `control` fails, which comes before the look-up.
    pub fn get(
        &self,
        key: TableKey,
        depth: u32,
        window: Window,
        control: &mut Control<'_>,
    ) -> Result<Option<Report>, Cancelled> {
        control.check()?;
        let entry = self.slot(key, depth).filter(|e| e.is_of(key, depth) && window.is_answered_by(e.score));
        control.count(Counter::TableHits, u64::from(entry.is_some()));
        Ok(entry.map(|entry| Report::new(entry.score).with_loss(entry.any_loss)))
    }

    /// Stores a score and its loss mark, perhaps in place of another node's. An incomplete report is never
    /// stored, and a bound does not replace the same node's exact value.
    pub fn insert(&self, key: TableKey, depth: u32, report: Report) {
        let (score, any_loss) = (report.score(), report.any_loss());
        let mut slot = self.slot(key, depth);
        let holds_value = slot.is_some_and(|old| old.is_of(key, depth) && old.score.exact().is_some());
        if score.exact().is_some() || score != Score::Incomplete && !holds_value {
            *slot = Some(Entry { hash: key.hash, role: key.role, depth, score, any_loss });
        }
    }

    fn slot(&self, key: TableKey, depth: u32) -> MutexGuard<'_, Option<Entry>> {
        // The roles and depths of one position get neighbouring slots, so they do not evict each other.
        let offset = 4 * u64::from(depth)
            + match key.role {
                Role::Chance(color) => color as u64,
                Role::Decision(color) => 2 + color as u64,
            };
        let index = key.hash.wrapping_add(offset) % self.slots.len() as u64;
        self.slots[index as usize].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl fmt::Debug for TranspositionTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("TranspositionTable").field("capacity", &self.capacity()).finish_non_exhaustive()
    }
}
