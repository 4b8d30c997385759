//! What each fault does, in one table for each part of the rules.

mod budgets;
mod en_passant;
mod evaluation;
mod moves;
mod notation;
mod places;
mod protocol;
mod row;
mod sizes;
mod state;
mod turns;

use dicechess_protocol::Request;

use crate::Fault;
use row::Row;
pub use row::ShowsFor;

const TABLES: &[&[Row]] = &[
    notation::ROWS,
    moves::ROWS,
    en_passant::ROWS,
    turns::ROWS,
    budgets::ROWS,
    evaluation::ROWS,
    protocol::ROWS,
    state::ROWS,
    sizes::ROWS,
    places::ROWS,
];

pub fn rows() -> impl Iterator<Item = &'static Row> {
    TABLES.iter().copied().flatten()
}

impl Fault {
    fn row(self) -> &'static Row {
        rows().find(|row| row.fault == self).expect("every fault has a row")
    }

    /// The section of the specification whose rule it breaks.
    pub fn section(self) -> u8 {
        self.row().section
    }

    /// What goes wrong, in one sentence.
    pub fn summary(self) -> &'static str {
        self.row().summary
    }

    /// How to fix it.
    pub fn hint(self) -> &'static str {
        self.row().hint
    }

    pub fn shows_for(self) -> ShowsFor {
        self.row().shows_for
    }

    /// Whether it takes more pieces or turns to show than a reader can check by eye.
    pub fn needs_a_large_case(self) -> bool {
        use Fault::*;
        matches!(
            self,
            CandidateBufferFull | PieceListFull | EligibleListFull | RootListFull | SearchComparesFloats
        )
    }

    /// A tiny request that it answers wrongly; if it is stateful, after a twin of that request.
    pub fn example(self) -> Request {
        serde_json::from_str(self.row().example).expect("every example is a valid request")
    }
}
