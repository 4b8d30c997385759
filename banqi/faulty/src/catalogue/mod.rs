//! What each fault does, in one table for each part of the rules.

mod caches;
mod cannons;
mod endings;
mod evaluation;
mod lists;
mod moves;
mod notation;
mod play;
mod presets;
mod repetition;
mod row;
mod search;
mod seeds;
mod state;

use serde_json::Value;

use crate::Fault;
use row::Row;
pub use row::ShowsFor;

const TABLES: &[&[Row]] = &[
    notation::ROWS,
    moves::ROWS,
    cannons::ROWS,
    lists::ROWS,
    play::ROWS,
    presets::ROWS,
    endings::ROWS,
    repetition::ROWS,
    evaluation::ROWS,
    search::ROWS,
    seeds::ROWS,
    state::ROWS,
    caches::ROWS,
];

impl Fault {
    fn row(self) -> &'static Row {
        TABLES.iter().copied().flatten().find(|row| row.fault == self).expect("every fault has a row")
    }

    /// The section of the specification whose rule it breaks.
    pub fn section(self) -> u8 {
        self.row().section
    }

    /// What goes wrong, in one sentence. That of a hard-coded option has another, which names its presets.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    /// How to fix it, in one sentence.
    pub fn hint(self) -> &'static str {
        self.row().hint
    }

    pub fn shows_for(self) -> ShowsFor {
        self.row().shows_for
    }

    /// Whether no case with at most 8 occupied squares and 14 played actions shows it.
    pub fn needs_a_large_case(self) -> bool {
        use Fault::*;
        matches!(
            self,
            SeventeenPiecesAccepted | ActionsCutAt32 | ActionsCutAt48 | ShortHistory | CycleOfFourOnly
        )
    }

    /// A tiny request that it answers wrongly; if it is stateful, after a twin of that request.
    pub fn example(self) -> Value {
        serde_json::from_str(self.row().example).expect("every example is JSON")
    }
}
